package org.orrery.scene;

import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.mesh.Bounds;

/** Bounds that grow as boxes are added. */
final class BoundsBuilder {
  private final Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
  private final Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
  private final Vector3d low = new Vector3d();
  private final Vector3d high = new Vector3d();

  /**
   * Adds a transformed box. Returns false, and adds nothing, if the box is outside the range of a
   * float.
   */
  boolean add(Bounds box, Matrix4d world) {
    world.transformAab(box.min(), box.max(), low, high);
    if (!Float.isFinite((float) (low.length() + high.length()))) {
      return false;
    }
    min.min(low);
    max.max(high);
    return true;
  }

  @Nullable Bounds bounds() {
    return min.x > max.x ? null : new Bounds(min, max);
  }
}
