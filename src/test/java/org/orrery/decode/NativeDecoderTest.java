package org.orrery.decode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.asset.FailureKind;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.TestImages;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.mesh.AnimationClip;
import org.orrery.asset.mesh.Material;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.store.Asset;
import org.orrery.asset.store.AssetStore;

class NativeDecoderTest {
  private static final Path CORPUS = Path.of("../shared/corpus");
  private static final String TRIANGLE =
      "v 0 0 0\nv 2 0 0\nv 0 3 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n";

  @TempDir Path folder;
  private AssetLocator locator;
  private AssetStore store;

  @BeforeEach
  void open() {
    locator = new AssetLocator(folder, List.of());
    store = new AssetStore(new NativeDecoder(), locator, Runnable::run);
  }

  @AfterEach
  void close() {
    store.close();
  }

  @Test
  void anImageKeepsItsChannelsAndRows() throws IOException {
    int[] pixels = {0xff102030, 0x80405060, 0xffff0000, 0xff0000ff};
    Path file = TestImages.write(folder.resolve("a.png"), new ImageData(2, 2, pixels));
    assertThat(TestImages.ready(store, () -> store.image(file)).pixels())
        .isEqualTo(IntBuffer.wrap(pixels));
  }

  @Test
  void anImageOverTheLimitIsRefusedByItsHeader() throws IOException {
    Path file = TestImages.write(folder.resolve("a.png"), TestImages.flat(16_385, 1, 0));
    assertThat(TestImages.settled(store, () -> store.image(file)))
        .isEqualTo(
            new Asset.Failed<>(
                FailureKind.OVER_LIMIT,
                "the image is 16385 by 1 pixels, and the limit is 16,384 a side"));
  }

  @Test
  void anObjHasXNegatedAndGetsNormalsOnItsFront() throws IOException {
    MeshData mesh = mesh(Files.writeString(folder.resolve("a.obj"), TRIANGLE));

    assertThat(mesh.triangles()).isEqualTo(1);
    assertThat(mesh.bounds().min().distance(-2, 0, 0)).isZero();
    assertThat(mesh.bounds().max().distance(0, 3, 0)).isZero();
    MeshPart part = mesh.parts().get(0);
    Vector3d a = part.corner(0, 0, new Vector3d());
    Vector3d b = part.corner(0, 1, new Vector3d()).sub(a);
    assertThat(b.cross(part.corner(0, 2, new Vector3d()).sub(a)).z).isEqualTo(6);
    assertThat(part.vertices().get(5)).isEqualTo(1);
  }

  @Test
  void aMaterialGivesColourGlowAndOpacityAndIsWatchedForChanges() throws IOException {
    Path file = painted("Kd 1 0 0.2\nKe 0 1 0\nd 0.6");
    assertThat(mesh(file).parts().get(0).material())
        .isEqualTo(
            new Material(0x99ff0033, null, 0x00ff00, null, Material.Alpha.BLEND, 0.5f, false));

    Files.writeString(folder.resolve("a.mtl"), "newmtl paint\n");
    assertThat(store.refresh()).containsExactly(file);
  }

  @Test
  void aTextureIsMissingUntilAFileWithItsTailAppears() throws IOException {
    Path file = painted("map_Kd art/Hull.png");
    assertThat(mesh(file).missingTextures()).containsExactly("art/Hull.png");

    TestImages.write(folder.resolve("textures/hull.png"), TestImages.flat(2, 2, 0x445566));
    locator.rescan();

    assertThat(store.refresh()).containsExactly(file);
    assertThat(mesh(file).missingTextures()).isEmpty();
    assertThat(mesh(file).parts().get(0).material().texture().argb(0, 0)).isEqualTo(0xff445566);
  }

  @ParameterizedTest
  @CsvSource({"Kd 1 0 0, ffff0000", "Ns 1, ffffffff", "Kd 0 0 0, ffffffff"})
  void aStatedColourTintsTheTextureOfAnObj(String line, String argb) throws IOException {
    Material material = mesh(painted(line + "\nmap_Kd a.png")).parts().get(0).material();
    assertThat(Integer.toHexString(material.argb())).isEqualTo(argb);
  }

  @Test
  void aFileThatIsNoMeshIsUnreadable() throws IOException {
    Path file = Files.writeString(folder.resolve("a.glb"), "not a mesh at all");
    assertThat(TestImages.settled(store, () -> store.mesh(file)))
        .isInstanceOfSatisfying(
            Asset.Failed.class,
            failed -> assertThat(failed.reason()).startsWith("it is not a valid .glb file"));
  }

  @Test
  void anImportThatOutlastsItsTimeIsGivenUp() throws IOException {
    Path file = Files.writeString(folder.resolve("a.obj"), TRIANGLE);
    try (AssetStore hasty =
        new AssetStore(new NativeDecoder(Duration.ZERO), locator, Runnable::run)) {
      assertThat(TestImages.settled(hasty, () -> hasty.mesh(file)))
          .isEqualTo(
              new Asset.Failed<>(FailureKind.UNREADABLE, "reading it took more than 0 seconds"));
    }
  }

  @Test
  void aMeshThatCrashesAssimpLeavesNoTraceAndTheNextStillLoads() throws IOException {
    Path damaged = corpus("damaged/cube.x");
    assertThat(TestImages.settled(store, () -> store.mesh(damaged)))
        .isInstanceOfSatisfying(
            Asset.Failed.class,
            failed -> assertThat(failed.kind()).isEqualTo(FailureKind.UNREADABLE));
    assertThat(mesh(Files.writeString(folder.resolve("a.obj"), TRIANGLE)).triangles()).isEqualTo(1);
    assertThat(Path.of("").toAbsolutePath()).isDirectoryNotContaining("glob:**/hs_err*");
  }

  @Test
  void realMeshesSitWhereIrrlichtPutsThem() throws IOException {
    List<String> rows = Files.readAllLines(corpus("irrlicht-mesh-bounds.tsv"));
    for (String row : rows.subList(1, rows.size())) {
      String[] cells = row.split("[\t ]");
      MeshData mesh = mesh(corpus(cells[0]));
      assertThat(mesh.triangles()).as(row).isEqualTo(Integer.parseInt(cells[1]));
      for (int i = 0; i < 6; i++) {
        double actual = (i < 3 ? mesh.bounds().min() : mesh.bounds().max()).get(i % 3);
        assertThat(actual).as(row).isCloseTo(Double.parseDouble(cells[2 + i]), within(0.01));
      }
    }
  }

  @Test
  void realMeshesHaveTheirClipsAndEmbeddedTextures() {
    MeshData fox = mesh(corpus("meshes/khronos/Models/Fox/glTF-Binary/Fox.glb"));
    assertThat(fox.clips()).map(AnimationClip::name).containsExactly("Survey", "Walk", "Run");
    assertThat(fox.parts().get(0).material().texture().width()).isEqualTo(1024);
    assertThat(mesh(corpus("meshes/irrlicht/media/ninja.b3d")).clips())
        .map(AnimationClip::frames)
        .containsExactly(300);
    assertThat(mesh(corpus("meshes/assimp/test/models/MD2/sydney.md2")).clips())
        .startsWith(new AnimationClip("stand", 0, 40, 10), new AnimationClip("run", 40, 6, 10))
        .endsWith(new AnimationClip("death", 178, 20, 10));
  }

  private Path painted(String material) throws IOException {
    Files.writeString(folder.resolve("a.mtl"), "newmtl paint\n" + material + "\n");
    return Files.writeString(folder.resolve("a.obj"), "mtllib a.mtl\nusemtl paint\n" + TRIANGLE);
  }

  private MeshData mesh(Path file) {
    return TestImages.ready(store, () -> store.mesh(file));
  }

  private static Path corpus(String path) {
    assumeTrue(Files.isDirectory(CORPUS), "The corpus of real files is absent");
    return CORPUS.resolve(path);
  }
}
