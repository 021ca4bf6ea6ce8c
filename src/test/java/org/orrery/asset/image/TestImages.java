package org.orrery.asset.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import org.orrery.asset.AssetException;
import org.orrery.asset.FailureKind;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.store.Asset;
import org.orrery.asset.store.AssetStore;
import org.orrery.asset.store.Decoder;

/** Pictures for tests, and a decoder for them that needs no native code. */
public final class TestImages implements Decoder {
  @Override
  public ImageData image(byte[] encoded) throws AssetException {
    try {
      BufferedImage image = ImageIO.read(new ByteArrayInputStream(encoded));
      if (image == null) {
        throw new AssetException(FailureKind.UNREADABLE, "it is not an image");
      }
      return ImageData.of(image.getWidth(), image.getHeight(), image::getRGB);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public MeshData mesh(Path file, Companions companions) {
    throw new UnsupportedOperationException("no meshes");
  }

  @Override
  public void close() {}

  public static ImageData flat(int width, int height, int rgb) {
    return ImageData.of(width, height, (x, y) -> 0xff000000 | rgb);
  }

  public static Path write(Path file, ImageData image) throws IOException {
    BufferedImage png =
        new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_INT_ARGB);
    for (int i = 0; i < image.width() * image.height(); i++) {
      int x = i % image.width();
      png.setRGB(x, i / image.width(), image.argb(x, i / image.width()));
    }
    Files.createDirectories(file.getParent());
    ImageIO.write(png, "png", file.toFile());
    return file;
  }

  /** The largest difference between two colours in red, green or blue. */
  public static int difference(int a, int b) {
    return ImageData.difference(a, b);
  }

  /** Requests an asset, waits for the store, and requests the asset again. */
  public static <T> Asset<T> settled(AssetStore store, Supplier<Asset<T>> ask) {
    ask.get();
    store.awaitIdle();
    return ask.get();
  }

  public static <T> T ready(AssetStore store, Supplier<Asset<T>> ask) {
    Asset<T> asset = settled(store, ask);
    assertThat(asset).isInstanceOf(Asset.Ready.class);
    return ((Asset.Ready<T>) asset).data();
  }
}
