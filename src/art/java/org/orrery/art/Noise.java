package org.orrery.art;

import java.util.Random;

/** Seeded 3D gradient noise. Sampled on directions, it covers a sphere with no seam or pinch. */
final class Noise {
  private static final int SIZE = 4096;
  private static final Vec3 SECOND_FIELD = new Vec3(17.3, -8.1, 4.7);
  private static final Vec3 THIRD_FIELD = new Vec3(-5.9, 23.4, 11.2);

  private final Vec3[] gradients = new Vec3[SIZE];

  Noise(long seed) {
    Random random = new Random(seed);
    for (int i = 0; i < SIZE; i++) {
      gradients[i] = Vec3.randomDirection(random);
    }
  }

  /** Layers of finer and fainter noise, centred on 0 and mostly within -0.6..0.6. */
  double fractal(Vec3 point, double frequency, int octaves) {
    return fractal(point, frequency, octaves, 0.5);
  }

  /**
   * Layered noise in which each layer has {@code roughness} times the strength of the previous
   * layer.
   */
  double fractal(Vec3 point, double frequency, int octaves, double roughness) {
    double sum = 0;
    double weight = 1;
    double scale = frequency;
    for (int i = 0; i < octaves; i++) {
      sum += weight * layer(point, scale, i);
      weight *= roughness;
      scale *= 2.07;
    }
    return sum;
  }

  /** Thin creases, near 1 on a crest and near 0 between crests. */
  double ridges(Vec3 point, double frequency, int octaves) {
    double sum = 0;
    double weight = 0.45;
    double scale = frequency;
    for (int i = 0; i < octaves; i++) {
      double crest = Math.max(0, 1 - 2.6 * Math.abs(layer(point, scale, i + 9)));
      sum += weight * crest * crest * crest;
      weight *= 0.62;
      scale *= 2.07;
    }
    return sum;
  }

  /** Pushes a point along a smooth random field, which turns blobs into swirls. */
  Vec3 warp(Vec3 point, double frequency, double strength) {
    Vec3 push =
        new Vec3(
            fractal(point, frequency, 3),
            fractal(point.plus(SECOND_FIELD), frequency, 3),
            fractal(point.plus(THIRD_FIELD), frequency, 3));
    return point.plus(push.times(strength));
  }

  // Each octave is shifted, or all their lattices would share a zero at the origin.
  private double layer(Vec3 point, double scale, int octave) {
    double x = point.x() * scale + octave * 7.31 + 0.37;
    double y = point.y() * scale - octave * 3.77 + 0.61;
    double z = point.z() * scale + octave * 5.13 + 0.19;
    int cellX = (int) Math.floor(x);
    int cellY = (int) Math.floor(y);
    int cellZ = (int) Math.floor(z);
    double near = slice(cellX, cellY, cellZ, x - cellX, y - cellY, z - cellZ);
    double far = slice(cellX, cellY, cellZ + 1, x - cellX, y - cellY, z - cellZ - 1);
    return blend(near, far, z - cellZ) * 1.3;
  }

  private double slice(int cellX, int cellY, int cellZ, double x, double y, double z) {
    double low =
        blend(
            corner(cellX, cellY, cellZ, x, y, z), corner(cellX + 1, cellY, cellZ, x - 1, y, z), x);
    double high =
        blend(
            corner(cellX, cellY + 1, cellZ, x, y - 1, z),
            corner(cellX + 1, cellY + 1, cellZ, x - 1, y - 1, z),
            x);
    return blend(low, high, y);
  }

  private double corner(int cellX, int cellY, int cellZ, double x, double y, double z) {
    int hash = cellX * 0x3C6EF35F + cellY * 0x2F0B4C47 + cellZ * 0x5A17B3D9;
    hash = (hash ^ hash >>> 15) * 0x6B43A9B5;
    Vec3 gradient = gradients[hash >>> 16 & SIZE - 1];
    return gradient.x() * x + gradient.y() * y + gradient.z() * z;
  }

  private static double blend(double from, double to, double t) {
    return from + (to - from) * t * t * t * (t * (t * 6 - 15) + 10);
  }
}
