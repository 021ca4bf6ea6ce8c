package org.orrery.art;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.IntBinaryOperator;

/** The plating's metal, roughness and normal maps, which follow from the shades of its picture. */
final class HullMaps {
  /** Shades below this are grooves and rivets, and the others are plates. */
  private static final int DARKEST_PLATE = 218;

  private HullMaps() {}

  static void write(BufferedImage hull, Path folder) throws IOException {
    // The grooves and every fifth shade of plate are bare metal. The other plates are painted.
    write(
        hull, folder.resolve("hull_metal.png"), (x, y) -> grey(isBare(shade(hull, x, y)) ? 1 : 0));
    write(
        hull,
        folder.resolve("hull_roughness.png"),
        (x, y) -> {
          int shade = shade(hull, x, y);
          return grey(shade < DARKEST_PLATE ? 0.7 : 0.32 + 0.04 * (shade % 7));
        });
    write(
        hull,
        folder.resolve("hull_normal.png"),
        (x, y) -> {
          Vec3 normal =
              new Vec3(
                      height(hull, x - 1, y) - height(hull, x + 1, y),
                      height(hull, x, y + 1) - height(hull, x, y - 1),
                      1.2)
                  .unit();
          return new Rgb(0.5 + normal.x() / 2, 0.5 + normal.y() / 2, 0.5 + normal.z() / 2).argb(1);
        });
  }

  private static boolean isBare(int shade) {
    return shade < DARKEST_PLATE || shade % 5 == 0;
  }

  private static double height(BufferedImage hull, int x, int y) {
    return shade(hull, x, y) < DARKEST_PLATE ? 0 : 1;
  }

  private static int shade(BufferedImage hull, int x, int y) {
    return hull.getRGB(Math.floorMod(x, hull.getWidth()), Math.floorMod(y, hull.getHeight())) & 255;
  }

  private static int grey(double level) {
    return new Rgb(level, level, level).argb(1);
  }

  private static void write(BufferedImage hull, Path file, IntBinaryOperator pixel)
      throws IOException {
    int side = hull.getWidth();
    Pictures.writePng(
        Pictures.opaque(side, side, (u, v) -> pixel.applyAsInt((int) (u * side), (int) (v * side))),
        file);
  }
}
