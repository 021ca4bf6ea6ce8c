package org.orrery.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.orrery.testing.Games.named;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.edit.refactor.RenamePrefab;
import org.orrery.testing.Games;
import org.orrery.testing.Links;
import org.orrery.testing.Snapshot;
import org.orrery.testing.Workshop;

/** A mod of a game with MegaGlest's rules. */
class TreeModTest {
  private static final String UNITS = "mod/techs/pack/factions/north/units/";
  @TempDir Path folder;

  @Test
  void savingAnOverrideCopiesTheWholeTreeAndARenameMovesTheFolder() throws IOException {
    try (Workshop shop = Games.treeMod(folder)) {
      Map<String, String> game = Snapshot.of(folder.resolve("game"));
      assertThat(Games.values(shop)).containsOnlyKeys("pack", "north", "guard", "chief");
      shop.set(named(shop, "guard"), "parameters.armor", "7");
      shop.save();
      assertThat(folder.resolve(UNITS + "guard/face.png")).hasContent("picture");
      assertThat(folder.resolve(UNITS + "guard/guard.xml"))
          .content()
          .contains("<armor value='7'/>");
      assertThat(named(shop, "chief").prefab().isInProject()).isTrue();

      assertThat(shop.refactor(new RenamePrefab(named(shop, "guard"), "warden"))).isEmpty();
      shop.save();
      assertThat(folder.resolve(UNITS + "guard"))
          .as("the game takes any folder there for a unit")
          .doesNotExist();
      assertThat(folder.resolve(UNITS + "warden/spark.xml")).exists();
      assertThat(Games.values(shop).get("north"))
          .containsEntry("starting-units/unit/@name", "warden");
      assertThat(Games.values(shop).get("chief"))
          .containsEntry("parameters/image/@path", "../warden/face.png");
      assertThat(shop.problems()).isEmpty();
      assertThat(Snapshot.of(folder.resolve("game"))).isEqualTo(game);

      shop.set(named(shop, "warden"), "parameters.armor-type", "steel");
      assertThat(shop.codes()).containsExactly("broken-reference");
    }
  }

  @Test
  void aRenameInALowerLayerIsRefusedWithTheWayOut() {
    try (Workshop shop = Games.treeMod(folder)) {
      assertThatThrownBy(() -> shop.refactor(new RenamePrefab(named(shop, "guard"), "warden")))
          .hasMessageContaining("copies that folder into the project");
    }
  }

  @Test
  void aRenameMendsThePathsInOtherXml() {
    Games.treeMod(folder);
    try (Workshop shop = new Workshop(folder.resolve("game"))) {
      String sparks = "techs/pack/factions/north/units/chief/sparks.xml";
      shop.write(sparks, "<particle-system><texture path='../guard/face.png'/></particle-system>");
      assertThat(shop.refactor(new RenamePrefab(named(shop, "guard"), "warden"))).isEmpty();
      assertThat(shop.text(sparks)).contains("../warden/face.png");
    }
  }

  @Test
  void aLinkedFileIsAnEntityOfItsOwnThatIsNotWrittenThrough() throws IOException {
    Games.treeMod(folder);
    Path factions = folder.resolve("game/techs/pack/factions");
    Path unit = Files.createDirectories(factions.resolve("south/units/guard"));
    for (String name : List.of("guard.xml", "face.png")) {
      Links.create(unit.resolve(name), factions.resolve("north/units/guard/" + name));
    }
    try (Workshop shop = new Workshop(folder.resolve("game"))) {
      shop.write(
          "techs/pack/factions/south/south.xml",
          "<faction><starting-units><unit name='guard'/></starting-units></faction>");
      assertThat(shop.problems()).isEmpty();
      assertThatThrownBy(() -> shop.set(named(shop, "south/guard"), "parameters.armor", "7"))
          .hasMessageContaining("is a link to");
    }
  }
}
