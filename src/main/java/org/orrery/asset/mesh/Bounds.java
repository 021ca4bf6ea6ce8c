package org.orrery.asset.mesh;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An immutable axis-aligned box. */
public record Bounds(Vector3dc min, Vector3dc max) {
  public Bounds {
    min = new Vector3d(min);
    max = new Vector3d(max);
  }

  public Vector3d center() {
    return min.add(max, new Vector3d()).mul(0.5);
  }

  public Vector3d size() {
    return max.sub(min, new Vector3d());
  }

  /** One of the eight corners: bits 0, 1 and 2 of the index choose the far side in X, Y and Z. */
  public Vector3d corner(int index) {
    return new Vector3d(
        (index & 1) == 0 ? min.x() : max.x(),
        (index & 2) == 0 ? min.y() : max.y(),
        (index & 4) == 0 ? min.z() : max.z());
  }

  /** The distance to the nearest point of the box, which is 0 from inside it. */
  public double distance(Vector3dc point) {
    return new Vector3d(point).max(min).min(max).distance(point);
  }

  /** The part that two boxes share. If they share none, some of its sides are negative. */
  public Bounds intersection(Bounds other) {
    Vector3d from = new Vector3d(min).max(other.min);
    Vector3d to = new Vector3d(max).min(other.max);
    return new Bounds(from, to);
  }
}
