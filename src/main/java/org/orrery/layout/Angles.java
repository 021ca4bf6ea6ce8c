package org.orrery.layout;

import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.scene.Transforms;

/**
 * Converts between rotations and the Euler angles that files hold: about X, then Y, then Z, in
 * degrees.
 */
final class Angles {
  private Angles() {}

  static Matrix3d matrix(Vector3dc degrees) {
    return new Matrix3d(Transforms.local(new Vector3d(), degrees, new Vector3d(1)));
  }

  /** Of all the Euler angles that give a rotation, returns those nearest to the given angles. */
  static Vector3d nearest(Matrix3d turn, Vector3dc near) {
    double level = Math.hypot(turn.m00, turn.m01);
    double y = Math.toDegrees(Math.atan2(-turn.m02, level));
    if (level < 1e-7) {
      // Gimbal lock: X and Z rotate about the same axis here, so Z can keep its old value.
      double sign = Math.signum(y);
      double both = Math.toDegrees(Math.atan2(sign * turn.m10, turn.m11));
      return wrapped(new Vector3d(both + sign * near.z(), y, near.z()), near);
    }
    double x = Math.toDegrees(Math.atan2(turn.m12, turn.m22));
    double z = Math.toDegrees(Math.atan2(turn.m01, turn.m00));
    Vector3d first = wrapped(new Vector3d(x, y, z), near);
    Vector3d second = wrapped(new Vector3d(x + 180, 180 - y, z + 180), near);
    return changed(first, near) <= changed(second, near) ? first : second;
  }

  /**
   * A distance that counts the differing angles first and their difference second, so that a
   * rotation about one axis changes only one angle.
   */
  private static double changed(Vector3d angles, Vector3dc near) {
    return IntStream.range(0, 3).filter(i -> Math.abs(angles.get(i) - near.get(i)) > 1e-6).count()
            * 1000
        + angles.distance(near);
  }

  private static Vector3d wrapped(Vector3d angles, Vector3dc near) {
    for (int i = 0; i < 3; i++) {
      angles.setComponent(i, near.get(i) + Math.IEEEremainder(angles.get(i) - near.get(i), 360));
    }
    return angles;
  }
}
