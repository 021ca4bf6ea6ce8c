package org.orrery.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.ByteArrayOutputStream;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.joml.Matrix3x2f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.Radiance;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.image.SkyLayout;
import org.orrery.asset.image.TestImages;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MaterialDetails;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshLight;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.Sampling;
import org.orrery.asset.mesh.TextureMap;
import org.orrery.decode.image.ImageDecoder;
import org.orrery.scene.Camera;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.Light;
import org.orrery.scene.Look;
import org.orrery.scene.Scene;
import org.orrery.scene.SceneNode;
import org.orrery.scene.Shading;

/** The camera looks along +Z at a wall in the plane Z = 0. A unit of the wall is ten pixels. */
class PhysicalShadingTest {
  private static final Camera FRONT = new Camera(v(0, 0, -5), v(0, 0, 0), 90, false);
  private static final MaterialDetails MATTE = MaterialDetails.of(0, 1, Sampling.DEFAULT);
  private static final MaterialDetails MIRROR = MaterialDetails.of(1, 0, Sampling.DEFAULT);
  private static final SkyData NIGHT = sky(0);
  private static final SkyData OVERCAST = sky(0.5f);
  private static Renderer renderer;
  private final Scene scene = new Scene();
  private Camera camera = FRONT;
  private double exposure = 1;

  @BeforeAll
  static void open() {
    renderer = new Renderer(true);
  }

  @AfterAll
  static void close() {
    renderer.close();
  }

  @Test
  void whiteSurfacesShowTheLightOfAnEvenSkyAndNoOther() throws Exception {
    SceneNode wall = wall(material(0xffffff, MATTE));
    scene.setSky(OVERCAST);
    assertThat(light(50, 50)).isCloseTo(0.5, within(0.01));
    wall.setLook(new Look.Mesh(quad(material(0xffffff, MIRROR)), null, 1));
    assertThat(light(50, 50)).isCloseTo(0.5, within(0.01));
    exposure = 0.5;
    assertThat(light(50, 50)).isCloseTo(0.25, within(0.01));
    scene.setSky(NIGHT);
    assertThat(draw(Shading.PBR).argb(50, 50)).isEqualTo(0xff000000);
  }

  @Test
  void withoutASkyTheStudioIsGrey() throws Exception {
    wall(material(0xc0c0c0, MATTE));
    int pixel = draw(Shading.PBR).argb(50, 50);
    assertThat(pixel & 255).isBetween(120, 200);
    assertThat(pixel).isEqualTo(0xff000000 | (0x010101 * (pixel & 255)));
  }

  @Test
  void aSmallBrightSunInAnHdrFileKeepsItsPower() throws Exception {
    // Four pixels of 4096 at the panorama's middle, which is +Z.
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.writeBytes(
        "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 256 +X 512\n"
            .getBytes(StandardCharsets.US_ASCII));
    for (int i = 0; i < 256 * 512; i++) {
      boolean sun = Math.abs(i % 512 - 255.5) < 1 && Math.abs(i / 512 - 127.5) < 1;
      file.writeBytes(sun ? new byte[] {-128, -128, -128, (byte) (128 + 12)} : new byte[4]);
    }
    scene.setSky(SkyData.of(ImageDecoder.decode(file.toByteArray()), null));
    wall(material(0xffffff, MATTE));
    assertThat(draw(Shading.PBR).argb(50, 50)).isEqualTo(0xff000000);

    SceneNode turned = scene.add(scene.root(), "sky");
    turned.setTransform(v(0, 0, 0), v(0, 180, 0), v(1, 1, 1));
    scene.orientSkyLike(turned);
    double solidAngle = 4 * Math.pow(2 * Math.PI / 512, 2);
    assertThat(light(50, 50)).isCloseTo(2048 * solidAngle / Math.PI, withinPercentage(6));
  }

  @Test
  void theToneCurveIsKhronosNeutral() throws Exception {
    scene.setSky(NIGHT);
    wall(new Material(0xff000000, null, 0xff0000, null, Material.Alpha.OPAQUE, 0, false));
    exposure = 4;
    // The peak of 4 becomes 0.9834, and 0.3115 of it is mixed into the other channels.
    assertThat(TestImages.difference(draw(Shading.PBR).argb(50, 50), 0xfd9696)).isLessThan(2);
  }

  @ParameterizedTest
  @CsvSource({"false, 1", "true, 1", "false, -1", "true, -1"})
  void aNormalMapPointsRightAndUpInItsImageWithOrWithoutTangents(boolean tangents, int mirror)
      throws Exception {
    TextureMap bent = new TextureMap(ImageData.of(1, 1, (x, y) -> 0xffc0d0c8), Sampling.DEFAULT, 1);
    MeshPart part =
        quad(material(
                0xffffff,
                new MaterialDetails(0, 1, 1, false, Sampling.DEFAULT, null, bent, null, null)))
            .parts()
            .get(0);
    float[] across = {1, 0, 0, -1, 1, 0, 0, -1, 1, 0, 0, -1, 1, 0, 0, -1};
    add(
        new MeshData(
            List.of(new MeshPart(part, null, tangents ? across : null)), List.of(), List.of()),
        v(0, 0, 0),
        v(mirror, 1, 1));
    assertThat(
            TestImages.difference(
                draw(Shading.NORMALS).argb(50, 50), mirror > 0 ? 0xc1d136 : 0x3ed136))
        .isLessThan(3);
  }

  @Test
  void theViewsShowTheInputs() throws Exception {
    TextureMap half = new TextureMap(ImageData.of(1, 1, (x, y) -> 0xff0080ff), Sampling.DEFAULT, 1);
    wall(
        material(
            0x4080c0,
            new MaterialDetails(1, 0.5f, 1, false, Sampling.DEFAULT, half, null, null, null)));
    assertThat(draw(Shading.BASE_COLOR).argb(50, 50)).isEqualTo(0xff4080c0);
    assertThat(draw(Shading.ROUGHNESS).argb(50, 50)).isEqualTo(0xff404040);
    Picture uvs = draw(Shading.UVS);
    assertThat((uvs.argb(94, 6) >> 16) & 255).isGreaterThan(2 * ((uvs.argb(94, 6) >> 8) & 255));
  }

  @Test
  void aTextureFollowsItsTransformItsSetOfCoordinatesAndItsFilter() throws Exception {
    ImageData halves = ImageData.of(2, 1, (x, y) -> x == 0 ? 0xffff0000 : 0xff0000ff);
    for (int set = 0; set < 2; set++) {
      Sampling sampling =
          new Sampling(
              Sampling.Wrap.REPEAT,
              Sampling.Wrap.REPEAT,
              Sampling.Filter.NEAREST,
              Sampling.Filter.NEAREST,
              null,
              set,
              new Matrix3x2f().translation(0.5f, 0));
      Material material =
          new Material(
              -1,
              halves,
              0,
              null,
              Material.Alpha.OPAQUE,
              0,
              false,
              sampling,
              false,
              true,
              true,
              MATTE);
      MeshPart part =
          new MeshPart(quad(material).parts().get(0), new float[] {1, 0, 0, 0, 1, 1, 0, 1}, null);
      SceneNode node =
          add(new MeshData(List.of(part), List.of(), List.of()), v(0, 0, 0), v(1, 1, 1));
      assertThat(draw(Shading.UNLIT).argb(48, 50)).isEqualTo(set == 0 ? 0xff0000ff : 0xffff0000);
      scene.remove(node);
    }
  }

  @ParameterizedTest
  @CsvSource({"false, false", "true, false", "false, true"})
  void aSunCastsTheShadowOfAMeshOutOfView(boolean orthographic, boolean rightHanded)
      throws Exception {
    int z = rightHanded ? -1 : 1;
    scene.setRightHanded(rightHanded);
    camera = new Camera(v(0, 0, -5 * z), v(0, 0, 0), 90, rightHanded, orthographic);
    scene.setSky(NIGHT);
    wall(material(0xffffff, MATTE));
    add(MeshData.cube(Material.plain(0)), v(-18, 2, -20 * z), v(1, 1, 1));
    SceneNode sun = lamp(new Light(Light.Kind.DIRECTIONAL, 1, 1, 1, 0.5f, 0), v(0, 0, 0));
    sun.setTransform(v(0, 0, 0), v(0, rightHanded ? 135 : 45, 0), v(1, 1, 1));
    Picture picture = draw(Shading.PBR);
    assertThat(picture.argb(70, 30)).isEqualTo(0xff000000);
    for (int x = 2; x < 98; x++) {
      assertThat(light(picture.argb(x, 70))).isCloseTo(0.5 * Math.sqrt(0.5), within(0.015));
    }
  }

  @Test
  void aLampShinesOutOfItsOwnMeshAndAShadowFollowsWhatCastsIt() throws Exception {
    scene.setSky(NIGHT);
    wall(material(0xffffff, MATTE));
    lamp(new Light(Light.Kind.POINT, 1, 1, 1, 0.5f, 0), v(3, 0, -2))
        .setLook(new Look.Mesh(MeshData.cube(Material.plain(0)), null, 0.2));
    SceneNode box = add(MeshData.cube(Material.plain(0)), v(1, 0, -1), v(0.4, 0.4, 0.4));
    assertThat(draw(Shading.PBR).argb(40, 50)).isEqualTo(0xff000000);
    box.setTransform(v(1, 3, -1), v(0, 0, 0), v(0.4, 0.4, 0.4));
    assertThat(light(40, 50)).isCloseTo(0.5 * 2 / Math.hypot(4, 2), within(0.015));
  }

  @ParameterizedTest
  @EnumSource(names = {"LIT", "PBR"})
  void hundredsOfLightsShineAtOnce(Shading shading) throws Exception {
    scene.setSky(NIGHT);
    wall(material(0xffffff, MATTE));
    for (int i = 0; i < 400; i++) {
      lamp(
          new Light(
              i % 2 == 0 ? Light.Kind.POINT : Light.Kind.SPOT,
              1,
              0,
              0,
              1,
              0.25f,
              Light.Attenuation.NONE,
              new Light.Cone(20, 40, 0)),
          v(i % 20 * 0.5 - 4.75, i / 20 * 0.5 - 4.75, -0.05));
    }
    Picture picture = draw(shading);
    for (int i = 0; i < 400; i++) {
      assertThat((picture.argb(i % 20 * 5 + 2, i / 20 * 5 + 2) >> 16) & 255).isGreaterThan(200);
      assertThat((picture.argb(i % 20 * 5, i / 20 * 5) >> 16) & 255).isLessThan(110);
    }
  }

  @Test
  void aMeshsOwnSpotLightFadesWithTheSquareOfTheDistanceWithinItsCone() throws Exception {
    scene.setSky(NIGHT);
    MeshLight spot =
        new MeshLight(v(0, 0, -2), v(0, 0, 1), v(2 * Math.PI, 2 * Math.PI, 2 * Math.PI), 0, 30, 40);
    add(quad(material(0xffffff, MATTE)).with(List.of(spot), List.of()), v(0, 0, 0), v(1, 1, 1));
    assertThat(light(50, 50)).isCloseTo(0.5, within(0.02));
    assertThat(light(60, 50)).isCloseTo(0.5 * Math.pow(2 / Math.hypot(1.05, 2), 3), within(0.02));
    assertThat(draw(Shading.PBR).argb(68, 50)).isEqualTo(0xff000000);
    assertThat(scene.frame(FRONT, options(Shading.LIT)).lights()).isEmpty();
  }

  @Test
  void aFrameAtRestGetsTheShadowsThatItsDraftLacks() throws Exception {
    scene.setSky(NIGHT);
    wall(material(0xffffff, MATTE));
    lamp(new Light(Light.Kind.POINT, 1, 1, 1, 1, 0), v(3, 0, -2));
    add(MeshData.cube(Material.plain(0)), v(1, 0, -1), v(0.4, 0.4, 0.4));
    CompletableFuture<Picture> shadowed = new CompletableFuture<>();
    renderer.submit(
        scene.frame(FRONT, options(Shading.PBR)),
        picture -> {
          if (picture.argb(40, 50) == 0xff000000) {
            shadowed.complete(picture);
          }
        },
        reason -> shadowed.completeExceptionally(new AssertionError(reason)));
    assertThat(shadowed.get(60, TimeUnit.SECONDS).argb(40, 20) & 255).isGreaterThan(100);
  }

  private double light(int x, int y) throws RenderException {
    return light(draw(Shading.PBR).argb(x, y));
  }

  /** The light of a grey pixel. In the middle of its range, the tone curve only subtracts 0.04. */
  private static double light(int argb) {
    return Radiance.linear((argb & 255) / 255.0) + 0.04;
  }

  private Picture draw(Shading shading) throws RenderException {
    return renderer.draw(scene.frame(camera, options(shading)));
  }

  private FrameOptions options(Shading shading) {
    return new FrameOptions(100, 100, shading, false, false, 1, 1, 0, exposure);
  }

  private SceneNode wall(Material material) {
    return add(quad(material), v(0, 0, 0), v(1, 1, 1));
  }

  private SceneNode add(MeshData mesh, Vector3d position, Vector3d scale) {
    SceneNode node = scene.add(scene.root(), "mesh");
    node.setLook(new Look.Mesh(mesh, null, 1));
    node.setTransform(position, v(0, 0, 0), scale);
    return node;
  }

  private SceneNode lamp(Light light, Vector3d position) {
    SceneNode node = scene.add(scene.root(), "lamp");
    node.setLight(light);
    node.setTransform(position, v(0, 0, 0), v(1, 1, 1));
    return node;
  }

  private static MeshData quad(Material material) {
    FloatBuffer vertices = FloatBuffer.allocate(4 * MeshPart.STRIDE);
    for (int corner = 0; corner < 4; corner++) {
      int across = corner & 1;
      int down = corner >> 1;
      vertices.put(
          new float[] {10 * across - 5, 5 - 10 * down, 0, 0, 0, -1, across, down, 1, 1, 1, 1});
    }
    return new MeshData(
        List.of(new MeshPart(vertices.array(), new int[] {0, 1, 2, 2, 1, 3}, material)),
        List.of(),
        List.of());
  }

  private static Material material(int rgb, MaterialDetails details) {
    return new Material(
        0xff000000 | rgb,
        null,
        0,
        null,
        Material.Alpha.OPAQUE,
        0,
        false,
        Sampling.DEFAULT,
        false,
        true,
        true,
        details);
  }

  private static SkyData sky(float light) {
    return SkyData.of(
        new ImageData(1, 1, new int[1]).withRadiance((x, y) -> new Vector3f(light)),
        SkyLayout.REPEAT);
  }

  private static Vector3d v(double x, double y, double z) {
    return new Vector3d(x, y, z);
  }

  @Test
  void aCornerGetsLessOfTheSkyThanAnOpenWall() throws Exception {
    scene.setSky(OVERCAST);
    wall(material(0x808080, MATTE));
    double open = light(48, 50);
    add(MeshData.cube(Material.plain(0)), v(2, 0, -1), v(4, 4, 2));
    assertThat(light(48, 50)).isBetween(0.5 * open, 0.85 * open);
    assertThat(light(5, 50)).isCloseTo(open, within(0.003));
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "1, 0.3"})
  void aDraftHasNearlyTheColoursOfTheFullFrame(float metal, float roughness) throws Exception {
    wall(material(0xc08040, MaterialDetails.of(metal, roughness, Sampling.DEFAULT)));
    int full = draw(Shading.PBR).argb(50, 50);
    CompletableFuture<Picture> draft = new CompletableFuture<>();
    renderer.submit(
        scene.frame(FRONT, options(Shading.PBR)),
        draft::complete,
        reason -> draft.completeExceptionally(new AssertionError(reason)));
    assertThat(TestImages.difference(draft.get(60, TimeUnit.SECONDS).argb(50, 50), full))
        .isLessThan(10);
  }

  @Test
  void aSunStraightBehindAWallLeavesItsOtherLightInAnOrthographicView() throws Exception {
    camera = new Camera(v(0, 0, -5), v(0, 0, 0), 90, false, true);
    scene.setSky(OVERCAST);
    MeshLight sun = new MeshLight(null, v(0, 0, -1), v(1, 1, 1), 0, 0, 0);
    add(quad(material(0xffffff, MATTE)).with(List.of(sun), List.of()), v(0, 0, 0), v(1, 1, 1));
    assertThat(light(50, 50)).isCloseTo(0.5, within(0.01));
  }

  @Test
  void anOrthographicViewOfADeepSceneKeepsSharpShadowsAtItsTarget() throws Exception {
    camera = new Camera(v(0, 0, -5), v(0, 0, 0), 30, false, true);
    scene.setSky(NIGHT);
    wall(material(0xffffff, MATTE));
    add(MeshData.cube(Material.plain(0)), v(0, 0, 140), v(300, 300, 1));
    add(MeshData.cube(Material.plain(0)), v(-1, 0, -1), v(0.1, 0.1, 0.1));
    lamp(new Light(Light.Kind.DIRECTIONAL, 1, 1, 1, 0.5f, 0), v(0, 0, 0))
        .setTransform(v(0, 0, 0), v(0, 45, 0), v(1, 1, 1));
    assertThat(draw(Shading.PBR).argb(50, 50)).isEqualTo(0xff000000);
    assertThat(light(50, 45)).isCloseTo(0.5 * Math.sqrt(0.5), within(0.015));
  }

  @Test
  void aTranslucentSurfaceLetsThroughItsShareOfTheLight() throws Exception {
    scene.setSky(NIGHT);
    wall(new Material(0xff000000, null, 0xe0e0e0, null, Material.Alpha.OPAQUE, 0, false));
    float open = Radiance.linear((draw(Shading.PBR).argb(50, 50) & 255) / 255.0);
    add(
        quad(new Material(0x80000000, null, 0, null, Material.Alpha.BLEND, 0, false)),
        v(0, 0, -1),
        v(1, 1, 1));
    assertThat(Radiance.linear((draw(Shading.PBR).argb(50, 50) & 255) / 255.0))
        .isCloseTo(open / 2, within(0.01f));
    wall(new Material(0x80000000, null, 0xe0e0e0, null, Material.Alpha.BLEND, 0, false))
        .setTransform(v(0, 0, -2), v(0, 0, 0), v(1, 1, 1));
    assertThat(Radiance.linear((draw(Shading.PBR).argb(50, 50) & 255) / 255.0))
        .isCloseTo(0.75f * open, within(0.01f));
  }
}
