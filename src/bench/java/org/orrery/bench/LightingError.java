package org.orrery.bench;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.joml.Vector3d;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.store.Asset;
import org.orrery.asset.store.AssetStore;
import org.orrery.decode.NativeDecoder;
import org.orrery.render.Picture;
import org.orrery.render.Renderer;
import org.orrery.scene.Camera;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.Look;
import org.orrery.scene.Scene;
import org.orrery.scene.Shading;

/** Measures how far physically based shading is from path-traced pictures. */
public final class LightingError {
  private LightingError() {}

  /** Takes a folder with shots.tsv, its pictures and its meshes, and the sky that lights them. */
  public static void main(String[] arguments) throws Exception {
    Path folder = Path.of(arguments[0]).toAbsolutePath();
    List<String> shots = Files.readAllLines(folder.resolve("shots.tsv"));
    try (Renderer renderer = new Renderer();
        AssetStore store =
            new AssetStore(
                new NativeDecoder(), new AssetLocator(folder, List.of()), Runnable::run)) {
      for (String shot : shots.subList(1, shots.size())) {
        String[] cells = shot.split("\t");
        Scene scene = new Scene();
        scene.setSky(loaded(store, () -> store.sky(Path.of(arguments[1]).toAbsolutePath(), null)));
        scene
            .add(scene.root(), shot)
            .setLook(
                new Look.Mesh(loaded(store, () -> store.mesh(folder.resolve(cells[1]))), null, 1));
        BufferedImage traced = ImageIO.read(folder.resolve(cells[0]).toFile());
        Camera camera =
            new Camera(point(cells[2]), point(cells[3]), Double.parseDouble(cells[4]), false);
        FrameOptions options =
            new FrameOptions(
                traced.getWidth(), traced.getHeight(), Shading.PBR, false, false, 1, 1, 0);
        System.out.printf(
            Locale.ROOT,
            "%s %.1f%n",
            cells[0],
            error(traced, renderer.draw(scene.frame(camera, options))));
      }
    }
  }

  /** Asks for an asset, and waits until it is decoded. */
  private static <T> T loaded(AssetStore store, Supplier<Asset<T>> request) {
    Asset<T> asset = request.get();
    while (asset instanceof Asset.Loading) {
      store.awaitIdle();
      asset = request.get();
    }
    if (asset instanceof Asset.Ready<T> ready) {
      return ready.data();
    }
    throw new IllegalStateException(asset.toString());
  }

  /** The mean difference of red, green and blue over the pixels that the mesh covers fully. */
  private static double error(BufferedImage traced, Picture drawn) {
    IntSummaryStatistics differences = new IntSummaryStatistics();
    for (int y = 0; y < traced.getHeight(); y++) {
      for (int x = 0; x < traced.getWidth(); x++) {
        int expected = traced.getRGB(x, y);
        for (int shift = 0; shift < 24 && expected >>> 24 == 255; shift += 8) {
          differences.accept(
              Math.abs((expected >> shift & 255) - (drawn.argb(x, y) >> shift & 255)));
        }
      }
    }
    return differences.getAverage();
  }

  private static Vector3d point(String text) {
    return new Vector3d(Stream.of(text.split(",")).mapToDouble(Double::parseDouble).toArray());
  }
}
