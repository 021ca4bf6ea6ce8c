package org.orrery.art;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;

/** The flat textures: hull plating, solar cells, planetary rings and the suns' coronas. */
final class FlatTextures {
  private static final Noise NOISE = new Noise(31);
  private static final int HULL_SIZE = 512;

  private FlatTextures() {}

  static void write(Path folder) throws IOException {
    BufferedImage hull = hull();
    Pictures.writePng(hull, folder.resolve("hull.png"));
    HullMaps.write(hull, folder);
    Pictures.writePng(
        Pictures.opaque(128, 128, FlatTextures::solarCells), folder.resolve("solar_cells.png"));
    Pictures.writePng(Pictures.translucent(512, 8, (u, v) -> ring(u)), folder.resolve("ring.png"));
    Pictures.writePng(corona(0xFF5A1E, 0xFF9A38, 0xFFE6A0), folder.resolve("corona.png"));
    Pictures.writePng(corona(0x3C6EFF, 0x78B8FF, 0xE4F4FF), folder.resolve("corona_blue.png"));
  }

  /** Pale plating that tiles; each material tints it. */
  private static BufferedImage hull() {
    BufferedImage image = new BufferedImage(HULL_SIZE, HULL_SIZE, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    plate(graphics, new Random(5), 0, 0, HULL_SIZE, HULL_SIZE);
    graphics.dispose();
    return image;
  }

  private static void plate(
      Graphics2D graphics, Random random, int x, int y, int width, int height) {
    int longest = Math.max(width, height);
    if (longest > 128 || (longest > 48 && random.nextInt(3) > 0)) {
      int cut = longest * (3 + random.nextInt(3)) / 8;
      if (width >= height) {
        plate(graphics, random, x, y, cut, height);
        plate(graphics, random, x + cut, y, width - cut, height);
      } else {
        plate(graphics, random, x, y, width, cut);
        plate(graphics, random, x, y + cut, width, height - cut);
      }
      return;
    }
    int shade = 218 + random.nextInt(34);
    graphics.setColor(grey(160));
    graphics.fillRect(x, y, width, height);
    graphics.setColor(grey(shade));
    graphics.fillRect(x + 1, y + 1, width - 2, height - 2);
    graphics.setColor(grey(shade - 55));
    if (random.nextInt(9) == 0) {
      for (int slat = 7; slat < height - 8; slat += 6) {
        graphics.fillRect(x + 7, y + slat, width - 14, 2);
      }
    } else {
      graphics.fillRect(x + 4, y + 4, 2, 2);
      graphics.fillRect(x + width - 6, y + height - 6, 2, 2);
    }
  }

  private static Color grey(int shade) {
    return new Color(shade, shade, shade);
  }

  private static int solarCells(double u, double v) {
    boolean wire = u * 8 % 1 < 0.08 || v * 8 % 1 < 0.08;
    double sheen = NOISE.fractal(new Vec3(Math.floor(u * 8), Math.floor(v * 8), 0), 0.7, 1);
    return (wire ? Rgb.of(0x8FA6CC) : Rgb.of(0x24489C).times(1 + 0.4 * sheen)).argb(1);
  }

  /** {@code across} runs from the ring's inner edge to its outer. */
  private static int ring(double across) {
    double grooves = NOISE.fractal(new Vec3(across, 0, 0), 9, 5, 0.7);
    double edges = Curves.step(0, 0.16, across) * Curves.step(1, 0.95, across);
    double gaps = (1 - Curves.bell(across - 0.64, 0.03)) * (1 - Curves.bell(across - 0.88, 0.01));
    return Rgb.ramp(0.55 + grooves * 0.7, 0x9C7C5E, 0xD8C09C, 0xF8EEDA)
        .argb(edges * gaps * Curves.clamp(0.78 + grooves * 0.45));
  }

  /** A glow for a sun whose disc covers the middle third of the picture. */
  private static BufferedImage corona(int... colours) {
    return Pictures.translucent(
        256,
        256,
        (u, v) -> {
          Vec3 offset = new Vec3(2 * u - 1, 2 * v - 1, 0);
          double height = Math.max(0, offset.length() - 1 / 3.0);
          double rays = 1 + 0.3 * NOISE.fractal(offset.unit(), 3.5, 3);
          double glow = 0.4 * Math.exp(-height * 18) + 0.6 * Math.exp(-height * 4.5 / rays);
          return Rgb.ramp(glow, colours).argb(glow * Curves.step(1, 0.6, offset.length()));
        });
  }
}
