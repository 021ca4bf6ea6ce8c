package org.orrery.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.Pose;
import org.orrery.model.Entity;
import org.orrery.preview.PrefabScene;
import org.orrery.scene.Camera;
import org.orrery.session.Playback;
import org.orrery.session.Preview;
import org.orrery.session.Workspace;
import org.orrery.testing.GameArt;
import org.orrery.testing.WorkshopTest;

/**
 * Selects a 0 A.D. template in a mod over a zipped game, and looks at what the preview has
 * assembled.
 */
class ActorPreviewTest extends WorkshopTest {
  private static final String SOLDIER =
      """
      <actor>
        <group><variant><mesh>body.dae</mesh><props>
          <prop actor="spear.xml" attachpoint="hand"/><prop actor="spear.xml" attachpoint="loaded-hand"/>
        </props></variant></group>
        <group>
          <variant name="rare" frequency="1"><mesh>absent.dae</mesh></variant>
          <variant file="common.xml" name="Tall"/>
        </group>
        <material>player.xml</material>
      </actor>""";

  private Workspace workspace;
  private Preview preview;
  private Playback playback;

  @BeforeEach
  void installTheGame(@TempDir Path install) throws IOException {
    Map<String, Object> files = new HashMap<>();
    files.put(
        "simulation/templates/template_unit.xml",
        "<Entity><VisualActor><Actor>soldier.xml</Actor></VisualActor><Identity><Icon>face.png</Icon></Identity></Entity>");
    files.put("art/actors/soldier.xml", SOLDIER);
    files.put(
        "art/actors/spear.xml",
        """
        <actor><group>
          <variant name="short" frequency="9"><mesh>absent.dae</mesh></variant><variant name="tall"><mesh>spear.dae</mesh></variant>
        </group></actor>""");
    files.put(
        "art/variants/common.xml",
        """
        <variant frequency="5">
          <textures><texture name="normTex" file="absent.png"/><texture name="baseTex" file="cloth.png"/></textures>
          <animations><animation name="Walk" file="absent.dae"/><animation name="Idle" file="sway.dae" speed="100"/></animations>
        </variant>""");
    files.put(
        "art/materials/player.xml",
        "<material><define name='USE_PLAYERCOLOR' value='1'/></material>");
    files.put(
        "art/skeletons/man.xml",
        """
        <skeletons><standard_skeleton id="man"><bone name="pelvis"/></standard_skeleton>
          <skeleton target="man"><identifier><root>hip</root></identifier><bone name="hip"><target>pelvis</target></bone></skeleton>
        </skeletons>""");
    files.put("art/meshes/body.dae.cached.pmd", GameArt.pmd(1, true));
    files.put("art/meshes/spear.dae.cached.pmd", GameArt.pmd(3, false));
    files.put("art/animation/sway.dae.cached.psa", GameArt.psa(1));
    files.put("art/textures/skins/cloth.png.cached.dds", GameArt.png(0x00ffffff));
    files.put("art/textures/ui/session/portraits/face.png.cached.dds", GameArt.png(0xff00ff00));
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(install.resolve("public.zip")))) {
      for (Map.Entry<String, Object> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(
            file.getValue() instanceof byte[] bytes
                ? bytes
                : file.getValue().toString().getBytes(StandardCharsets.UTF_8));
      }
    }
    shop.write(
        "orrery.xml",
        "<orrery profile='0ad'><layer path='" + install.resolve("public.zip") + "'/></orrery>");
    shop.write("simulation/templates/hero.xml", "<Entity parent='template_unit'/>");
  }

  private Entity hero() {
    return shop.model().prefabIndex().named("hero").get(0);
  }

  private PrefabScene select() {
    workspace = new Workspace(shop.project());
    preview = new Preview(workspace);
    playback = new Playback(workspace, preview);
    workspace.show(shop.model().prefabIndex().file().document());
    workspace.selection().set(List.of(hero()));
    shop.settle();
    return (PrefabScene) preview.view().source();
  }

  /** Checks the corner of a part's triangle that is at the origin of the part's own file. */
  private static void assertOriginAt(MeshData mesh, int index, double frame, double... expected) {
    MeshPart part = mesh.parts().get(index);
    Pose pose = mesh.pose(frame, Double.NaN, 0);
    Vector3d at =
        pose == null ? part.corner(0, 0, new Vector3d()) : pose.corner(part, 0, 0, new Vector3d());
    assertThat(new double[] {at.x, at.y, at.z}).containsExactly(expected, within(0.1));
  }

  @ParameterizedTest
  @CsvSource({"false, false", "true, false", "false, true", "true, true"})
  void aPropFollowsItsBoneWhicheverFilesAreCollada(boolean colladaMesh, boolean colladaAnimation) {
    if (colladaMesh) {
      shop.write("art/meshes/body.dae", GameArt.collada(true, false));
    }
    if (colladaAnimation) {
      shop.write("art/animation/sway.dae", GameArt.collada(true, true));
    }
    PrefabScene scene = select();

    assertThat(scene.omissions()).isEmpty();
    assertThat(scene.mesh().parts()).hasSize(2);
    assertOriginAt(scene.mesh(), 0, Double.NaN, 0, 0, 0);
    assertOriginAt(scene.mesh(), 1, Double.NaN, 2, 1, 0);
    // The Collada file's 26 frames are spread over 31, so its last key falls just before the end.
    double turned = colladaAnimation ? 25 * 31 / 26.0 : 30;
    assertOriginAt(scene.mesh(), 0, turned, 1, 1, 5);
    assertOriginAt(scene.mesh(), 1, turned, 0, 3, 5);
  }

  @Test
  void aStaticColladaMeshIgnoresItsUnitAndCarriesProps() {
    MeshData mesh = shopWith("art/meshes/body.dae", GameArt.collada(false, false)).mesh();

    assertThat(mesh.isAnimated()).isFalse();
    assertThat(mesh.parts().get(0).corner(0, 1, new Vector3d()).length())
        .isCloseTo(1, within(1e-4));
    assertOriginAt(mesh, 1, 0, 2, 0, 0);
    assertThat(mesh.bounds().max().distance(5, 3, 0)).isLessThan(1e-3);
  }

  @Test
  void aBonesPropPointIsMirroredInXIfYIsUp() {
    assertOriginAt(
        shopWith("art/meshes/body.dae", GameArt.collada(true, false).replace("Z_UP", "Y_UP"))
            .mesh(),
        1,
        Double.NaN,
        -2,
        1,
        0);
  }

  private PrefabScene shopWith(String file, String text) {
    shop.write(file, text);
    return select();
  }

  @Test
  void aSelectedUnitHasThePlayersColourAndPlaysFramed() {
    PrefabScene scene = select();
    playback.advance(0.5);
    Camera framed = preview.view().camera(1);
    playback.advance(0.5);

    assertThat(scene.mesh().parts().get(0).material().texture().argb(0, 0)).isEqualTo(0xff153795);
    assertThat(playback.frame()).isEqualTo(30);
    assertThat(framed.target().z()).isCloseTo(2.5, within(0.5));
    assertThat(preview.view().camera(1)).isEqualTo(framed);
    assertThat(PrefabScene.portraitOf(hero()).toString()).endsWith("face.png.cached.dds");
  }

  @Test
  void theViewFollowsAnotherActorAnUnsavedActorAndAFileOnDisk() {
    PrefabScene scene =
        shopWith(
            "art/actors/post.xml",
            "<actor><group><variant><mesh>spear.dae</mesh></variant></group></actor>");

    shop.set(hero(), "VisualActor.Actor", "post.xml");
    shop.settle();
    assertThat(scene.mesh().bounds().max().y()).isEqualTo(3);
    assertThat(playback.isAvailable()).isFalse();

    shop.retype("art/actors/post.xml", text -> text.replace("spear", "body"));
    shop.settle();
    assertThat(scene.mesh().bounds().max().y()).isCloseTo(1, within(1e-5));

    for (int size : new int[] {7, 8}) {
      shop.write("art/meshes/body.dae.cached.pmd", GameArt.pmd(size, size == 7));
      shop.project().rescanAssets();
      shop.settle();
      assertThat(scene.mesh().bounds().max().y()).isCloseTo(size, within(1e-5));
    }
  }

  @Test
  void aLaterVariantClearsAPropAndTheBestQualityIsShown() {
    String cleared =
        SOLDIER
            .replace(
                "<material>",
                "<group><variant><props><prop attachpoint='hand'/></props></variant></group><material>")
            .replace("actor>", "inline>");

    assertThat(
            shopWith(
                    "art/actors/soldier.xml",
                    "<qualitylevels><actor quality='low'/><actor inline=''/>"
                        + cleared
                        + "</qualitylevels>")
                .mesh()
                .parts())
        .hasSize(1);
  }

  @Test
  void aDecalCutsOffTheFoundations() {
    shop.write("art/meshes/spear.dae.cached.pmd", GameArt.pmd(-2, false));
    shop.write(
        "art/actors/dirt.xml",
        "<actor><group><variant><decal width='4' depth='6'/></variant></group></actor>");
    MeshData mesh =
        shopWith(
                "art/actors/soldier.xml",
                "<actor><group><variant><mesh>spear.dae</mesh><props><prop actor='dirt.xml' attachpoint='root'/></props></variant></group></actor>")
            .mesh();

    assertThat(mesh.parts()).hasSize(2);
    assertThat(mesh.bounds().min().distance(-2, 0, -3)).isLessThan(0.1);
  }

  @Test
  void whatCannotBeUsedIsLeftOutAndNamed() {
    shop.write("art/animation/sway.dae.cached.psa", GameArt.psa(2))
        .write("art/textures/skins/cloth.png", "not a picture");
    shop.write("art/variants/loop.xml", "<variant file='loop.xml'/>")
        .write("art/actors/broken.xml", "<actor><group></actor");
    PrefabScene scene =
        shopWith(
            "art/actors/spear.xml",
            """
        <actor><group><variant file="loop.xml"><mesh>spear.dae</mesh><props>
          <prop actor="soldier.xml" attachpoint="root"/><prop actor="broken.xml" attachpoint="root"/>
          <prop actor="absent.xml" attachpoint="hand"/>
        </props></variant></group></actor>""");

    assertThat(scene.mesh().parts()).hasSize(2);
    assertThat(scene.omissions())
        .containsExactlyInAnyOrder(
            "art/variants/loop.xml (variant files name each other in a circle)",
            "art/actors/soldier.xml (it is a prop of itself)",
            "art/actors/broken.xml (it is not well-formed XML)",
            "art/actors/absent.xml (no layer has it)",
            "art/animation/sway.dae (it has 2 bones, and art/meshes/body.dae has 1)",
            "art/textures/skins/cloth.png (the file is damaged, or is not an image)");
  }
}
