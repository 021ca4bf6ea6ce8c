package org.orrery.art;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** An evening sky of high dynamic range over a plain, to judge materials under. */
final class Daylight {
  private static final int WIDTH = 512;
  private static final Vec3 SUN = new Vec3(-0.75, 0.4, -0.5).unit();
  private static final Noise NOISE = new Noise(73);

  private Daylight() {}

  /** Writes an uncompressed Radiance panorama. */
  static void write(Path file) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    String header = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y " + WIDTH / 2 + " +X " + WIDTH + "\n";
    out.writeBytes(header.getBytes(StandardCharsets.US_ASCII));
    for (int y = 0; y < WIDTH / 2; y++) {
      for (int x = 0; x < WIDTH; x++) {
        Rgb light = light(Vec3.onPanorama((x + 0.5) / WIDTH, (2 * y + 1.0) / WIDTH));
        int exponent =
            1 + Math.getExponent(Math.max(light.red(), Math.max(light.green(), light.blue())));
        Rgb scaled = light.times(Math.scalb(256.0, -exponent));
        out.writeBytes(
            new byte[] {
              (byte) scaled.red(),
              (byte) scaled.green(),
              (byte) scaled.blue(),
              (byte) (exponent + 128)
            });
      }
    }
    Files.write(file, out.toByteArray());
  }

  private static Rgb light(Vec3 direction) {
    double fromSun = direction.minus(SUN).length();
    Vec3 onPlane = direction.times(1, 0, 1).times(1 / (Math.abs(direction.y()) + 0.18));
    Rgb clear =
        new Rgb(0.85, 0.78, 0.7)
            .mix(new Rgb(0.14, 0.28, 0.66), Math.sqrt(Curves.clamp(direction.y())));
    Rgb sky =
        clear
            .mix(
                new Rgb(1.05, 0.95, 0.88),
                0.8 * Curves.step(0.1, 0.55, NOISE.fractal(onPlane, 0.9, 4)))
            .plus(
                new Rgb(1, 0.85, 0.62)
                    .times(900 * Curves.bell(fromSun, 0.028) + 1.2 * Math.exp(-5 * fromSun)));
    Rgb ground =
        new Rgb(0.2, 0.16, 0.11)
            .times(1 + 0.35 * NOISE.fractal(onPlane, 1.5, 3))
            .mix(clear.times(0.6), Curves.bell(direction.y(), 0.07));
    double hills = 0.02 + 0.035 * NOISE.fractal(direction.times(1, 0, 1), 3, 3);
    return ground.mix(sky, Curves.step(hills - 0.008, hills + 0.008, direction.y()));
  }
}
