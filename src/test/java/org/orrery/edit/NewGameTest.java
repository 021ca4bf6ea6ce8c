package org.orrery.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Xml.entity;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;
import static org.orrery.testing.Xml.target;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.orrery.format.Formats;
import org.orrery.model.EntityId;
import org.orrery.model.PathMapper;
import org.orrery.session.EntityActions;
import org.orrery.session.FileActions;
import org.orrery.session.Preview;
import org.orrery.session.Workspace;
import org.orrery.testing.WorkshopTest;

class NewGameTest extends WorkshopTest {
  @Test
  void aNewGameNumbersEntitiesWritesEveryMutableMemberAndDropsTransients() {
    shop.write(
            "shots.entity.xml",
            "<entities><entity type='9' class='Entity' transient='true'/></entities>")
        .write(
            TEMPLATE,
            save(
                "<!-- hero -->\n"
                    + entity(
                        "type=\"5\" id=\"77\"", "Ace", target("Foe"), "<escorts>Shot</escorts>"),
                entity("type='9'", "Shot"),
                entity("type=\"1\"", "Foe")));
    assertThat(NewGame.saveText(shop.file(TEMPLATE), PathMapper.NONE))
        .isEqualTo(
            """
            <save>
              <entities>
                <!-- hero -->
                <entity type="5" id="1" class="Ship">
                  <name>Ace</name>
                  <target>2</target>
                  <visible>true</visible>
                  <position>0 0 0</position>
                  <rotation>0 0 0</rotation>
                  <scale>1 1 1</scale>
                  <speed>5</speed>
                  <tint>#FFFFFF</tint>
                  <components>
                    <component class="Health">
                      <health>80</health>
                    </component>
                  </components>
                </entity>
                <entity type="1" class="Galaxy" id="2">
                  <name>Foe</name>
                  <visible>true</visible>
                  <active_system/>
                </entity>
              </entities>
            </save>
            """);
  }

  @Test
  void aSaveBecomesATemplateWithNamesForIds() {
    shop.write(SAVE, save(ship(5, "Ace", target(6)), ship(6, "", target(5))));
    shop.call(
        edit ->
            NewGame.asTemplate(
                edit, shop.file(SAVE), shop.path(TEMPLATE), shop.project().locator()));
    assertThat(shop.text(TEMPLATE))
        .isEqualTo(
            save(ship("Ace", target("Fighter")), ship("", target("Ace"), "<name>Fighter</name>")));
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void aPlainGameLoaderReadsWhatTheEditorMakesAndOrreryOpensWhatItSaves() throws Exception {
    Workspace workspace = new Workspace(shop.project());
    EntityActions actions = new EntityActions(workspace, new Preview(workspace));
    FileActions files = new FileActions(workspace);
    files.create(Formats.TEMPLATE, files.pathFor("game", Formats.TEMPLATE));
    for (long type : new long[] {1, 2, 5}) {
      actions.add(shop.descriptor(type), actions.placeForInstance());
    }
    shop.set(shop.entity("Galaxy"), "active_system", "Nebula");
    shop.set(shop.entity("Raider"), "name", "R & \"D\" <Ж>");
    files.startNewGame(shop.file(TEMPLATE), shop.path(SAVE));
    shop.save();

    PlainLoader game = new PlainLoader(shop.path(LIBRARY));
    assertThat(game.load(shop.path(TEMPLATE)).get(0).members())
        .containsEntry("active_system", "Nebula");
    List<PlainLoader.Thing> running = game.load(shop.path(SAVE));
    PlainLoader.Thing system = running.get(0).children().get(0);
    PlainLoader.Thing raider = system.children().get(0);
    assertThat(running.get(0).members()).containsEntry("active_system", system.id());
    assertThat(raider.className()).isEqualTo("Ship");
    assertThat(raider.members()).containsEntry("name", "R & \"D\" <Ж>").containsEntry("speed", "5");

    raider.members().put("speed", "9");
    PlainLoader.save(running, shop.path("slot1.xml"));
    shop.close();
    assertThat(shop.file("slot1.xml").format()).isEqualTo(Formats.SAVE);
    assertThat(shop.value(shop.file("slot1.xml").firstWithId(new EntityId(3)), "speed"))
        .isEqualTo("9");
    assertThat(shop.codes()).isEmpty();
  }
}
