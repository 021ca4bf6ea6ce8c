package org.orrery.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.orrery.testing.Xml.entity;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;
import static org.orrery.testing.Xml.target;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.testing.Meshes;
import org.orrery.testing.Pictures;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;

class CliTest extends WorkshopTest {
  private static final Path REFERENCE = Path.of("src/test/resources/reference");
  private static final Path AXES = REFERENCE.resolve("axes/axes.newgame.xml");

  private record Result(int status, String out, String err) {
    JsonObject json() {
      return JsonParser.parseString(out).getAsJsonObject();
    }
  }

  /** An argument that names a file, or a dot, is taken within the project. */
  private Result run(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words =
        Arrays.stream(arguments)
            .map(
                each ->
                    each instanceof String text && text.matches("\\.|[\\w.]+\\.(xml|png|obj)")
                        ? folder.resolve(text)
                        : each)
            .map(Object::toString)
            .toArray(String[]::new);
    int status = Cli.run(new PrintWriter(out), new PrintWriter(err), words);
    return new Result(status, out.toString(), err.toString());
  }

  private static List<String[]> rows(String table) throws IOException {
    return Files.readAllLines(REFERENCE.resolve(table)).stream()
        .skip(1)
        .map(line -> line.split("\t"))
        .toList();
  }

  @Test
  void checkReportsFilePlaceAndCodeAndFailsOnErrorsOrStrictlyOnWarnings() {
    assertThat(run("check", ".")).isEqualTo(new Result(0, "No problems.\n", ""));
    shop.write(SAVE, save(ship(1, "A", target("A"))));
    assertThat(run("check", ".").status()).isZero();
    assertThat(run("check", ".", "--strict").status()).isOne();
    shop.write(TEMPLATE, save(ship("A", target("B"))));
    Result result = run("check", TEMPLATE, "--format", "json");
    assertThat(result.status()).isOne();
    assertThat(result.json())
        .isEqualTo(
            JsonParser.parseString(
                """
                {"problems": [{"file": "game.newgame.xml", "line": 5, "column": 7, "severity": "error", "code": "broken-reference",
                  "message": "The target of 'A' is 'B', but no entity has that name, so the game finds nothing there."}]}
                """));
    JsonObject sarif =
        run("check", ".", "--format", "sarif")
            .json()
            .getAsJsonArray("runs")
            .get(0)
            .getAsJsonObject();
    assertThat(sarif.getAsJsonArray("results").asList())
        .extracting(each -> each.getAsJsonObject().get("ruleId").getAsString())
        .containsExactly("broken-reference", "reference-form");
  }

  @Test
  void checkFixesWhatNeedsNoChoice() {
    shop.write(SAVE, save(ship(1, "A", target("B")), ship(1, "B")));
    assertThat(run("check", ".", "--fix", "--strict").status()).isZero();
    assertThat(folder.resolve(SAVE)).hasContent(save(ship(1, "A", target(2)), ship(2, "B")));
  }

  @Test
  void showGivesResolvedMembersAndMarksDroppedEntities() {
    shop.write(
        SAVE,
        save(
            entity(
                "type='5' id='1'", "Crow", "<position x='1' y='2' z='3'/>", "<escorts>1</escorts>"),
            entity("type='99' id='2'", "Lost")));
    Result result = run("show", SAVE, "--format", "json");
    assertThat(result.status()).isZero();
    assertThat(result.err()).contains("unknown-type");
    JsonArray entities = result.json().getAsJsonArray("entities");
    assertThat(entities.get(0))
        .isEqualTo(
            JsonParser.parseString(
                """
                {"type": 5, "class": "Ship", "id": 1, "name": "Crow",
                 "members": {"name": "Crow", "visible": "true", "position": "1 2 3", "rotation": "0 0 0", "scale": "1 1 1", "size": "1",
                             "escorts": ["1"], "speed": "5", "tint": "#FFFFFF", "hold": "20"},
                 "components": {"Health": {"max_health": "80", "health": "80"}}, "world_position": [1, 2, 3], "children": []}
                """));
    assertThat(entities.get(1).getAsJsonObject().get("dropped").getAsBoolean()).isTrue();
  }

  @Test
  void showGivesTheWorldPositionsThatIrrlichtDoes() throws IOException {
    JsonObject entity =
        run("show", AXES, "--format", "json")
            .json()
            .getAsJsonArray("entities")
            .get(0)
            .getAsJsonObject();
    for (String[] row : rows("world-positions.tsv")) {
      entity = entity.getAsJsonArray("children").get(0).getAsJsonObject();
      assertThat(entity.get("name").getAsString()).isEqualTo(row[0]);
      for (int axis = 0; axis < 3; axis++) {
        assertThat(entity.getAsJsonArray("world_position").get(axis).getAsDouble())
            .isCloseTo(Double.parseDouble(row[axis + 1]), within(1e-3));
      }
    }
  }

  @Test
  void renderMatchesIrrlichtsPictures() throws IOException {
    for (String[] shot : rows("shots.tsv")) {
      Result result =
          run(
              "render",
              AXES,
              "-o",
              "shot.png",
              "--size",
              "640x480",
              "--shading",
              "unlit",
              "--eye",
              shot[1],
              "--target",
              shot[2],
              "--fov",
              shot[3]);
      assertThat(result).isEqualTo(new Result(0, "", ""));
      BufferedImage ours = ImageIO.read(folder.resolve("shot.png").toFile());
      assertThat(Pictures.differing(ours, ImageIO.read(REFERENCE.resolve(shot[0]).toFile()), 64))
          .as(shot[0])
          .isLessThanOrEqualTo(0.03);
    }
  }

  /** Where the things that are not background stand, from 0 at the left to 1 at the right. */
  private double drawnAt(Object... arguments) throws IOException {
    Object[] camera = {
      "-o", "pose.png", "--size", "100x50", "--eye", "2.5,0.5,-5", "--target", "2.5,0.5,0"
    };
    assertThat(run(Stream.concat(Stream.of(arguments), Stream.of(camera)).toArray()).status())
        .isZero();
    BufferedImage picture = ImageIO.read(folder.resolve("pose.png").toFile());
    return IntStream.range(0, 5000)
            .filter(i -> picture.getRGB(i % 100, i / 100) != picture.getRGB(0, 0))
            .map(i -> i % 100)
            .average()
            .orElseThrow()
        / 100;
  }

  @Test
  void renderPosesAMeshOrAnEntitysSequenceAtATime() throws IOException {
    Path mesh = folder.resolve("slider.gltf");
    shop.write("slider.gltf", Meshes.slider())
        .write(
            "more.entity.xml",
            "<entities><entity type='9' class='Entity'><components><component class='AnimatedNode'><mesh>slider.gltf</mesh>"
                + "<sequence name='late' start='25' end='40'/></component></components></entity></entities>");
    double pixelsAUnit = 25 / Math.tan(Math.toRadians(25)) / 5 / 100;
    double start = drawnAt("render", mesh, "--time", "0");
    assertThat(drawnAt("render", mesh, "--time", "1") - start)
        .isCloseTo(2 * pixelsAUnit, within(0.01));
    assertThat(drawnAt("render", mesh, "--time", "2.5") - start)
        .as("it loops")
        .isCloseTo(pixelsAUnit, within(0.01));
    assertThat(drawnAt("render", "more.entity.xml", "--time", "60") - start)
        .as("it holds frame 40")
        .isCloseTo(3.2 * pixelsAUnit, within(0.01));
  }

  @Test
  void showAgreesWithIrrlichtOnTheCorpusMeshes() throws IOException {
    Path corpus = Path.of("..", "shared", "corpus");
    assumeTrue(Files.isDirectory(corpus), "The corpus of public files is not beside this checkout");
    for (String line :
        Files.readAllLines(corpus.resolve("irrlicht-mesh-bounds.tsv")).stream().skip(1).toList()) {
      String[] row = line.split("\t");
      JsonObject figures = run("show", corpus.resolve(row[0]), "--format", "json").json();
      assertThat(figures.get("triangles").getAsString()).as(row[0]).isEqualTo(row[1]);
      for (int i = 0; i < 6; i++) {
        double theirs = Double.parseDouble(row[2 + i / 3].split(" ")[i % 3]);
        assertThat(figures.getAsJsonArray(i < 3 ? "min" : "max").get(i % 3).getAsDouble())
            .as(row[0])
            .isCloseTo(theirs, within(0.002));
      }
    }
  }

  @Test
  void showGivesAMeshsFigures() {
    shop.write("one.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n");
    assertThat(run("show", "one.obj", "--format", "json").json())
        .isEqualTo(
            JsonParser.parseString(
                "{'triangles': 1, 'min': [-1, 0, 0], 'max': [0, 2, 0], 'animations': [], 'notDrawn': []}"));
  }

  @Test
  void setFindsAnEntityByNamePathIdOrTypeAndWritesInPlace() {
    shop.write(SAVE, save(ship(1, "A", ship(2, "Gun")), ship(3, "Gun")));
    assertThat(run("set", SAVE, "A/Gun", "speed=7", "target=A")).isEqualTo(new Result(0, "", ""));
    assertThat(run("set", SAVE, "#3", "name=@Cannon").status()).isZero();
    assertThat(run("set", LIBRARY, "type:4", "Health.max_health=90", "label=Hawk").status())
        .isZero();
    assertThat(folder.resolve(SAVE))
        .hasContent(
            save(ship(1, "A", ship(2, "Gun", "<speed>7</speed>", target(1))), ship(3, "@Cannon")));
    assertThat(folder.resolve(LIBRARY))
        .hasContent(Workshop.LIBRARY.replace("80", "90").replace("Fighter", "Hawk"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          1 | set game.save.xml A speed=1 speed=2           | game.save.xml:3:5: 'A': speed takes one value
          1 | set game.save.xml A speed=2 visible=maybe     | visible must be true or false
          1 | set game.save.xml A hold=2                    | hold is constant
          1 | set game.save.xml Gun speed=2                 | matches 2 entities: A/Gun (#2, game.save.xml:6:9), Gun (#3,
          1 | set game.save.xml Nobody speed=2              | no entity matches 'Nobody'
          2 | set game.save.xml A speed                     | 'speed' is not MEMBER=VALUE
          2 | show missing.save.xml                         | missing.save.xml: cannot be read
          2 | show .                                        | is a folder
          1 | show broken.save.xml                          | broken.save.xml:1:1: error: <save> is never closed.
          1 | show broken.obj                               | broken.obj: cannot be decoded
          1 | new-game game.newgame.xml -o out.save.xml     | [broken-reference] No save was written
          2 | new-game game.save.xml -o game.save.xml       | is also the input
          2 | new-game game.newgame.xml                     | Missing required option
          2 | render game.save.xml -o out.png --size 0x0    | --size must be WxH
          2 | render game.save.xml -o out.png --eye 1,2,3   | must be given together
          1 | render game.save.xml -o out.png --world moon  | no world is called 'moon'
          2 | new-game game.save.xml -o game.entity.xml     | is another kind of file
          2 | render game.save.xml -o game.schema.xml       | is another kind of file
          1 | set game.entity.xml type:4 type=0             | type must be a number from 1
          2 | check . --format yaml                         | Invalid value
          """)
  void aFailureIsOneLineAndChangesNoFile(int status, String line, String message) {
    String text = save(ship(1, "A", ship(2, "Gun")), ship(3, "Gun"));
    shop.write(SAVE, text)
        .write("broken.save.xml", "<save>")
        .write("broken.obj", "?")
        .write(TEMPLATE, save(ship("A", target("B"))));
    String[] files = folder.toFile().list();
    Result result = run((Object[]) line.split(" "));
    assertThat(result.status()).isEqualTo(status);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains(message).hasLineCount(1);
    assertThat(folder.resolve(SAVE)).hasContent(text);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder(files);
  }

  @Test
  void setWarnsOfAMemberThatTheClassDoesNotHave() {
    shop.write(TEMPLATE, save(ship("A")));
    assertThat(run("set", TEMPLATE, "A", "sped=3").err()).contains("Ship has no member 'sped'");
  }

  @Test
  void newGameWritesASaveWithNoProblems() {
    shop.write(TEMPLATE, save(ship("A", target("B")), ship("B")));
    assertThat(run("new-game", TEMPLATE, "-o", SAVE)).isEqualTo(new Result(0, "", ""));
    assertThat(folder.resolve(SAVE)).content().contains("<target>2</target>");
    assertThat(run("check", ".", "--strict").status()).isZero();
  }
}
