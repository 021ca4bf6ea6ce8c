package org.orrery.scene.gizmo;

import java.util.List;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * A part of a gizmo that can be dragged.
 *
 * @param axis 0, 1 or 2 for X, Y or Z. A plane has the axis of its normal, and the centre has -1
 * @param points the handle's shape in pixels: a line, a polygon, an arc, or one point
 */
public record Handle(Kind kind, int axis, List<Vector2d> points) {
  private static final double REACH = 8;

  /** The shape of a handle. */
  public enum Kind {
    CENTRE,
    PLANE,
    AXIS,
    RING
  }

  /** Whether the other handle has the same kind and axis, wherever it is drawn. */
  public boolean isSame(@Nullable Handle other) {
    return other != null && other.kind == kind && other.axis == axis;
  }

  /** A pixel's distance from the handle's grab area. It is 0 or less inside that area. */
  double distance(Vector2d pixel) {
    if (kind == Kind.CENTRE) {
      return pixel.distance(points.get(0)) - REACH - 1;
    }
    double nearest = Double.POSITIVE_INFINITY;
    int sides = 0;
    int segments = kind == Kind.PLANE ? points.size() : points.size() - 1;
    for (int i = 0; i < segments; i++) {
      Vector2d along = points.get((i + 1) % points.size()).sub(points.get(i), new Vector2d());
      Vector2d offset = pixel.sub(points.get(i), new Vector2d());
      sides += (int) Math.signum(along.x * offset.y - along.y * offset.x);
      double share =
          Math.max(0, Math.min(1, offset.dot(along) / Math.max(1e-9, along.lengthSquared())));
      nearest = Math.min(nearest, offset.distance(along.mul(share)));
    }
    if (kind == Kind.PLANE) {
      return Math.abs(sides) == segments ? -REACH / 2 : nearest;
    }
    return nearest - REACH;
  }
}
