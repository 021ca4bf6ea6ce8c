package org.orrery.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.jna.Function;
import com.sun.jna.Pointer;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.SharedLibrary;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.TestImages;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MeshData;
import org.orrery.scene.Camera;
import org.orrery.scene.Frame;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.IconShape;
import org.orrery.scene.Light;
import org.orrery.scene.Look;
import org.orrery.scene.Scene;
import org.orrery.scene.SceneNode;
import org.orrery.scene.Shading;

class RendererTest {
  private static final int BACKGROUND = 0xff000040;
  private static final Camera FRONT = new Camera(v(0, 0, -5), v(0, 0, 0), 60, false);
  private static Renderer renderer;

  private final Scene scene = new Scene();

  @BeforeAll
  static void open() {
    renderer = new Renderer(true);
  }

  @AfterAll
  static void close() {
    renderer.close();
  }

  @Test
  void aPictureIsOpaqueHasItsTopRowFirstAndSurvivesAsPng() throws Exception {
    add(cube(0xff8000), v(0, 2, 0));
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    draw(Shading.UNLIT).writePng(png);
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(png.toByteArray()));
    assertThat(image.getRGB(50, 14)).isEqualTo(0xffff8000);
    assertThat(image.getRGB(50, 86)).isEqualTo(BACKGROUND);
  }

  @Test
  void aNegativeScaleDoesNotTurnAMeshInsideOut() throws Exception {
    SceneNode node = add(cube(0xffffff), v(0, 0, 0));
    int plain = middle(Shading.LIT);
    node.setTransform(v(0, 0, 0), v(0, 0, 0), v(-1, 1, 1));
    add(cube(0xff0000), v(0, 0, 0.5));
    assertThat(middle(Shading.LIT)).isEqualTo(plain);
  }

  @Test
  void aLightShinesAlongItsZAndTheNightSideStaysReadable() throws Exception {
    add(cube(0xffffff), v(0, 0, 0));
    SceneNode lamp = add(null, v(0, 0, 0));
    lamp.setLight(new Light(Light.Kind.DIRECTIONAL, 1, 0, 0, 1, 0));
    assertThat(red(middle(Shading.LIT))).isEqualTo(255);
    lamp.setTransform(v(0, 0, 0), v(0, 180, 0), v(1, 1, 1));
    assertThat(red(middle(Shading.LIT))).isBetween(50, 100);
  }

  @Test
  void aSunGlowsAroundItsOwnLightWhichEndsAtItsRange() throws Exception {
    Material glowing =
        new Material(0xff000000, null, 0xffcc00, null, Material.Alpha.OPAQUE, 0, false);
    SceneNode sun = add(new Look.Mesh(MeshData.cube(glowing), null, 0.5), v(1, 0, -2.5));
    add(cube(0xffffff), v(0, 0, 0));
    sun.setLight(new Light(Light.Kind.POINT, 1, 1, 1, 1, 0));
    assertThat(draw(Shading.LIT).argb(85, 50)).isEqualTo(0xffffcc00);
    assertThat(red(middle(Shading.LIT))).isGreaterThan(240);
    sun.setLight(new Light(Light.Kind.POINT, 1, 1, 1, 1, 2));
    assertThat(red(middle(Shading.LIT))).isLessThan(100);
  }

  @Test
  void spritesShowTheirFirstCellAndBlendFromBackToFront() throws Exception {
    add(new Look.Sprite(new ImageData(1, 1, new int[] {0x80ff0000}), 1, 1, 1), v(0, 0, -1));
    ImageData sheet = ImageData.of(16, 8, (x, y) -> x < 8 ? 0xff00ff00 : 0xffffffff);
    add(new Look.Sprite(sheet, 2, 1, 1), v(0, 0, 0));
    assertThat(TestImages.difference(middle(Shading.LIT), 0x807f00)).isLessThan(2);
  }

  @Test
  void aTextureReplacesTheMeshesOwnColour() throws Exception {
    MeshData mesh = MeshData.cube(Material.plain(0x101010));
    add(new Look.Mesh(mesh, TestImages.flat(2, 2, 0x20c040), 1), v(0, 0, 0));
    assertThat(middle(Shading.UNLIT)).isEqualTo(0xff20c040);
  }

  @Test
  void iconsSelectionAndGridShowOnlyWhenAskedFor() throws Exception {
    add(new Look.Icon(IconShape.LIGHT), v(0, 0, 0));
    scene.setSelection(List.of(add(cube(0x000040), v(-1.5, 1, 0))));
    Camera above = new Camera(v(0, 3, -5), v(0, 0, 0), 60, false);
    Picture bare = renderer.draw(scene.frame(above, options(Shading.UNLIT, false)));
    Picture aided = renderer.draw(scene.frame(above, options(Shading.UNLIT, true)));

    assertThat(colours(bare)).containsExactly(BACKGROUND);
    assertThat(aided.argb(50, 50)).isEqualTo(0xffffdf6b);
    assertThat(colours(aided)).contains(0xffff9a24).allMatch(colour -> colour >>> 24 == 255);
    assertThat(red(aided.argb(70, 50))).as("the X axis").isGreaterThan(60);
  }

  @Test
  void aSmallPropIsSteadyFarFromTheOriginInFrontOfADistantGiant() throws Exception {
    List<Set<Integer>> edges = new ArrayList<>();
    for (double far : new double[] {0, 10_000_000.3}) {
      SceneNode prop = add(new Look.Placeholder(false, 0.1), v(far, 0, 0));
      add(prop, new Look.Mesh(MeshData.cube(Material.plain(0x00ff00)), null, 1e5), v(0, 0, 1e5));
      Camera camera = new Camera(v(far, 0, -0.3), v(far, 0, 0), 60, false);
      Picture picture = renderer.draw(scene.frame(camera, options(Shading.UNLIT, false)));
      edges.add(
          IntStream.range(0, 100)
              .filter(x -> picture.argb(x, 45) == 0xff00ff00)
              .boxed()
              .collect(Collectors.toSet()));
      scene.remove(prop);
    }
    assertThat(edges.get(1)).isEqualTo(edges.get(0)).contains(10, 90).doesNotContain(40, 60);
  }

  @Test
  void aBufferIsReusedOnlyAfterItsRelease() throws Exception {
    try (Renderer own = new Renderer(true)) {
      Frame frame = scene.frame(FRONT, options(Shading.LIT, false));
      Picture first = own.draw(frame);
      assertThat(own.draw(frame).bgra()).isNotSameAs(first.bgra());
      first.release();
      first.release();
      assertThat(own.draw(frame).bgra()).isSameAs(first.bgra());
      assertThat(own.draw(frame).bgra()).isNotSameAs(first.bgra());
    }
  }

  @Test
  void ofFramesThatWaitOnlyTheNewestIsDrawn() throws Exception {
    Frame frame = scene.frame(FRONT, options(Shading.LIT, false));
    BlockingQueue<String> heard = new LinkedBlockingQueue<>();
    renderer.submit(
        frame,
        first -> {
          renderer.submit(frame, picture -> heard.add("older"), heard::add);
          renderer.submit(frame, picture -> heard.add("newest"), heard::add);
        },
        heard::add);
    assertThat(heard.poll(30, TimeUnit.SECONDS)).isEqualTo("newest");
  }

  @Test
  void aPictureBeyondTheDriverIsRefusedAndTheNextIsDrawn() throws Exception {
    FrameOptions huge = new FrameOptions(100_000, 10, Shading.LIT, false, false, 1, 1, 0);
    assertThatThrownBy(() -> renderer.draw(scene.frame(FRONT, huge)))
        .hasMessageStartingWith("A picture of 100000 by 10 pixels is too large");
    assertThat(middle(Shading.WIREFRAME)).isEqualTo(BACKGROUND);
  }

  @Test
  void withOpenGlOffEveryFrameFailsWithTheReason() throws Exception {
    Frame frame = scene.frame(FRONT, options(Shading.LIT, false));
    try (Renderer off = new Renderer(false)) {
      CompletableFuture<String> reason = new CompletableFuture<>();
      off.submit(frame, picture -> reason.complete("drawn"), reason::complete);
      assertThat(reason.get(30, TimeUnit.SECONDS)).contains("ORRERY_OPENGL");
      assertThatThrownBy(() -> off.draw(frame)).hasMessage(reason.get());
    }
  }

  private Picture draw(Shading shading) throws RenderException {
    return renderer.draw(scene.frame(FRONT, options(shading, false)));
  }

  private int middle(Shading shading) throws RenderException {
    return draw(shading).argb(50, 50);
  }

  private SceneNode add(Look look, Vector3d position) {
    return add(scene.root(), look, position);
  }

  private SceneNode add(SceneNode parent, Look look, Vector3d position) {
    SceneNode node = scene.add(parent, "owner");
    node.setLook(look);
    node.setTransform(position, v(0, 0, 0), v(1, 1, 1));
    return node;
  }

  private static Set<Integer> colours(Picture picture) {
    return IntStream.range(0, 10_000)
        .mapToObj(i -> picture.argb(i % 100, i / 100))
        .collect(Collectors.toSet());
  }

  private static FrameOptions options(Shading shading, boolean aids) {
    return new FrameOptions(100, 100, shading, aids, aids, 1, 1, BACKGROUND);
  }

  private static Look cube(int rgb) {
    return new Look.Mesh(MeshData.cube(Material.plain(rgb)), null, 1);
  }

  private static int red(int argb) {
    return (argb >> 16) & 255;
  }

  private static Vector3d v(double x, double y, double z) {
    return new Vector3d(x, y, z);
  }

  /** LWJGL's own loader can deadlock with any other thread that is loading a library. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void theSystemsLibrariesAreNotLoadedByLwjglsOwnLoader() throws RenderException {
    try (GlContext context = GlContexts.open()) {
      assertThat(context).isNotNull();
      assertThat(GL.getFunctionProvider()).isNotNull().isNotInstanceOf(SharedLibrary.class);
    }
  }

  /** Explorer and installers send messages to every window, and wait for the answers. */
  @Test
  @EnabledOnOs(OS.WINDOWS)
  void theHiddenWindowAnswersMessagesWhileItsContextIsIdle() throws Exception {
    try (GlContext context = GlContexts.open()) {
      Pointer window =
          Function.getFunction("user32", "FindWindowA")
              .invokePointer(new Object[] {"GLFW30", "Orrery"});
      assertThat(window).as("the window of %s", context).isNotNull();
      Object[] emptyMessage = {window, 0, null, null, 0, 10_000, null};
      assertThat(
              CompletableFuture.supplyAsync(
                      () ->
                          Function.getFunction("user32", "SendMessageTimeoutA")
                              .invokeLong(emptyMessage))
                  .get())
          .isNotZero();
    }
  }
}
