package org.orrery.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.orrery.edit.MemberEdits;
import org.orrery.format.Formats;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Field;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.testing.WorkshopTest;

/**
 * The commands on Irrlicht scenes and plain XML: our own, and the public ones where those are at
 * hand.
 */
class ForeignFilesTest extends WorkshopTest {
  private static final Path CORPUS = Path.of("..", "shared", "corpus");
  private static final String ACTOR =
      "<Actor type='Grid'>\n  <Physics mass='1'/>\n  <Physics mass='2'><Shape>Box</Shape></Physics>\n</Actor>\n";

  private static void needCorpus() {
    assumeTrue(Files.isDirectory(CORPUS), "The corpus of public files is not beside this checkout");
  }

  @Test
  void setFindsAnElementByItsPathAndRefusesOneThatFitsSeveral() {
    shop.write("actor.xml", ACTOR);
    Path file = folder.resolve("actor.xml");
    Run several = Run.of("set", file, "/Actor/Physics", "mass=3");
    assertThat(several.status()).isEqualTo(1);
    assertThat(several.err()).contains("/Actor/Physics[1] (actor.xml:2:3)", "/Actor/Physics[2]");
    assertThat(Run.of("set", file, "/Actor/Physics[2]", "mass=3", "Shape=Ball").status()).isZero();
    assertThat(Run.of("set", file, "/Actor/Physics[2]/Shape", "text=Cone").status()).isZero();
    assertThat(Run.of("set", file, "Grid", "type=Floor").status()).isZero();
    assertThat(file)
        .hasContent(ACTOR.replace("'2'", "'3'").replace("Box", "Cone").replace("Grid", "Floor"));
  }

  @Test
  void showGivesEachValueOnce() {
    shop.write("actor.xml", ACTOR);
    assertThat(
            JsonParser.parseString(
                Run.of("show", folder.resolve("actor.xml"), "--format", "json").out()))
        .isEqualTo(
            JsonParser.parseString(
                """
      {"entities": [{"class": "Actor", "name": "Grid", "members": {"type": "Grid"}, "children": [
        {"class": "Physics", "members": {"mass": "1"}, "children": []},
        {"class": "Physics", "members": {"mass": "2", "Shape": "Box"}, "children": []}]}]}
      """));
  }

  private static void addPositions(JsonArray nodes, List<JsonArray> positions) {
    for (JsonElement node : nodes) {
      positions.add(node.getAsJsonObject().getAsJsonArray("world_position"));
      addPositions(node.getAsJsonObject().getAsJsonArray("children"), positions);
    }
  }

  @Test
  void showPutsEachPublicNodeWhereIrrlichtDoes() throws IOException {
    needCorpus();
    Map<String, List<String[]>> byScene =
        Files.readAllLines(CORPUS.resolve("irrlicht-world-positions.tsv")).stream()
            .skip(1)
            .map(line -> line.split("\t"))
            .collect(Collectors.groupingBy(cells -> cells[0]));
    assertThat(byScene).isNotEmpty();
    for (Map.Entry<String, List<String[]>> scene : byScene.entrySet()) {
      Path alone =
          Files.write(
              folder.resolve("scene.irr"), Files.readAllBytes(CORPUS.resolve(scene.getKey())));
      List<JsonArray> positions = new ArrayList<>();
      addPositions(
          JsonParser.parseString(Run.of("show", alone, "--format", "json").out())
              .getAsJsonObject()
              .getAsJsonArray("entities"),
          positions);
      assertThat(positions).as(scene.getKey()).hasSameSizeAs(scene.getValue());
      for (String[] cells : scene.getValue()) {
        for (int axis = 0; axis < 3; axis++) {
          assertThat(positions.get(Integer.parseInt(cells[1])).get(axis).getAsDouble())
              .as(String.join(" ", cells))
              .isCloseTo(Double.parseDouble(cells[2 + axis]), within(0.001));
        }
      }
    }
  }

  @Test
  void inEachPublicFileAnEditChangesOnlyThatValuesBytes() throws IOException {
    needCorpus();
    try (Stream<Path> files = Files.walk(CORPUS.resolve("xml"))) {
      for (Path file :
          files.filter(each -> Formats.named(each) != null && Files.isRegularFile(each)).toList()) {
        shop.write("corpus/" + CORPUS.relativize(file), Files.readAllBytes(file));
      }
    }
    List<EntityFile> files =
        shop.model().files().stream().filter(file -> file.has(Format.Trait.ELEMENT_TREE)).toList();
    assertThat(files).hasSizeGreaterThan(50).filteredOn(file -> !file.holdsData()).hasSize(3);
    Random random = new Random(1);
    for (EntityFile file : files.stream().filter(EntityFile::holdsData).toList()) {
      byte[] before = file.document().bytes();
      String text = file.document().text();
      List<Entity> holders =
          file.root().subtree().stream()
              .filter(
                  each ->
                      !each.isValue()
                          && Fields.listed(each).stream().anyMatch(ForeignFilesTest::isWord))
              .toList();
      for (int i = 0; i < Math.min(10, holders.size()); i++) {
        Entity entity = holders.get(random.nextInt(holders.size()));
        List<Field> words =
            Fields.listed(entity).stream().filter(ForeignFilesTest::isWord).toList();
        Field field = words.get(random.nextInt(words.size()));
        String old = field.value();
        shop.edit(
            edit ->
                MemberEdits.setAt(
                    edit,
                    entity,
                    field.path(),
                    Fields.of(entity, field.path()).indexOf(field),
                    "Zq9"));
        assertThat(file.document().text().replace("Zq9", old))
            .as(file.document().fileName())
            .isEqualTo(text)
            .isNotEqualTo(file.document().text());
        shop.undo();
      }
      assertThat(holders).as(file.document().fileName()).isNotEmpty();
      assertThat(file.document().bytes()).isEqualTo(before);
    }
  }

  private static boolean isWord(Field field) {
    return field.value().matches("[\\w ./\\\\-]+")
        && (field.attribute() != null || !Member.hasAxes(field.element()));
  }
}
