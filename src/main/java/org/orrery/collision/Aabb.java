package org.orrery.collision;

import org.joml.Vector3dc;

/** An axis-aligned bounding box. */
public record Aabb(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
  public Aabb union(Aabb other) {
    return new Aabb(
        Math.min(minX, other.minX),
        Math.min(minY, other.minY),
        Math.min(minZ, other.minZ),
        Math.max(maxX, other.maxX),
        Math.max(maxY, other.maxY),
        Math.max(maxZ, other.maxZ));
  }

  public Aabb grown(double by) {
    return new Aabb(minX - by, minY - by, minZ - by, maxX + by, maxY + by, maxZ + by);
  }

  boolean contains(Aabb other) {
    return minX <= other.minX
        && minY <= other.minY
        && minZ <= other.minZ
        && maxX >= other.maxX
        && maxY >= other.maxY
        && maxZ >= other.maxZ;
  }

  /** Whether a segment meets the box: it does if the parts of it within the three slabs overlap. */
  boolean isCrossedBy(Vector3dc start, Vector3dc move) {
    double enter = 0;
    double leave = 1;
    for (int axis = 0; axis < 3; axis++) {
      double low = (axis == 0 ? minX : axis == 1 ? minY : minZ) - start.get(axis);
      double high = (axis == 0 ? maxX : axis == 1 ? maxY : maxZ) - start.get(axis);
      double step = move.get(axis);
      if (step != 0) {
        enter = Math.max(enter, Math.min(low / step, high / step));
        leave = Math.min(leave, Math.max(low / step, high / step));
      } else if (low > 0 || high < 0) {
        return false;
      }
    }
    return enter <= leave;
  }

  /** The sum of its three sides. */
  double size() {
    return maxX - minX + maxY - minY + maxZ - minZ;
  }
}
