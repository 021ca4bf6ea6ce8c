package org.orrery.scene;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.asset.Bounds;

/** What a camera can see: the space within four planes through its eye. */
final class Frustum {
  private final Vector3dc eye;
  private final List<Vector3d> inwards;

  /** Reaches {@code margin} pixels past the picture, for icons whose centre is just outside it. */
  Frustum(Camera camera, FrameOptions options, double margin) {
    double pixel = 2 * camera.slope() / options.height();
    double across = pixel * (options.width() / 2.0 + margin);
    double up = pixel * (options.height() / 2.0 + margin);
    eye = camera.eye();
    inwards =
        List.of(
            camera.forward().mul(across).add(camera.right()),
            camera.forward().mul(across).sub(camera.right()),
            camera.forward().mul(up).add(camera.up()),
            camera.forward().mul(up).sub(camera.up()));
  }

  boolean touches(Bounds box) {
    for (Vector3d normal : inwards) {
      double x = (normal.x > 0 ? box.max() : box.min()).x() - eye.x();
      double y = (normal.y > 0 ? box.max() : box.min()).y() - eye.y();
      double z = (normal.z > 0 ? box.max() : box.min()).z() - eye.z();
      if (normal.dot(x, y, z) < 0) {
        return false;
      }
    }
    return true;
  }
}
