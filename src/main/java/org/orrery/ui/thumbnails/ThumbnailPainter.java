package org.orrery.ui.thumbnails;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.store.Asset;
import org.orrery.asset.store.AssetStore;
import org.orrery.render.Picture;
import org.orrery.render.RenderException;
import org.orrery.render.Renderer;
import org.orrery.scene.Camera;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.Look;
import org.orrery.scene.Scene;
import org.orrery.scene.Shading;
import org.orrery.storage.AtomicFile;

/**
 * Renders thumbnails, and caches them on disk for the next run. Its methods block, and must be
 * called on one thread.
 */
final class ThumbnailPainter implements AutoCloseable {
  static final int WIDTH = 176;
  static final int HEIGHT = 128;

  private static final int BACKGROUND = 0x2A303C;
  private static final int MAX_CACHED = 4000;

  private final AssetStore assets;
  private final Path cache;
  private final Supplier<Renderer> renderers;
  private @Nullable Renderer renderer;

  /**
   * Takes a separate renderer, because sharing the viewport's would make each evict the other's
   * meshes.
   */
  ThumbnailPainter(AssetStore assets, Path cache, Supplier<Renderer> renderers) {
    this.assets = assets;
    this.cache = cache;
    this.renderers = renderers;
  }

  /** The picture from an earlier run, which may be out of date. */
  @Nullable BufferedImage readCached(ThumbnailSubject subject) {
    try {
      return ImageIO.read(
          new MemoryCacheImageInputStream(
              new ByteArrayInputStream(Files.readAllBytes(fileOf(subject)))));
    } catch (IOException | RuntimeException unusable) {
      return null;
    }
  }

  /** Renders a new picture, or returns null if the asset cannot be shown. */
  @Nullable BufferedImage paint(ThumbnailSubject subject) {
    BufferedImage picture = subject.isMesh() ? mesh(subject) : image(subject);
    try {
      if (picture == null) {
        Files.deleteIfExists(fileOf(subject));
      } else {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(picture, "png", png);
        AtomicFile.write(fileOf(subject), png.toByteArray());
      }
      return picture;
    } catch (IOException unwritable) {
      return picture;
    }
  }

  /** Deletes the oldest cached pictures beyond the limit. */
  void trim() {
    File[] files = requireNonNullElse(cache.toFile().listFiles(), new File[0]);
    Map<File, Long> times =
        Arrays.stream(files).collect(Collectors.toMap(file -> file, File::lastModified));
    times.entrySet().stream()
        .sorted(Map.Entry.<File, Long>comparingByValue().reversed())
        .skip(MAX_CACHED)
        .forEach(old -> old.getKey().delete());
  }

  private Path fileOf(ThumbnailSubject subject) {
    return cache.resolve(UUID.nameUUIDFromBytes(subject.toString().getBytes(UTF_8)) + ".png");
  }

  private <T> @Nullable T await(Supplier<Asset<T>> ask) {
    Asset<T> asset = ask.get();
    while (asset instanceof Asset.Loading && !Thread.currentThread().isInterrupted()) {
      assets.awaitIdle();
      asset = ask.get();
    }
    return asset instanceof Asset.Ready<T> ready ? ready.data() : null;
  }

  private @Nullable BufferedImage image(ThumbnailSubject subject) {
    ImageData small = await(() -> assets.thumbnail(subject.file()));
    return small == null ? null : copy(small.width(), small.height(), small::argb);
  }

  private @Nullable BufferedImage mesh(ThumbnailSubject subject) {
    MeshData mesh = await(() -> assets.mesh(subject.file()));
    Path texture = subject.texture();
    if (mesh == null) {
      return null;
    }
    Scene scene = new Scene();
    scene
        .add(scene.root(), subject)
        .setLook(
            new Look.Mesh(mesh, texture == null ? null : await(() -> assets.image(texture)), 1));
    FrameOptions options =
        new FrameOptions(WIDTH, HEIGHT, Shading.LIT, false, false, 1, 1, BACKGROUND);
    Camera camera = scene.framing(Camera.initial(false), List.of(scene.root()), options.aspect());
    if (renderer == null) {
      renderer = renderers.get();
    }
    try {
      Picture picture = renderer.draw(scene.frame(camera, options));
      BufferedImage copy = copy(WIDTH, HEIGHT, picture::argb);
      picture.release();
      return copy;
    } catch (RenderException noOpenGl) {
      return null;
    }
  }

  private static BufferedImage copy(int width, int height, IntBinaryOperator argb) {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    for (int i = 0; i < width * height; i++) {
      image.setRGB(i % width, i / width, argb.applyAsInt(i % width, i / width));
    }
    return image;
  }

  @Override
  public void close() {
    if (renderer != null) {
      renderer.close();
    }
  }
}
