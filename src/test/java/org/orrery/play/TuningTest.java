package org.orrery.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.orrery.edit.MemberEdits;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Scripts;
import org.orrery.model.TypeId;
import org.orrery.runtime.Bridge;
import org.orrery.runtime.GameEntity;
import org.orrery.session.Preview;
import org.orrery.session.Workspace;
import org.orrery.testing.WorkshopTest;

class TuningTest extends WorkshopTest {
  private Workspace workspace;
  private Play play;

  @BeforeEach
  void start() throws IOException {
    shop.write(
            "tune.schema.xml",
            """
            <schema>
              <record name="Drop"><member name="weight" type="int" /></record>
              <component name="Bag">
                <member name="friend" type="entity" mutable="true"/>
                <member name="tags" type="string" list="true" mutable="true"/>
                <member name="drops" type="Drop" list="true" mutable="true"/>
              </component>
              <component name="Ticker" script="tick.lua"/>
            </schema>
            """)
        .write("tick.lua", "return { update = function(self)\n error('now') end }")
        .write(
            "tune.entity.xml",
            "<entities><entity type='20' class='Entity' label='Carrier'><components><component class='Bag'><drops weight='1'/></component><component class='Ticker'/></components></entity></entities>")
        .write(
            TEMPLATE,
            "<save><entities><entity type='20'><name>A</name></entity><entity type='20'><name>B</name></entity></entities></save>");
    workspace = new Workspace(shop.project());
    play = new Play(workspace, new Preview(workspace));
    workspace.show(workspace.model().file(workspace.model().folder().resolve(TEMPLATE)).document());
    play.start(true);
  }

  @AfterEach
  void stop() {
    play.stop();
  }

  private GameEntity named(String name) {
    return play.game().byName(name).orElseThrow();
  }

  private Entity descriptor() {
    return workspace.model().catalog().descriptor(new TypeId(20));
  }

  @Test
  void referencesListsRecordsAndSpawnedEntitiesAreKeptInOneUndoStep() {
    String before = workspace.activeFile().document().text();
    play.tune(named("A"), MemberPath.parse("Bag.friend"), 0, "B");
    play.tune(named("A"), MemberPath.parse("Bag.tags"), 0, "x");
    play.tune(named("A"), MemberPath.parse("Bag.tags"), 1, "y");
    play.tune(named("A"), new MemberPath("Bag", "drops").child(1, "weight"), 0, "+=4");
    play.tune(named("B"), MemberPath.POSITION, 0, "0 0 0");
    play.tune(
        play.game().spawn(20, new Vector3d(), new Vector3d(), new Vector3d(1)),
        MemberPath.SCALE,
        0,
        "2 2 2");
    assertThatThrownBy(
            () ->
                play.tune(named("A"), new MemberPath("Bag", "drops").child(1, "weight"), 0, "many"))
        .hasMessageContaining("whole number");
    assertThatThrownBy(() -> play.tune(named("A"), MemberPath.parse("Bag.friend"), 0, "C"))
        .hasMessageContaining("No entity");
    assertThat(workspace.activeFile().document().text()).isEqualTo(before);
    play.stop();
    assertThat(play.tuning().changes()).hasSize(4);
    play.tuning().keep(play.tuning().changes());
    assertThat(workspace.activeFile().document().text())
        .contains("<friend>B</friend>", "<tags>x</tags>", "<tags>y</tags>")
        .containsPattern("weight=.5.");
    assertThat(Members.find(descriptor(), MemberPath.SCALE).value()).isEqualTo("2 2 2");
    workspace.history().undo();
    assertThat(workspace.activeFile().document().text()).isEqualTo(before);
  }

  @Test
  void aSchemaEditOrADeletedDescriptorLeavesItPlayingAndAnEditOfItsFileStopsIt() {
    GameEntity spawned = play.game().spawn(20, new Vector3d(), new Vector3d(), new Vector3d(1));
    assertThat(Bridge.behaviourOf(spawned.component("Bag").orElseThrow()))
        .isEqualTo(Bridge.Behaviour.NONE);
    Entity bag = workspace.model().definitions("component", "Bag").get(0);
    workspace
        .history()
        .run("Script", edit -> MemberEdits.set(edit, bag, Scripts.ATTRIBUTE, "tick.lua"));
    assertThat(Bridge.behaviourOf(spawned.component("Bag").orElseThrow()))
        .isEqualTo(Bridge.Behaviour.SCRIPT);
    workspace
        .history()
        .run("Delete", edit -> edit.remove(descriptor().document(), descriptor().element()));
    play.step();
    assertThat(play.game().saveText()).contains("id=\"3\"");
    Entity first = Bridge.sourceOf(named("A"));
    workspace
        .history()
        .run("Move", edit -> MemberEdits.set(edit, first, MemberPath.POSITION, "1 0 0"));
    assertThat(play.isActive()).isFalse();
  }

  @Test
  void aScriptsFaultStandsUntilTheScriptIsSaved() throws IOException {
    play.step();
    assertThat(play.scriptFaults())
        .hasSize(2)
        .allMatch(fault -> fault.place().equals("tick.lua:2"));
    shop.write("tick.lua", "return { update = function(self) print('well') end }");
    play.reloadScripts();
    play.step();
    assertThat(play.scriptFaults()).isEmpty();
    assertThat(play.lastPrinted()).isEqualTo("well");
  }
}
