package org.orrery.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReloadTest extends ScriptedTest {
  private int writes;

  /** Each write gets a later time, as a file system's clock may be coarse. */
  private boolean change(String file, String text) throws IOException {
    shop.write(file, text);
    Files.setLastModifiedTime(folder.resolve(file), FileTime.fromMillis(1000L * ++writes));
    return game.reload();
  }

  @Test
  void aChangedDescriptorReachesRunningEntitiesWhichKeepTheirState() throws IOException {
    update("self.count = self.count + 1; self.note = self.damage .. ' ' .. self.twice");
    assertThat(game.reload()).isFalse();
    assertThat(
            change(
                "probe.entity.xml",
                LIBRARY.replace(
                    "<component class=\"Probe\"/>",
                    "<component class='Probe'><damage>4</damage><count>90</count></component>")))
        .isTrue();
    run(1);
    assertThat(note()).isEqualTo("4.0 8.0");
    assertThat(probe("A").number("count")).isEqualTo(2);
    assertThat(descriptors.create(20).component("Probe").orElseThrow().values().number("count"))
        .isEqualTo(90);
  }

  @Test
  void componentsComeAndGo() throws IOException {
    play(
        "return { OnFire = function(self) game.find('B').name = 'Heard' end }",
        entity(22, "Ball", ""));
    change(
        "probe.entity.xml",
        LIBRARY.replace(
            "<component class=\"Probe\"/><component class=\"Spin\"/>",
            "<component class='Collider'/><component class='Other'/>"));
    send("OnFire", null, "A");
    run(3);
    assertThat(named("A").components())
        .extracting(Component::className)
        .containsExactly("Collider", "Other");
    assertThat(named("A").values().vector("rotation").y).isZero();
    assertThat(named("A").component("Other").orElseThrow().values().number("count")).isEqualTo(3);
    assertThat(heard).containsExactly("OnFire", "OnTouch", "OnTouch");
    assertThat(game.byName("Heard")).isEmpty();
  }

  @Test
  void builtInsThatReadTheirConstantsOnceReadThemAgain() throws IOException {
    load("<save><entities>" + entity(11, "Pilot", "") + "</entities></save>");
    change(
        "actors.entity.xml",
        ACTORS
            .replace("Space OnFire", "X OnDying")
            .replace("</descriptor>", "</descriptor><action>OnDying</action>"));
    game.setKey("X", true);
    run(1);
    assertThat(game.entities()).extracting(GameEntity::toString).containsExactly("Pilot", "Bolt");
  }

  @Test
  void aGroupsPartsFollowItsFile() throws IOException {
    shop.write(
            "owner.entity.xml",
            "<entities><entity type='30' class='Entity'><group>g.ent</group></entity></entities>")
        .write("g.ent", "<group><entity name='hull' parent='' type='21'/></group>");
    play("return {}", entity(30, "Ship", ""));
    GameEntity hull = named("Ship").child("hull").orElseThrow();
    change("probe.entity.xml", LIBRARY + " ");
    assertThat(named("Ship").children()).containsExactly(hull);
    change(
        "g.ent",
        "<group><entity name='hull' parent='' type='21'/><entity name='gun' parent='hull' type='21'/></group>");
    run(2);
    assertThat(hull.hasEnded()).isTrue();
    assertThat(
            named("Ship")
                .child("gun")
                .orElseThrow()
                .component("Other")
                .orElseThrow()
                .values()
                .number("count"))
        .isEqualTo(2);
  }

  @Test
  void aSavedScriptTakesOverAndRevivesAComponentButABrokenOneDoesNot() throws IOException {
    update("error('first')");
    assertThat(
            change(
                "scripts/probe.lua",
                "return { update = function(self) self.count = self.count + 1 end, reload = function(self) self.note = 'new' end }"))
        .isTrue();
    run(1);
    change("scripts/probe.lua", "return {");
    run(1);
    assertThat(probe("A").number("count")).isEqualTo(2);
    assertThat(probe("A").text("note")).isEqualTo("new");
    assertThat(game.faults())
        .hasSize(2)
        .last()
        .asString()
        .startsWith("probe.lua:1: ")
        .endsWith("The earlier version goes on.");
  }

  @Test
  void aScriptThatNeverRanStartsOnceItIsMended() throws IOException {
    play("return {");
    change("scripts/probe.lua", "return { activate = function(self) self.note = 'up' end }");
    assertThat(probe("A").text("note")).isEqualTo("up");
  }

  @Test
  void aLibraryThatDoesNotParseChangesNothingAndADeletedDescriptorPlaysOn() throws IOException {
    update("self.count = self.count + 1");
    assertThatThrownBy(() -> change("probe.entity.xml", "<entities><entity type='20></entities>"))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("probe.entity.xml:1:");
    assertThat(descriptors.find(20)).isPresent();
    change("probe.entity.xml", "<entities/>");
    run(1);
    assertThat(descriptors.find(20)).isEmpty();
    assertThat(game.saveText()).contains("<count>2</count>");
  }

  @ParameterizedTest
  @ValueSource(strings = {"init", "load", "postLoad", "activate"})
  void aFaultWhileStartingIsMendedByGoingOnFromThatFunction(String broken) throws IOException {
    String script =
        """
      local script = {}
      for name in ("init load postLoad activate reload"):gmatch("%S+") do
        script[name] = function(self)
          assert(name ~= "BROKEN")
          self.entity.name = self.entity.name .. " " .. name
        end
      end
      return script
      """;
    play(script.replace("BROKEN", broken));
    change("scripts/probe.lua", script);
    assertThat(game.entities().get(0).name()).isEqualTo("A init load postLoad activate");
  }
}
