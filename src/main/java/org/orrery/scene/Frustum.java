package org.orrery.scene;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.asset.mesh.Bounds;

/** The space that a camera can see, bounded by four planes and by no near or far plane. */
final class Frustum {
  /**
   * A half-space: the points whose offset from the eye, along the normal, is at least {@code
   * -slack}.
   */
  private record Side(Vector3dc normal, double slack) {}

  private final Vector3dc eye;
  private final List<Side> sides;

  /**
   * The frustum extends {@code margin} pixels past the picture, for icons whose centre is just
   * outside the picture.
   */
  Frustum(Camera camera, FrameOptions options, double margin) {
    double pixel = camera.pixelSizeAt(1, options.height());
    double across = pixel * (options.width() / 2.0 + margin);
    double up = pixel * (options.height() / 2.0 + margin);
    eye = camera.eye();
    sides =
        List.of(
            side(camera, camera.right(), across),
            side(camera, camera.right().negate(), across),
            side(camera, camera.up(), up),
            side(camera, camera.up().negate(), up));
  }

  private static Side side(Camera camera, Vector3d inwards, double half) {
    return camera.orthographic()
        ? new Side(inwards, half)
        : new Side(inwards.fma(half, camera.forward()), 0);
  }

  boolean touches(Bounds box) {
    for (Side side : sides) {
      Vector3dc normal = side.normal();
      double x = (normal.x() > 0 ? box.max() : box.min()).x() - eye.x();
      double y = (normal.y() > 0 ? box.max() : box.min()).y() - eye.y();
      double z = (normal.z() > 0 ? box.max() : box.min()).z() - eye.z();
      if (normal.dot(x, y, z) < -side.slack()) {
        return false;
      }
    }
    return true;
  }
}
