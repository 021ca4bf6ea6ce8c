package org.orrery.art;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.plugins.jpeg.JPEGImageWriteParam;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Paints images a pixel at a time, and writes them. */
final class Pictures {
  /** Gives the ARGB pixel at (u, v), both 0..1 from the top left. Called from several threads. */
  interface Shader {
    int at(double u, double v);
  }

  private Pictures() {}

  static BufferedImage opaque(int width, int height, Shader shader) {
    return paint(new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB), shader);
  }

  static BufferedImage translucent(int width, int height, Shader shader) {
    return paint(new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB), shader);
  }

  /** A 2:1 panorama of a function from direction to colour. */
  static BufferedImage panorama(int width, Function<Vec3, Rgb> colour) {
    return opaque(width, width / 2, (u, v) -> colour.apply(Vec3.onPanorama(u, v)).argb(1));
  }

  static void writePng(BufferedImage image, Path file) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      ImageIO.write(image, "png", out);
    }
  }

  static void writeJpeg(BufferedImage image, double quality, Path file) throws IOException {
    JPEGImageWriteParam settings = new JPEGImageWriteParam(null);
    settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    settings.setCompressionQuality((float) quality);
    settings.setOptimizeHuffmanTables(true);
    ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
    try (OutputStream out = Files.newOutputStream(file);
        ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
      writer.setOutput(stream);
      writer.write(null, new IIOImage(image, null, null), settings);
    } finally {
      writer.dispose();
    }
  }

  private static BufferedImage paint(BufferedImage image, Shader shader) {
    int width = image.getWidth();
    int height = image.getHeight();
    int[] pixels =
        IntStream.range(0, width * height)
            .parallel()
            .map(i -> shader.at((i % width + 0.5) / width, (i / width + 0.5) / height))
            .toArray();
    image.setRGB(0, 0, width, height, pixels, 0, width);
    return image;
  }
}
