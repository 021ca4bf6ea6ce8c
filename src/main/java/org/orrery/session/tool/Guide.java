package org.orrery.session.tool;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.layout.SurfacePoint;
import org.orrery.scene.gizmo.Gizmo;
import org.orrery.scene.gizmo.Handle;

/** A shape that a tool draws over the picture. Its points are in the world. */
public sealed interface Guide {
  /** A line through some points. A faint line is thin and dashed. */
  record Line(List<Vector3dc> points, boolean faint) implements Guide {}

  /** A dot of constant size on the screen. An active dot is under the pointer or being dragged. */
  record Dot(Vector3dc point, boolean active) implements Guide {}

  /** A plus sign of constant size on the screen, where a click adds a point. */
  record Plus(Vector3dc point, boolean active) implements Guide {}

  /** Text beside a point. */
  record Caption(Vector3dc point, ToolText text) implements Guide {}

  /** The handles of a gizmo. During a drag only the active one is drawn. */
  record Handles(Gizmo gizmo, @Nullable Handle active, boolean dragging) implements Guide {}

  /** A circle about a unit normal. */
  static Line circle(Vector3dc centre, Vector3dc normal, double radius, boolean faint) {
    int steps = 48;
    Quaterniond tilt = new Quaterniond().rotationTo(SurfacePoint.UP, normal);
    return new Line(
        IntStream.rangeClosed(0, steps)
            .<Vector3dc>mapToObj(
                step ->
                    new Vector3d(radius, 0, 0)
                        .rotateY(2 * Math.PI * step / steps)
                        .rotate(tilt)
                        .add(centre))
            .toList(),
        faint);
  }
}
