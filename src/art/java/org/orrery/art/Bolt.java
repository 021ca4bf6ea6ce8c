package org.orrery.art;

import java.io.IOException;
import java.nio.file.Path;

/** A sheet of eight frames, four by two, in which a ball of plasma pulses once. */
final class Bolt {
  private static final Noise NOISE = new Noise(47);
  private static final int COLUMNS = 4;
  private static final int ROWS = 2;
  private static final int CELL = 128;

  private Bolt() {}

  static void write(Path folder) throws IOException {
    Pictures.writePng(
        Pictures.translucent(COLUMNS * CELL, ROWS * CELL, Bolt::sheet), folder.resolve("bolt.png"));
  }

  private static int sheet(double u, double v) {
    int frame = (int) (u * COLUMNS) + COLUMNS * (int) (v * ROWS);
    Vec3 offset = new Vec3(2 * (u * COLUMNS % 1) - 1, 2 * (v * ROWS % 1) - 1, 0);
    return plasma(offset, 2 * Math.PI * frame / (COLUMNS * ROWS));
  }

  /** The noise is sampled along a circle, so that the animation loops smoothly. */
  private static int plasma(Vec3 offset, double phase) {
    double radius = offset.length();
    double size = 1 + 0.17 * Math.sin(phase);
    Vec3 drift = new Vec3(0.3, 0.16 * Math.cos(phase), 0.16 * Math.sin(phase));
    Vec3 point = offset.unit().times(0.55 + 0.45 * radius).plus(drift);
    double arcs =
        Curves.bell(NOISE.fractal(point, 1.7, 3), 0.09) * Curves.bell(radius, 0.58 * size);
    double flames = 1 + 0.25 * NOISE.fractal(offset.plus(drift), 3, 2);
    double core = Curves.bell(radius, 0.25 * size);
    double heat = 0.75 * core + 0.62 * Curves.bell(radius, 0.52 * size * flames) + 0.6 * arcs;
    return Rgb.ramp(heat, 0x3A3CFF, 0x2490FF, 0x62E8FF, 0xFFFFFF)
        .argb(Curves.clamp(1.4 * heat) * Curves.step(0.97, 0.7, radius));
  }
}
