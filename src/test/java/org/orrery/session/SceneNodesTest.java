package org.orrery.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.testing.Nodes.materials;
import static org.orrery.testing.Nodes.node;
import static org.orrery.testing.Nodes.png;
import static org.orrery.testing.Nodes.scene;
import static org.orrery.testing.Nodes.textures;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.asset.image.CubeFace;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.check.rule.Fix;
import org.orrery.document.Refusal;
import org.orrery.layout.SurfacePoint;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.VisualSpec;
import org.orrery.preview.Appearances;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.scene.DrawStyle;
import org.orrery.scene.Frame;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.IconShape;
import org.orrery.scene.Shading;
import org.orrery.testing.Meshes;
import org.orrery.testing.WorkshopTest;

/** What the nodes of an Irrlicht scene show, and what is dropped on them. */
class SceneNodesTest extends WorkshopTest {
  private static final String FILE = "level.irr";
  private static final int RED = 0xffff0000;
  private static final int BLUE = 0xff0000ff;

  private Workspace workspace;
  private Preview preview;

  private void open(String... nodes) {
    shop.write("red.png", png(RED))
        .write("blue.png", png(BLUE))
        .write("green.png", png(0xff00ff00))
        .write("two.mtl", "newmtl a\nmap_Kd red.png\nnewmtl b\nmap_Kd blue.png\n")
        .write(
            "two.obj",
            "mtllib two.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\nusemtl b\nf 1/1 2/1 4/1\n")
        .write("slider.gltf", Meshes.slider())
        .write(FILE, scene(nodes));
    workspace = new Workspace(shop.project());
    preview = new Preview(workspace);
    workspace.show(shop.file(FILE).document());
    shop.settle();
  }

  private Frame frame() {
    return preview
        .view()
        .scene()
        .frame(
            preview.view().camera(1), new FrameOptions(64, 64, Shading.LIT, false, true, 1, 1, 0));
  }

  private List<DrawStyle> styles() {
    return frame().batches().stream()
        .map(Frame.Batch::style)
        .filter(style -> style != DrawStyle.Mark.RING)
        .toList();
  }

  private List<Material> materialsOf(String node) {
    return preview.hierarchy().meshOf(shop.entity(node)).parts().stream()
        .map(MeshPart::material)
        .toList();
  }

  private Vector3d size(String node) {
    return preview
        .view()
        .scene()
        .bounds(preview.hierarchy().nodesOf(List.of(shop.entity(node))))
        .size();
  }

  @ParameterizedTest
  @CsvSource({
    "mesh, 'green.png,', 00ff00 0000ff",
    "octTree, ',green.png', ff0000 00ff00",
    "octree, green.png, 00ff00 0000ff",
    "Mesh, 'blue.png,blue.png', 0000ff 0000ff",
    "mesh, 'blue.png,red.png,blue.png', ff0000 0000ff",
    "animatedMesh, 'gone.png,#made', ff0000 0000ff"
  })
  void eachPartWearsItsMaterialsTextureOrKeepsItsOwn(String type, String paths, String colours) {
    open(node(type, "Two", "string Mesh=two.obj", textures(paths.split(",", -1))));
    assertThat(
            materialsOf("Two").stream()
                .map(each -> Integer.toHexString(each.texture().argb(0, 0)).substring(2)))
        .containsExactly(colours.split(" "));
  }

  @Test
  void aMaterialGivesColourAlphaAndSidesUnlessTheMeshsAreReadOnly() {
    String glass =
        materials(
            "enum Type=trans_alphach_ref;bool Lighting=true;int ColorMaterial=0;color Diffuse=ff102030;bool BackfaceCulling=false");
    open(
        node("sphere", "Ball", "", glass),
        node("cube", "Unlit", "", materials("int ColorMaterial=0;color Diffuse=ff102030")),
        node("cube", "Vertices", "", materials("bool Lighting=true;color Diffuse=ff102030")),
        node("mesh", "Own", "string Mesh=two.obj;bool ReadOnlyMaterials=true", glass));
    assertThat(materialsOf("Ball").get(0))
        .extracting(Material::argb, Material::alpha, Material::twoSided)
        .containsExactly(0xff102030, Material.Alpha.MASK, true);
    assertThat(materialsOf("Unlit").get(0).argb()).isEqualTo(-1);
    assertThat(materialsOf("Vertices").get(0).argb()).isEqualTo(-1);
    assertThat(materialsOf("Own").get(0).alpha()).isEqualTo(Material.Alpha.OPAQUE);
    assertThat(size("Ball").y).isEqualTo(10);
  }

  @Test
  void aDragMakesNothingAgainAndEqualNodesShareTheirMesh() {
    String red = textures("red.png");
    open(
        node("cube", "A", "", red),
        node("cube", "B", "float Size=3", red),
        node("cube", "C", "", textures("blue.png")),
        node("terrain", "D", "string Heightmap=red.png", red),
        node("billBoard", "E", "", materials("enum Type=trans_add;texture Texture1=red.png")),
        node("skyDome", "F", "", red),
        node("mesh", "G", "string Mesh=two.obj", red));
    List<DrawStyle> before = styles();
    SkyData sky = frame().sky();
    System.gc();
    for (Entity node : shop.file(FILE).root().children()) {
      shop.set(node, "Position", "1 2 3");
      shop.set(node, "Rotation", "0 30 0");
    }
    assertThat(styles()).hasSize(6).containsExactlyInAnyOrderElementsOf(before);
    assertThat(frame().sky()).isNotNull().isSameAs(sky);
    assertThat(preview.hierarchy().meshOf(shop.entity("C")).parts().get(0).shape())
        .isSameAs(preview.hierarchy().meshOf(shop.entity("A")).parts().get(0).shape());
  }

  @Test
  void whatIsNotDrawnHasAnIconAndTheLastVisibleSkyShows() {
    open(
        node("camera", "A", ""),
        node("particleSystem", "B", ""),
        node("light", "C", "float Radius=10"),
        node("skyBox", "Red", "", textures("red.png")),
        node("skyBox", "Blue", "", textures("", "blue.png")));
    assertThat(styles())
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(IconShape.values()).map(DrawStyle.Symbol::new).toList());
    assertThat(frame().lights()).anyMatch(placed -> placed.light().attenuation().linear() == 0.01f);
    shop.set(shop.file(FILE).root(), "AmbientLight", "0.5, 0, 0, 1");
    assertThat(frame().lights()).anyMatch(placed -> placed.light().red() == 0.5f);
    assertThat(frame().sky().face(CubeFace.POSITIVE_X).argb(0, 0)).isEqualTo(BLUE);
    shop.set(shop.entity("Blue"), "Visible", "false");
    assertThat(frame().sky().face(CubeFace.NEGATIVE_Z).argb(0, 0)).isEqualTo(RED);
  }

  @Test
  void aMissingMeshIsABoxAtTheScenesScaleThatHoldsStillAsItMoves() {
    open(
        node("cube", "Hall", "float Size=1000"),
        node("mesh", "Lost", "string Mesh=lost.x;vector3d Scale=0.01, 0.01, 0.01"));
    double side = size("Lost").x;
    assertThat(side).isBetween(50.0, 200.0);
    shop.set(shop.entity("Lost"), "Position", "9000 0 0");
    assertThat(size("Lost").x).isCloseTo(side, within(1e-6));
  }

  @Test
  void fourFramesOfAnMd2MeshAreOneOfItsKeyFrames() {
    open(node("animatedMesh", "Walker", "string Mesh=walk.MD2;float FramesPerSecond=0.004"));
    Entity walker = shop.entity("Walker");
    assertThat(((VisualSpec.Solid) Fields.dialect(walker).visual(walker)).animation().fps())
        .isCloseTo(1, within(1e-9));
  }

  @Test
  void anAnimatedMeshPlaysAllItsFramesAtItsOwnRate() {
    open(
        node(
            "animatedMesh",
            "Slider",
            "string Mesh=slider.gltf;float FramesPerSecond=0.01;int StartFrame=5;int EndFrame=40"));
    Playback playback = new Playback(workspace, preview);
    workspace.reveal(shop.entity("Slider"), null);
    playback.setPlaying(true);
    playback.advance(2);
    assertThat(playback.frame()).isCloseTo(20, within(1e-9));
    EntitySceneBinding timed =
        new EntitySceneBinding(
            shop.file(FILE).root(),
            new Appearances(shop.project().locator(), shop.project().assets(), 2));
    assertThat(timed.scene().bounds(List.of(timed.scene().root())))
        .isEqualTo(preview.view().scene().bounds(List.of(preview.view().scene().root())));
    assertThatThrownBy(() -> new ArtActions(workspace, preview).saveSequence(playback.range()))
        .isInstanceOf(Refusal.class);
  }

  @Test
  void aDroppedMeshIsANodeAndADroppedImageGivesItAWholeMaterial() {
    open(node("light", "Lamp", ""));
    String before = shop.text(FILE);
    ArtActions art = new ArtActions(workspace, preview);
    art.place(
        shop.path("two.obj"),
        shop.file(FILE).root(),
        SurfacePoint.onGround(new Vector3d(1, 2, 3), 0.1));
    Entity node = shop.entity("Two");
    art.assign(node, ArtActions.textureMember(node), 0, shop.path("blue.png"), false);
    shop.settle();
    assertThat(shop.text(FILE))
        .contains(
            "name=\"Mesh\" value=\"two.obj\"",
            "value=\"1, 2, 3\"",
            "name=\"ZWriteEnable\" value=\"true\"")
        .containsOnlyOnce("Texture1");
    assertThat(materialsOf("Two").get(0).texture().argb(0, 0)).isEqualTo(BLUE);
    assertThatThrownBy(() -> ArtActions.textureMember(shop.entity("Lamp")))
        .isInstanceOf(Refusal.class);
    shop.undo();
    shop.undo();
    assertThat(shop.text(FILE)).isEqualTo(before);
  }

  @Test
  void anAssetInAStrayArchiveShowsAndItsFixListsTheArchive() throws IOException {
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("data.pk3")))) {
      zip.putNextEntry(new ZipEntry("maps/wall.png"));
      zip.write(png(BLUE));
    }
    open(node("cube", "Wall", "", textures("maps/wall.png")));
    assertThat(materialsOf("Wall").get(0).texture().argb(0, 0)).isEqualTo(BLUE);
    assertThat(shop.codes()).containsExactly("asset-moved");
    List<Fix> fixes = shop.problems().get(0).fixes();
    assertThat(fixes).extracting(Fix::name).containsExactly("Add 'data.pk3' to the asset folders");
    shop.edit(fixes.get(0).edit());
    assertThat(shop.codes()).isEmpty();
  }
}
