package org.orrery.asset.mesh;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A node's position, rotation and scale. These blend without the shrinking that blended matrices
 * cause.
 */
record NodePose(Vector3fc position, Quaternionfc rotation, Vector3fc scale) {
  /** Decomposes a matrix. A matrix with a zero scale is treated as unrotated. */
  static NodePose of(Matrix4fc matrix) {
    Vector3f scale = matrix.getScale(new Vector3f()).mul(matrix.determinant3x3() < 0 ? -1 : 1);
    Quaternionf orientation =
        new Matrix4f(matrix)
            .scale(new Vector3f(1).div(scale))
            .getNormalizedRotation(new Quaternionf());
    return new NodePose(
        matrix.getTranslation(new Vector3f()),
        orientation.isFinite() ? orientation : orientation.identity(),
        scale);
  }

  /** Interpolates towards another pose, along the shorter rotation. */
  NodePose interpolate(NodePose other, float share) {
    return new NodePose(
        position.lerp(other.position, share, new Vector3f()),
        rotation.slerp(other.rotation, share, new Quaternionf()).normalize(),
        scale.lerp(other.scale, share, new Vector3f()));
  }

  Matrix4f matrix() {
    return new Matrix4f().translationRotateScale(position, rotation, scale);
  }
}
