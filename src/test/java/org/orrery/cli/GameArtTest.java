package org.orrery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.asset.image.CubeFace;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.store.Asset;
import org.orrery.testing.GameArt;
import org.orrery.testing.WorkshopTest;

class GameArtTest extends WorkshopTest {
  private static final int GREEN = 0xff00ff00;
  private static final String UNIT = "techs/t/factions/f/units/guard/";

  private BufferedImage render(Path subject, String... options) throws IOException {
    Path picture = folder.resolve("shot.png");
    Run run =
        Run.of(
            Stream.concat(
                    Stream.of(
                        "render", subject, "-o", picture, "--size", "64x64", "--shading", "unlit"),
                    Stream.of(options))
                .toArray());
    assertThat(run.status()).as(run.err()).isZero();
    return ImageIO.read(picture.toFile());
  }

  private static long count(BufferedImage picture, int argb) {
    return Arrays.stream(picture.getRGB(0, 0, 64, 64, null, 0, 64))
        .filter(pixel -> pixel == argb)
        .count();
  }

  @Test
  void aMegaGlestUnitIsDrawnInItsTeamsColourAtItsSkillsSpeed() throws IOException {
    shop.write(
            UNIT + "guard.xml",
            "<unit><skills><skill><anim-speed value='25'/><animation path='stand.g3d'/></skill></skills></unit>")
        .write(UNIT + "stand.g3d", GameArt.g3d("skin.tga"))
        .write(UNIT + "skin.png", GameArt.png(0));
    List<Long> red = new ArrayList<>();
    for (String time : List.of("0", "2", "4")) {
      red.add(
          count(
              render(
                  folder,
                  "--entity",
                  "guard",
                  "--time",
                  time,
                  "--eye",
                  "0.5,0.5,-4",
                  "--target",
                  "0.5,0.5,0"),
              0xffff0000));
    }

    assertThat(red.get(0)).isPositive().isEqualTo(red.get(2)).isLessThan(red.get(1) / 3);
    assertThat(count(render(folder.resolve(UNIT + "stand.g3d")), 0xffff0000)).isPositive();
  }

  @Test
  void aRimWorldFileDrawsItsFirstDefWithATexture() throws IOException {
    shop.write("About/About.xml", "<ModMetaData/>")
        .write("Textures/Oven_south.png", GameArt.png(GREEN))
        .write(
            "Defs/Things.xml",
            """
        <Defs>
          <ThingDef><defName>Idea</defName></ThingDef>
          <ThingDef><defName>Oven</defName><graphicData><texPath>Oven</texPath></graphicData></ThingDef>
        </Defs>""");
    Run refused = Run.of("render", folder, "--entity", "Idea", "-o", folder.resolve("none.png"));

    assertThat(count(render(folder.resolve("Defs/Things.xml")), GREEN)).isGreaterThan(400);
    assertThat(refused.status()).isEqualTo(1);
    assertThat(refused.err()).contains("Things.xml:2:3: 'Idea' has no model or picture to draw");
  }

  @Test
  void anotherXmlFileOfAGameIsStillDrawnAsPlainXml() throws IOException {
    shop.write("simulation/templates/a.xml", "<Entity/>")
        .write("gui/page.xml", "<page><logo image='logo.png'/></page>")
        .write("gui/logo.png", GameArt.png(GREEN));

    assertThat(count(render(folder.resolve("gui/page.xml")), GREEN)).isGreaterThan(400);
  }

  @Test
  void aFolderStandsForALibrary() throws IOException {
    shop.write("card.png", GameArt.png(GREEN))
        .write(
            "game.entity.xml",
            "<entities><entity type='1' class='Sprite' label='Card'><image>card.png</image></entity></entities>");

    assertThat(count(render(folder, "--entity", "Card"), GREEN)).isGreaterThan(400);
  }

  @Test
  void showAndRenderNameWhatAMeshHoldsThatIsNotDrawn() {
    shop.write("a.obj", "mtllib gone.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nl 1 2\n");
    Path mesh = folder.resolve("a.obj");

    assertThat(Run.of("show", mesh).out()).contains("not drawn = lines");
    assertThat(Run.of("render", mesh, "--size", "8x8", "-o", folder.resolve("a.png")).err())
        .contains("lacks the material library gone.mtl", "note: a.obj is drawn without lines");
  }

  @Test
  void showPrintsTheFiguresOfAMeshAndAnAnimation() {
    shop.write("a.pmd", GameArt.pmd(3, true))
        .write("a.psa", GameArt.psa(2))
        .write("cut.pmd", Arrays.copyOf(GameArt.pmd(3, true), 40));

    assertThat(Run.of("show", folder.resolve("a.pmd")).out())
        .isEqualToNormalizingNewlines("triangles = 1\nmin = 0 0 0\nmax = 3 3 0\n");
    assertThat(Run.of("show", folder.resolve("a.psa")).out())
        .contains("animation = sway, 2 frames");
    assertThat(Run.of("show", folder.resolve("cut.pmd")).err())
        .contains("cut.pmd: cannot be decoded: it is not a valid .pmd file (it ends too early");
  }

  @ParameterizedTest
  @CsvSource({"front, back", "back, front"})
  void aSkyOfConvertedFilesJoinsWhicheverWayItsFrontIsNamed(String ahead, String behind) {
    Map<String, CubeFace> faces =
        Map.of(
            ahead,
            CubeFace.POSITIVE_Z,
            behind,
            CubeFace.NEGATIVE_Z,
            "right",
            CubeFace.POSITIVE_X,
            "left",
            CubeFace.NEGATIVE_X,
            "top",
            CubeFace.POSITIVE_Y);
    faces.forEach(
        (name, face) ->
            shop.write(
                "sky/" + name + ".png.cached.dds",
                GameArt.png(32, (x, y) -> colourOf(face, x, y))));
    Path front = shop.path("sky/front.png.cached.dds");
    shop.project().assets().sky(front, null);
    SkyData sky = ((Asset.Ready<SkyData>) shop.settle().project().assets().sky(front, null)).data();

    faces
        .values()
        .forEach(
            face ->
                assertThat(sky.face(face).argb(3, 7))
                    .as(face.label())
                    .isEqualTo(colourOf(face, 3, 7)));
  }

  private static int colourOf(CubeFace face, int x, int y) {
    Vector3d towards =
        face.direction((x + 0.5) / 16 - 1, (y + 0.5) / 16 - 1, new Vector3d())
            .normalize(100)
            .add(128, 128, 128);
    return 0xff000000 | ((int) towards.x << 16) | ((int) towards.y << 8) | (int) towards.z;
  }
}
