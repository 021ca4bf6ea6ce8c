package org.orrery.session.tool;

import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.layout.SurfacePoint;

/**
 * A place in the viewport at which a hinted member can be dragged.
 *
 * @param index the list's item, or the axis of a box's side
 * @param direction the unit vector along which the handle moves, or for a point the normal of the
 *     plane that it moves in
 */
record HintHandle(HintedMember of, Kind kind, int index, Vector3dc point, Vector3dc direction) {
  /** What dragging a handle does. */
  enum Kind {
    RADIUS,
    SIDE,
    POINT,
    /** Raises or lowers a point. */
    HEIGHT,
    /** Adds a point between two others. */
    INSERT,
    /** Starts to click out more points at the end of a list. */
    EXTEND
  }

  /** A handle that moves level with the world, or in the entity's own plane for a {@code vec2}. */
  static HintHandle inPlane(HintedMember of, Kind kind, int index, Vector3dc point) {
    return new HintHandle(of, kind, index, point, of.isFlat() ? of.axis(1) : SurfacePoint.UP);
  }

  boolean isSameAs(@Nullable HintHandle other) {
    return other != null
        && of.isSameAs(other.of)
        && kind == other.kind
        && index == other.index
        && direction.dot(other.direction) > 0;
  }
}
