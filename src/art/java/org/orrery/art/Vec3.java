package org.orrery.art;

import java.util.Random;

/** A point or a direction. */
record Vec3(double x, double y, double z) {
  static final Vec3 ZERO = new Vec3(0, 0, 0);

  /** The direction at (u, v) of a panorama: +Z in the centre, +X to its right, +Y at v = 0. */
  static Vec3 onPanorama(double u, double v) {
    double longitude = (u - 0.5) * 2 * Math.PI;
    double radius = Math.sin(v * Math.PI);
    return new Vec3(
        radius * Math.sin(longitude), Math.cos(v * Math.PI), radius * Math.cos(longitude));
  }

  /** A direction drawn evenly from the whole sphere. */
  static Vec3 randomDirection(Random random) {
    return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).unit();
  }

  Vec3 plus(Vec3 other) {
    return new Vec3(x + other.x, y + other.y, z + other.z);
  }

  Vec3 minus(Vec3 other) {
    return new Vec3(x - other.x, y - other.y, z - other.z);
  }

  Vec3 times(double factor) {
    return new Vec3(x * factor, y * factor, z * factor);
  }

  Vec3 times(double alongX, double alongY, double alongZ) {
    return new Vec3(x * alongX, y * alongY, z * alongZ);
  }

  double dot(Vec3 other) {
    return x * other.x + y * other.y + z * other.z;
  }

  Vec3 cross(Vec3 other) {
    return new Vec3(
        y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  double length() {
    return Math.sqrt(dot(this));
  }

  Vec3 unit() {
    return times(1 / length());
  }

  Vec3 turnedAboutY(double degrees) {
    double sin = Math.sin(Math.toRadians(degrees));
    double cos = Math.cos(Math.toRadians(degrees));
    return new Vec3(x * cos + z * sin, y, z * cos - x * sin);
  }
}
