package org.orrery.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.asset.image.TestImages;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.store.AssetStore;
import org.orrery.decode.NativeDecoder;
import org.orrery.scene.Camera;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.Look;
import org.orrery.scene.Scene;
import org.orrery.scene.SceneNode;
import org.orrery.scene.Shading;

/** Compares a scene with the pictures that Irrlicht 1.8.5 drew of it. */
class IrrlichtPicturesTest {
  private static final Path REFERENCE = Path.of("src/test/resources/reference");
  private static final FrameOptions UNLIT =
      new FrameOptions(640, 480, Shading.UNLIT, false, false, 1, 1, 0);

  /** The right-handed scene is the left-handed one with Z negated, so it must look the same. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void allFourMatchInEitherHandedness(boolean rightHanded) throws Exception {
    Scene scene = axes(rightHanded);
    List<String> shots = Files.readAllLines(REFERENCE.resolve("shots.tsv"));
    assertThat(shots).hasSize(5);
    try (Renderer renderer = new Renderer(true)) {
      for (String shot : shots.subList(1, 5)) {
        String[] cells = shot.split("\t");
        Camera camera =
            new Camera(
                point(cells[1], rightHanded),
                point(cells[2], rightHanded),
                Double.parseDouble(cells[3]),
                rightHanded);
        Picture picture = renderer.draw(scene.frame(camera, UNLIT));
        BufferedImage expected = ImageIO.read(REFERENCE.resolve(cells[0]).toFile());
        long differing =
            IntStream.range(0, 640 * 480)
                .map(
                    i ->
                        TestImages.difference(
                            picture.argb(i % 640, i / 640), expected.getRGB(i % 640, i / 640)))
                .filter(difference -> difference > 64)
                .count();
        assertThat(differing / (640.0 * 480)).as(cells[0]).isLessThanOrEqualTo(0.03);
      }
    }
  }

  private static Scene axes(boolean rightHanded) {
    Path folder = REFERENCE.resolve("axes");
    AssetLocator locator = new AssetLocator(folder, List.of());
    try (AssetStore store = new AssetStore(new NativeDecoder(), locator, Runnable::run)) {
      Scene scene = new Scene();
      scene.setRightHanded(rightHanded);
      scene.setSky(TestImages.ready(store, () -> store.sky(folder.resolve("sky_ft.png"), null)));
      MeshData mesh = TestImages.ready(store, () -> store.mesh(folder.resolve("f.obj")));
      SceneNode node = scene.root();
      for (String transform :
          List.of("-4,-2,0 0,0,0 1,1,1", "6,0,1 20,45,10 1,1,1", "0,6,0 0,30,-70 0.5,0.8,0.5")) {
        String[] parts = transform.split(" ");
        node = scene.add(node, transform);
        node.setLook(new Look.Mesh(mesh, null, 1));
        node.setTransform(
            point(parts[0], rightHanded),
            point(parts[1], rightHanded).mul(rightHanded ? -1 : 1),
            point(parts[2], false));
      }
      return scene;
    }
  }

  private static Vector3d point(String text, boolean negateZ) {
    double[] numbers = Stream.of(text.split(",")).mapToDouble(Double::parseDouble).toArray();
    return new Vector3d(numbers).mul(1, 1, negateZ ? -1 : 1);
  }
}
