package org.orrery.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.orrery.testing.Nodes.materials;
import static org.orrery.testing.Nodes.node;
import static org.orrery.testing.Nodes.scene;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.check.rule.Code;
import org.orrery.convert.SceneConversion;
import org.orrery.model.EntityFile;
import org.orrery.preview.Appearances;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.render.Picture;
import org.orrery.render.RenderException;
import org.orrery.render.Renderer;
import org.orrery.scene.Camera;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.Shading;
import org.orrery.testing.Pictures;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;

/** Draws Irrlicht scenes and their conversions, and compares them with what Irrlicht 1.8.5 drew. */
class ScenePicturesTest extends WorkshopTest {
  private static final Path OWN = Path.of("src/test/resources/reference");
  private static final Path SHARED = Path.of("..", "shared");

  private Path copy(Path from) throws IOException {
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        shop.write("copy/" + from.relativize(file), Files.readAllBytes(file));
      }
    }
    return folder.resolve("copy");
  }

  private BufferedImage render(Path file, Object... options) throws IOException {
    Path picture = folder.resolve("shot.png");
    Run run =
        Run.of(
            Stream.concat(Stream.of("render", file, "-o", picture), Stream.of(options)).toArray());
    assertThat(run.status()).as(run.err()).isZero();
    return ImageIO.read(picture.toFile());
  }

  private void assertMatches(Path file, Path pictures, String prefix, boolean negateZ)
      throws IOException {
    List<String[]> shots =
        Files.readAllLines(pictures.resolve("shots.tsv")).stream()
            .skip(1)
            .filter(line -> line.startsWith(prefix))
            .map(line -> line.split("\t"))
            .toList();
    assertThat(shots).isNotEmpty();
    for (String[] shot : shots) {
      BufferedImage drawn =
          render(
              file,
              "--size",
              "640x480",
              "--shading",
              "unlit",
              "--eye",
              point(shot[1], negateZ),
              "--target",
              point(shot[2], negateZ),
              "--fov",
              shot[3]);
      assertThat(Pictures.differing(drawn, ImageIO.read(pictures.resolve(shot[0]).toFile()), 64))
          .as(shot[0])
          .isLessThanOrEqualTo(0.03);
    }
  }

  private static String point(String text, boolean negateZ) {
    return negateZ ? text.replaceFirst("[^,]+$", "-$0").replace("--", "") : text;
  }

  @ParameterizedTest
  @CsvSource({
    "axes/axes.irr, ., ''",
    "nodes/solids.irr, nodes, solids",
    "nodes/ground.irr, nodes, ground"
  })
  void aSceneMatchesItsPictures(String scene, String pictures, String prefix) throws IOException {
    assertMatches(OWN.resolve(scene), OWN.resolve(pictures), prefix, false);
  }

  /** Irrlicht lights only the vertices, so the edge of a cone differs most. */
  @ParameterizedTest
  @CsvSource({
    "point, lit, 8, 0.001",
    "radius, lit, 8, 0.001",
    "spot, lit, 8, 0.05",
    "maps, lit, 8, 0.03",
    "point, pbr, 40, 0.001",
    "spot, pbr, 40, 0.03"
  })
  void lightsAndLightMapsMatchTheirPictures(
      String name, String shading, int tolerance, double share) throws IOException {
    Path pictures = OWN.resolve("lights");
    String[] shot =
        Files.readAllLines(pictures.resolve("shots.tsv")).stream()
            .filter(line -> line.startsWith(name))
            .findAny()
            .orElseThrow()
            .split("\t");
    BufferedImage drawn =
        render(
            pictures.resolve(name + ".irr"),
            "--size",
            "160x120",
            "--shading",
            shading,
            "--eye",
            shot[1],
            "--target",
            shot[2],
            "--fov",
            shot[3]);
    assertThat(
            Pictures.differing(drawn, ImageIO.read(pictures.resolve(shot[0]).toFile()), tolerance))
        .isLessThanOrEqualTo(share);
  }

  @ParameterizedTest
  @CsvSource({"left, -50", "right, 50"})
  void aSpotLightIsConvertedToOneThatLightsTheSamePlace(String hand, int eye) throws IOException {
    Path copy = copy(OWN.resolve("lights"));
    shop.write("copy/orrery.xml", "<orrery handedness=\"" + hand + "\"/>");
    assertThat(Run.of("convert", copy.resolve("spot.irr"), "-o", copy).out())
        .contains("1 light's attenuation", "1 spot light's falloff");
    BufferedImage drawn =
        render(
            copy.resolve("spot.newgame.xml"),
            "--size",
            "160x120",
            "--eye",
            "0,0," + eye,
            "--target",
            "0,0,0",
            "--fov",
            "30");
    assertThat(drawn.getRGB(28, 60) >> 16 & 0xff).isGreaterThan(220);
    assertThat(drawn.getRGB(140, 45) & 0xff).isGreaterThan(180);
    assertThat(drawn.getRGB(92, 60) & 0xff).isLessThan(110);
  }

  /** The dome of solids.irr is turned, which a template cannot say. */
  @ParameterizedTest
  @CsvSource({
    "axes/axes.irr, ., '', left",
    "axes/axes.irr, ., '', right",
    "nodes/ground.irr, nodes, ground, left",
    "nodes/ground.irr, nodes, ground, right"
  })
  void soDoesItsConversionInEitherHand(String scene, String pictures, String prefix, String hand)
      throws IOException {
    Path copy = copy(OWN);
    shop.write("copy/orrery.xml", "<orrery handedness=\"" + hand + "\"/>");
    assertThat(Run.of("convert", copy.resolve(scene), "-o", copy.resolve("made/level")).status())
        .isZero();
    assertMatches(
        copy.resolve("made/level.newgame.xml"),
        copy.resolve(pictures),
        prefix,
        hand.equals("right"));
    assertThat(Run.of("check", copy, "--strict").status()).isZero();
  }

  @Test
  void convertedCubesSpheresBillboardsAndDomesLookAsTheyDid() throws IOException {
    Path scene = copy(OWN).resolve("nodes/solids.irr");
    Files.writeString(scene, Files.readString(scene).replace("0,20,0", "0,0,0"));
    assertThat(Run.of("convert", scene, "-o", scene.getParent()).out()).doesNotContain("Left out");
    Object[] shot = {
      "--size", "320x240", "--shading", "unlit", "--eye", "14,16,-24", "--target", "0,2,0"
    };
    assertThat(
            Pictures.differing(
                render(scene, shot), render(scene.resolveSibling("solids.newgame.xml"), shot), 64))
        .isLessThan(0.005);
  }

  @Test
  void aSceneThatLeavesOutItsDepthFlagsIsDrawnWithoutDepthAsIrrlichtDoes() throws IOException {
    assumeTrue(Files.isDirectory(SHARED), "The supplied pictures are not beside this checkout");
    Path supplied = SHARED.resolve("reference");
    assertMatches(supplied.resolve("axes/axes.irr"), supplied, "", false);
  }

  @Test
  void everyPublicSceneRendersAndConverts() throws IOException {
    assumeTrue(Files.isDirectory(SHARED), "The corpus of public files is not beside this checkout");
    Path copy = copy(SHARED.resolve("corpus/irr"));
    try (Workshop corpus = new Workshop(copy);
        Renderer renderer = new Renderer(true)) {
      List<EntityFile> scenes =
          corpus.model().files().stream().filter(SceneConversion::canConvert).toList();
      assertThat(scenes).hasSizeGreaterThan(20);
      Appearances appearances =
          new Appearances(corpus.project().locator(), corpus.project().assets());
      for (EntityFile file : scenes) {
        EntitySceneBinding shown = new EntitySceneBinding(file.root(), appearances);
        corpus.project().assets().onDecoded(shown::assetDecoded);
        corpus.settle();
        Camera camera =
            shown.scene().framing(Camera.initial(false), List.of(shown.scene().root()), 1);
        Picture picture =
            renderer.draw(
                shown
                    .scene()
                    .frame(camera, new FrameOptions(96, 96, Shading.LIT, false, false, 1, 1, 0)));
        long lit =
            IntStream.range(0, 96 * 96)
                .filter(i -> (picture.argb(i % 96, i / 96) & 0xe0e0e0) != 0)
                .count();
        assertThat(lit > 20).as(file.shortName()).isEqualTo(file.size() > 0);
        Path stem = file.document().folder().resolve(file.shortName());
        assertThat(
                new SceneConversion(corpus.project(), file)
                    .apply(corpus.project(), stem)
                    .template()
                    .size())
            .isEqualTo(file.size());
      }
      // Some of the scenes spell a node's type "Mesh", which Irrlicht does not know.
      assertThat(corpus.codes()).containsOnly("missing-asset", "asset-moved", "misread-value");
      assertThat(corpus.problems())
          .filteredOn(each -> each.code() == Code.MISREAD_VALUE)
          .allMatch(each -> each.message().contains("'Mesh'"));
    } catch (RenderException failure) {
      throw new AssertionError(failure);
    }
  }

  @Test
  void aSceneWithOnlyABlackLightIsLegibleAndLightsReachOnlyLitMaterials() throws IOException {
    List<Integer> colours = new ArrayList<>();
    for (String both : List.of("0,0,0,1 true", "1,0,0,1 true", "1,0,0,1 false")) {
      String[] parts = both.split(" ");
      shop.write(
          "a.irr",
          scene(
              node("light", "", "enum LightType=Directional;colorf DiffuseColor=" + parts[0]),
              node("cube", "", "", materials("bool Lighting=" + parts[1]))));
      colours.add(
          render(folder.resolve("a.irr"), "--size", "9x9", "--eye", "0,0,-20", "--target", "0,0,0")
              .getRGB(4, 4));
    }
    assertThat(colours.get(0) & 0xff).isGreaterThan(120);
    assertThat(colours.stream().map(rgb -> (rgb >> 16 & 0xff) - (rgb & 0xff) > 50))
        .containsExactly(false, true, false);
  }

  @Test
  void convertNeverOverwritesAndTakesFreshTypesFromTheProjectThatItWritesTo() throws IOException {
    shop.write("old/a.irr", scene(node("camera", "Eye", "")));
    Path scene = folder.resolve("old/a.irr");
    assertThat(Run.of("convert", scene, "-o", folder.resolve("game")).status()).isOne();
    assertThat(folder.resolve("game.newgame.xml")).doesNotExist();
    assertThat(Run.of("convert", scene, "-o", folder).out())
        .contains("a.entity.xml and a.newgame.xml", "Left out 1 camera");
    assertThat(folder.resolve("a.entity.xml")).content().contains("type=\"6\"");
    assertThat(
            Run.of("convert", folder.resolve("a.newgame.xml"), "-o", folder.resolve("b")).status())
        .isEqualTo(2);
  }
}
