package org.orrery.scene;

import org.joml.Matrix4d;
import org.joml.Vector3dc;

/** The order in which a position, a rotation and a scale apply. */
public final class Transforms {
  private Transforms() {}

  /** T * Rz * Ry * Rx * S, as in Irrlicht. */
  public static Matrix4d local(Vector3dc position, Vector3dc rotationDegrees, Vector3dc scale) {
    return new Matrix4d()
        .translation(position)
        .rotateZ(Math.toRadians(rotationDegrees.z()))
        .rotateY(Math.toRadians(rotationDegrees.y()))
        .rotateX(Math.toRadians(rotationDegrees.x()))
        .scale(scale);
  }
}
