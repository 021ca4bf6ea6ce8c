package org.orrery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.asset.image.TestImages;
import org.orrery.testing.Loot;
import org.orrery.testing.WorkshopTest;

/** Records, lists and deep paths, through the commands. */
class RecordCommandsTest extends WorkshopTest {
  @BeforeEach
  void writeProject() {
    Loot.write(shop);
  }

  private static Run run(Object... words) {
    Run run = Run.of(words);
    assertThat(run.status()).as(run.out() + run.err()).isZero();
    return run;
  }

  private String read(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }

  private static JsonObject members(Path file, int entity) {
    return run("show", file, "--format", "json")
        .json()
        .getAsJsonArray("entities")
        .get(entity)
        .getAsJsonObject()
        .getAsJsonObject("members");
  }

  private String shown(int entity, String member) {
    return members(folder.resolve(LIBRARY), entity).get(member).toString().replace('"', '\'');
  }

  @Test
  void showGivesARecordAsAnObjectWithItsDefaults() {
    run("set", folder.resolve(LIBRARY), "Chief", "damage.most=7");
    assertThat(shown(3, "damage")).isEqualTo("{'least':'2','most':'7'}");
    assertThat(shown(4, "damage")).isEqualTo("{'least':'1','most':'1'}");
  }

  @Test
  void setChangesOneAttributeOfOneRow() throws IOException {
    run("set", folder.resolve(LIBRARY), "Goblin", "Loot.drops[2].weight=5");
    assertThat(read(LIBRARY))
        .isEqualTo(Loot.LIBRARY.replace("item=\"202\"/>", "item=\"202\" weight=\"5\"/>"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    Loot.drops.weight=5    | say which item
    Loot.drops[0].weight=5 | counting from 1
    Loot.drops[4].weight=5 | The next is Loot.drops[3]
    Loot.drops[1].weight=x | must be a number
    Loot.drops=gold        | holds records
    damage[1].most=3       | is not a list
    tags[3]=x              | The next is tags[2]
    """)
  void aBadPathIsRefused(String assignment, String reason) throws IOException {
    Run run = Run.of("set", folder.resolve(LIBRARY), "Goblin", assignment);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(reason, LIBRARY);
    assertThat(read(LIBRARY)).isEqualTo(Loot.LIBRARY);
  }

  @ParameterizedTest
  @CsvSource({"drop[1].item=x, drop", "lock.level=7, lock", "dorps[1].item=x, dorps"})
  void aPathIntoAnUndeclaredRecordMakesNoComponent(String assignment, String name)
      throws IOException {
    String library =
        "<entities><entity type='1' class='Chest'><drop item='a'/><drop item='b'/><lock level='3'/></entity></entities>";
    shop.write(LIBRARY, library);
    Run run = Run.of("set", folder.resolve(LIBRARY), "type:1", assignment);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("No schema declares '" + name + "' as a record");
    assertThat(read(LIBRARY)).isEqualTo(library);
  }

  @Test
  void aNewRowBringsNoSpellingWarning() {
    assertThat(run("set", folder.resolve(LIBRARY), "Goblin", "orders[1].wait=3").err()).isEmpty();
  }

  @Test
  void aListHasADefaultAndIsAddedToChangedAndEmptied() {
    Path library = folder.resolve(LIBRARY);
    run("set", library, "Chief", "tags+=boss");
    assertThat(shown(3, "tags")).isEqualTo("['wild','boss']");
    run("set", library, "Goblin", "tags=green", "tags=small");
    run("set", library, "Chief", "tags[3]=king");
    run("set", library, "Goblin", "tags[1]=");
    assertThat(shown(3, "tags")).isEqualTo("['small','king']");
    run("set", library, "Chief", "tags=");
    assertThat(shown(3, "tags")).isEqualTo("[]");
  }

  @Test
  void renamesReachInside() throws IOException {
    run("rename", "type", folder, "202", "250");
    run("rename", "member", folder, "Drop.weight", "chance");
    run("rename", "class", folder, "Drop", "Prize");
    assertThat(read(LIBRARY))
        .isEqualTo(Loot.LIBRARY.replace("202", "250").replace("weight", "chance"));
    assertThat(read(SCHEMA))
        .isEqualTo(Loot.SCHEMA.replace("Drop", "Prize").replace("weight", "chance"));
  }

  @Test
  void editsToDifferentValuesOfAListMerge() throws IOException {
    shop.write("base", Loot.LIBRARY)
        .write("ours", Loot.LIBRARY.replace("\"60\"", "\"50\""))
        .write(
            "theirs",
            Loot.LIBRARY
                .replace("<drops item=\"201\"", "<drops icon=\"a\" item=\"201\"")
                .replace("item=\"202\"/>", "item=\"202\" weight=\"3\"/>"));
    run(
        "merge",
        folder.resolve("base"),
        folder.resolve("ours"),
        folder.resolve("theirs"),
        "--path",
        LIBRARY);
    assertThat(read("ours")).contains("icon=\"a\"", "weight=\"50\"", "item=\"202\" weight=\"3\"");
  }

  @Test
  void aRowRemovedOnOneSideAndAnotherEditedOnTheOtherMerge() throws IOException {
    shop.write("base", Loot.LIBRARY)
        .write("ours", Loot.LIBRARY.replaceAll(" *<drops item=\"201\".*\n", ""))
        .write("theirs", Loot.LIBRARY.replace("item=\"202\"/>", "item=\"202\" weight=\"3\"/>"));
    run(
        "merge",
        folder.resolve("base"),
        folder.resolve("ours"),
        folder.resolve("theirs"),
        "--path",
        LIBRARY);
    assertThat(read("ours")).contains("item=\"202\" weight=\"3\"").doesNotContain("item=\"201\"");
  }

  @Test
  void aBuildShowsTheSameRecords(@TempDir Path out) throws IOException {
    run(
        "set",
        folder.resolve(LIBRARY),
        "Chief",
        "Loot.drops[3].item=201",
        "damage.most=9",
        "tags=");
    run("build", folder, "-o", out);
    String built = Files.readString(out.resolve(LIBRARY));
    assertThat(built).doesNotContain("extends", "inherited");
    assertThat(
            built
                .substring(built.indexOf("type=\"301\""), built.indexOf("type=\"302\""))
                .replaceAll("\\s", ""))
        .containsSubsequence(
            "<least>2</least><most>9</most>",
            "<item>201</item><weight>60</weight>",
            "<item>202</item><weight>1</weight>",
            "<item>201</item>");
  }

  @Test
  void aSaveHoldsARecordsReferenceAsAnId() {
    run("new-game", folder.resolve(TEMPLATE), "-o", folder.resolve(SAVE));
    run(
        "simulate",
        folder.resolve(SAVE),
        "--seconds",
        "0.1",
        "-o",
        folder.resolve("later.save.xml"));
    for (String save : List.of(SAVE, "later.save.xml")) {
      assertThat(members(folder.resolve(save), 0).get("orders").toString())
          .isEqualTo("[{\"who\":\"2\",\"wait\":\"2\"}]");
    }
    run("check", folder, "--strict");
  }

  @Test
  void aSaveInAnotherFolderLeadsToTheSameFiles() throws IOException {
    shop.write(
            SCHEMA,
            "<schema><class name='Sign'><member name='text' type='file' mutable='true'/></class></schema>")
        .write(LIBRARY, "<entities><entity type='1' class='Sign'/></entities>")
        .write(TEMPLATE, "<save/>")
        .write("orrery.xml", "<project/>")
        .write("levels/words.txt", "Hello")
        .write("saves/words.txt", "Another")
        .write(
            "levels/a.newgame.xml",
            "<save><entities><entity type='1'><text>words.txt</text></entity></entities></save>");
    run(
        "new-game",
        folder.resolve("levels/a.newgame.xml"),
        "-o",
        folder.resolve("saves/a.save.xml"));
    run(
        "simulate",
        folder.resolve("levels/a.newgame.xml"),
        "--seconds",
        "0.1",
        "-o",
        folder.resolve("saves/b.save.xml"));
    assertThat(List.of(read("saves/a.save.xml"), read("saves/b.save.xml")))
        .allMatch(text -> text.contains("levels/words.txt<"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
    Cost.Resources.wood=300   | <wood>50<         | <wood>300<
    max-hp=800                | value='700'       | value='800'
    Attack.Melee.v1.2.Hack=4  | <Hack>3<          | <Hack>4<
    Cost.Resources.food=9     | 50</wood>         | 50</wood><food>9</food>
    """)
  void aPathOfAnyDepthFindsItsValueInPlainXml(String assignment, String before, String after)
      throws IOException {
    String unit =
        "<Entity><max-hp value='700'/><Cost><Resources><wood>50</wood></Resources></Cost><Attack><Melee.v1.2><Hack>3</Hack></Melee.v1.2></Attack></Entity>";
    shop.write("unit.xml", unit);
    run("set", folder.resolve("unit.xml"), "/Entity", assignment);
    assertThat(read("unit.xml")).isEqualTo(unit.replace(before, after));
  }

  @Test
  void plainXmlIsDrawnAsTheImageThatItNames() throws IOException {
    TestImages.write(folder.resolve("rat.png"), TestImages.flat(4, 4, 0xFF0000));
    shop.write("unit.xml", "<Units><Unit icon='rat.png'/></Units>");
    Path picture = folder.resolve("out.png");
    run(
        "render",
        folder.resolve("unit.xml"),
        "-o",
        picture,
        "--size",
        "32x32",
        "--shading",
        "unlit");
    assertThat(ImageIO.read(picture.toFile()).getRGB(16, 16) & 0xFFFFFF).isEqualTo(0xFF0000);
  }
}
