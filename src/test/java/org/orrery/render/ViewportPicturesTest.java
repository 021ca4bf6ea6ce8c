package org.orrery.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Clicks.pick;

import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.Pose;
import org.orrery.decode.TestMeshes;
import org.orrery.scene.Camera;
import org.orrery.scene.Frame;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.IconShape;
import org.orrery.scene.Look;
import org.orrery.scene.Scene;
import org.orrery.scene.SceneNode;
import org.orrery.scene.Shading;

class ViewportPicturesTest {
  private static final int BLACK = 0xff000000;
  private static final int WHITE = 0xffffffff;
  private static final int BLUE = 0xff0000ff;

  private static final List<Integer> CELLS =
      List.of(0xffff0000, 0xff00ff00, BLUE, 0xffffff00, 0xff00ffff, 0xffff00ff);

  /** Three cells by two, of an odd size that the sheet's own mipmaps would mix. */
  private static final ImageData SHEET =
      ImageData.of(45, 30, (x, y) -> CELLS.get(x / 15 + y / 15 * 3));

  /** Ten pixels a unit, with the origin at (50, 50). */
  private static final Camera FRONT = new Camera(v(0, 0, -5), v(0, 0, 0), 90, false, true);

  private static Renderer renderer;
  private static TestMeshes meshes;

  private final Scene scene = new Scene();

  @BeforeAll
  static void open(@TempDir Path folder) {
    renderer = new Renderer(true);
    meshes = new TestMeshes(folder);
  }

  @AfterAll
  static void close() {
    renderer.close();
    meshes.close();
  }

  @Test
  void eachInstanceIsDrawnAndPickedInItsOwnPose() throws Exception {
    MeshData arm = meshes.arm();
    add(new Look.Mesh(arm, null, 1), v(-3, -2, 0));
    add(new Look.Mesh(arm, null, 1, 26), v(0, -2, 0));
    SceneNode raised = add(new Look.Mesh(arm, null, 1, 76), v(3, -2, 0));
    Picture picture = draw(FRONT);

    assertThat(List.of(picture.argb(21, 65), picture.argb(51, 65), picture.argb(81, 35)))
        .containsOnly(WHITE);
    assertThat(List.of(picture.argb(21, 35), picture.argb(51, 35))).containsOnly(BLACK);
    assertThat(pick(scene, FRONT, 100, 81, 35)).isSameAs(raised);
    assertThat(pick(scene, FRONT, 100, 51, 35)).isNull();
  }

  @Test
  void aPoseThatReachesIntoViewIsNotCulledAndEqualFramesShareABatch() throws Exception {
    Look raised = new Look.Mesh(meshes.arm(), null, 2, 76);
    add(raised, v(0, -10, 0));
    add(raised, v(3, -10, 0));
    assertThat(draw(FRONT).argb(51, 95)).isEqualTo(WHITE);
    assertThat(scene.frame(FRONT, options(Shading.LIT, false, 1)).batches()).hasSize(1);
  }

  @Test
  void aMorphTargetMovesTheDrawnVertices() throws Exception {
    MeshData mesh = meshes.leaning();
    SceneNode node = add(new Look.Mesh(mesh, null, 2, 0), v(0, 0, 0));
    assertThat(draw(FRONT).argb(75, 30)).isEqualTo(BLACK);
    node.setLook(new Look.Mesh(mesh, null, 2, 25));
    assertThat(draw(FRONT).argb(75, 30)).isEqualTo(WHITE);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 76, 0, 0, 2",
    "0, 25, 0.5, -0.7071, 1.7071",
    "25, 76, 0.5, -0.7071, 3.7071",
    "76, NaN, 0.25, 0, 5",
    "NaN, 76, 0.25, 0, 3",
    "0, 76, 7, 0, 6",
    "76, 0, NaN, 0, 6"
  })
  void aBlendTurnsAndMovesJointsPartOfTheWay(
      double frame, double from, double weight, double x, double y) throws Exception {
    MeshData arm = meshes.arm();
    add(new Look.Mesh(arm, null, 1, frame, from, weight), v(0, 0, 0));
    Pose pose = frame().batches().get(0).chunks().get(0).pose();
    assertThat(
            IntStream.range(0, 3).mapToObj(i -> pose.corner(arm.parts().get(0), 0, i, v(0, 0, 0))))
        .anyMatch(corner -> corner.distance(x, y, 0) < 1e-3);
  }

  @Test
  void aBlendOfMorphWeightsIsDrawnAndPicked() throws Exception {
    SceneNode node = add(new Look.Mesh(meshes.leaning(), null, 2, 0, 25, 0.5), v(0, 0, 0));
    Picture picture = draw(FRONT);
    assertThat(List.of(picture.argb(52, 20), picture.argb(67, 20), picture.argb(82, 20)))
        .containsExactly(BLACK, WHITE, BLACK);
    assertThat(pick(scene, FRONT, 100, 67, 20)).isSameAs(node);
  }

  @Test
  void neitherTheSceneNorTheRendererHoldsAPoseThatHasPassed() throws Exception {
    MeshData arm = meshes.arm();
    SceneNode node = add(new Look.Mesh(arm, null, 1), v(0, 0, 0));
    List<WeakReference<Pose>> poses = new ArrayList<>();
    for (int step = 0; step < 50; step++) {
      node.setLook(new Look.Mesh(arm, null, 1, step * 0.37, 30 + step * 0.37, 0.5));
      poses.add(new WeakReference<>(frame().batches().get(0).chunks().get(0).pose()));
      draw(FRONT).release();
    }
    System.gc();
    assertThat(frame().batches()).hasSize(1);
    assertThat(poses.subList(0, 48)).allMatch(pose -> pose.get() == null);
  }

  @ParameterizedTest
  @CsvSource({"0, 0, 6", "2, 2, 6", "4, 4, 6", "9, 3, 6", "-1, 5, 6", "4, 4, 0.2"})
  void aSpriteShowsItsCellAndNothingOfItsNeighbours(int cell, int shown, double size)
      throws Exception {
    add(new Look.Sprite(SHEET, 3, 2, size, cell), v(0, 0, 0));
    Picture picture = draw(FRONT);
    assertThat(IntStream.range(0, 10_000).map(i -> picture.argb(i % 100, i / 100)).distinct())
        .containsOnly(BLACK, CELLS.get(shown));
  }

  @Test
  void spritesOnDifferentCellsOfASheetAreOneSurface() throws Exception {
    for (int cell = 0; cell < 6; cell++) {
      add(new Look.Sprite(SHEET, 3, 2, 1, cell), v(cell - 3, 0, 0));
    }
    Picture picture = draw(FRONT);
    assertThat(IntStream.range(0, 6).map(cell -> picture.argb(20 + 10 * cell, 50)))
        .isEqualTo(CELLS);
    assertThat(Surface.of(frame())).hasSize(1);
  }

  @Test
  void aSpriteIsPickedByWhatShowsOfItsCell() {
    ImageData sheet = ImageData.of(2, 2, (x, y) -> x == 1 && y == 1 ? BLUE : 0);
    SceneNode node = add(new Look.Sprite(sheet, 2, 2, 4, 3), v(0, 0, 0));
    assertThat(pick(scene, FRONT, 100, 50, 50)).isSameAs(node);
    node.setLook(new Look.Sprite(sheet, 2, 2, 4, 2));
    assertThat(pick(scene, FRONT, 100, 50, 50)).isNull();
  }

  @ParameterizedTest
  @CsvSource({
    "10497, 1.85, ff0000ff",
    "10497, 1.15, ffff0000",
    "33071, 1.5, ff0000ff",
    "33648, 1.85, ffff0000"
  })
  void aGltfSamplerRepeatsClampsOrMirrors(int mode, float across, String argb) throws Exception {
    add(new Look.Mesh(meshes.wrapped(mode, across), null, 2), v(0, 0, 0));
    assertThat(Integer.toHexString(draw(FRONT).argb(55, 45))).isEqualTo(argb);
  }

  @ParameterizedTest
  @CsvSource({"UNLIT, 1", "UNLIT, 2", "WIREFRAME, 1"})
  void theOutlineIsTwoScaledPixelsWideAroundTheSelectionAlone(Shading shading, int scale)
      throws Exception {
    Look cube = cube(BLUE, 2);
    add(cube, v(3, 0, 0));
    scene.setSelection(List.of(add(cube, v(0, 0, 0))));
    Picture picture = renderer.draw(scene.frame(FRONT, options(shading, false, scale)));
    assertThat(IntStream.range(0, 100).filter(x -> picture.argb(x, 47) == OutlinePass.COLOUR))
        .hasSize(4 * scale)
        .contains(39, 61);

    scene.setSelection(List.of());
    assertThat(draw(FRONT).argb(39, 47)).isEqualTo(BLACK);
  }

  @Test
  void aHiddenSelectionIsOutlinedFaintly() throws Exception {
    scene.setSelection(List.of(add(cube(BLUE, 2), v(0, 0, 0))));
    add(cube(BLACK, 4), v(2, 0, -4));
    Picture picture = draw(FRONT);
    assertThat(picture.argb(39, 50)).isEqualTo(OutlinePass.COLOUR);
    assertThat((picture.argb(60, 50) >> 16) & 255).isBetween(80, 100);
  }

  @Test
  void aSpriteIsOutlinedAroundWhatShowsOfIt() throws Exception {
    ImageData half = ImageData.of(40, 40, (x, y) -> x < 20 ? BLUE : 0);
    scene.setSelection(List.of(add(new Look.Sprite(half, 1, 1, 4), v(0, 0, 0))));
    Picture picture = draw(FRONT);
    assertThat(IntStream.range(0, 100).filter(x -> picture.argb(x, 50) == OutlinePass.COLOUR))
        .containsExactly(28, 29, 50, 51);
  }

  @ParameterizedTest
  @ValueSource(doubles = {-20, -1e6, 1e6})
  void anOrthographicViewShowsAnyDepthAtOneSizeAndInOrder(double z) throws Exception {
    add(cube(WHITE, 1), v(0, 0, z - 0.01 * Math.abs(z) - 1));
    add(cube(BLUE, 2), v(0, 0, z));
    Picture picture = draw(FRONT);
    assertThat(List.of(picture.argb(50, 50), picture.argb(58, 50), picture.argb(62, 50)))
        .containsExactly(WHITE, BLUE, BLACK);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aThinLayerOnAFarPropWinsInFrontOfAWholeSystem(boolean orthographic) throws Exception {
    add(cube(WHITE, 0.1), v(50_000, 0, -0.0001));
    add(cube(BLUE, 0.1), v(50_000, 0, 0));
    add(cube(BLUE, 100_000), v(50_000, 0, 100_000));
    Camera camera = new Camera(v(50_000, 0, -0.3), v(50_000, 0, 0), 60, false, orthographic);
    Picture picture = draw(camera);
    assertThat(IntStream.range(40, 60).map(x -> picture.argb(x, x))).containsOnly(WHITE);
    assertThat(picture.argb(5, 5)).isEqualTo(BLUE);
  }

  @Test
  void fromTheFrontTheGridStandsUprightBehindEverything() throws Exception {
    add(cube(BLUE, 2), v(0, 0, 10));
    Camera camera = FRONT.moved(v(-0.05, 0, 0));
    Picture picture = renderer.draw(scene.frame(camera, options(Shading.UNLIT, true, 1)));
    assertThat((picture.argb(50, 25) >> 8) & 255).as("the Y axis").isGreaterThan(100);
    assertThat(picture.argb(50, 45)).isEqualTo(BLUE);
  }

  private Frame frame() {
    return scene.frame(FRONT, options(Shading.UNLIT, false, 1));
  }

  private Picture draw(Camera camera) throws RenderException {
    return renderer.draw(scene.frame(camera, options(Shading.UNLIT, false, 1)));
  }

  private SceneNode add(Look look, Vector3d position) {
    SceneNode node = scene.add(scene.root(), "owner");
    node.setLook(look);
    node.setTransform(position, v(0, 0, 0), v(1, 1, 1));
    return node;
  }

  private static FrameOptions options(Shading shading, boolean grid, double scale) {
    return new FrameOptions(100, 100, shading, grid, true, 1, scale, BLACK);
  }

  private static Look cube(int rgb, double size) {
    return new Look.Mesh(MeshData.cube(Material.plain(rgb)), null, size);
  }

  private static Vector3d v(double x, double y, double z) {
    return new Vector3d(x, y, z);
  }

  @Test
  void denseIconsThinOutButASelectedOneStays() throws Exception {
    for (int i = 0; i < 10_000; i++) {
      add(new Look.Icon(IconShape.ENTITY), v(i % 100 * 0.04 - 2, i / 100 * 0.04 - 2, 0));
    }
    scene.setSelection(List.of(add(new Look.Icon(IconShape.ENTITY), v(0, 0, 0))));
    Picture picture =
        renderer.draw(
            scene.frame(
                FRONT, new FrameOptions(100, 100, Shading.UNLIT, false, true, 1, 1, 0xffffff)));
    assertThat(
            IntStream.range(0, 2500)
                .filter(i -> picture.argb(25 + i % 50, 25 + i / 50) == 0xffffffff)
                .count())
        .isBetween(600L, 2000L);
    assertThat(picture.argb(50, 50)).isEqualTo(0xffb9c6d8);
  }
}
