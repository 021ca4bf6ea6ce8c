package org.orrery.art;

/** A rotation, as a unit quaternion. */
record Rotation(Vec3 axis, double w) {
  /** Rotates about X, then Z, then Y, by angles in degrees. */
  static Rotation of(Vec3 degrees) {
    return about(new Vec3(0, 1, 0), degrees.y())
        .after(about(new Vec3(0, 0, 1), degrees.z()))
        .after(about(new Vec3(1, 0, 0), degrees.x()));
  }

  Vec3 apply(Vec3 point) {
    Vec3 twice = axis.cross(point).times(2);
    return point.plus(twice.times(w)).plus(axis.cross(twice));
  }

  private Rotation after(Rotation first) {
    return new Rotation(
        first.axis.times(w).plus(axis.times(first.w)).plus(axis.cross(first.axis)),
        w * first.w - axis.dot(first.axis));
  }

  private static Rotation about(Vec3 axis, double degrees) {
    double half = Math.toRadians(degrees) / 2;
    return new Rotation(axis.times(Math.sin(half)), Math.cos(half));
  }
}
