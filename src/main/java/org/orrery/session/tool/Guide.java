package org.orrery.session.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.layout.SurfacePoint;
import org.orrery.scene.Skeletons;
import org.orrery.scene.gizmo.Gizmo;
import org.orrery.scene.gizmo.Handle;

/** A shape that a tool draws over the picture. Its points are in the world. */
public sealed interface Guide {
  /** A line through some points. A faint line is thin and dashed. */
  record Line(List<Vector3dc> points, boolean faint) implements Guide {}

  /**
   * The lines of a collider, which look different if it is solid, and thinner unless it is
   * selected.
   */
  record Outline(List<List<Vector3dc>> lines, boolean solid, boolean selected) implements Guide {}

  /** A dot of constant size on the screen. An active dot is under the pointer or being dragged. */
  record Dot(Vector3dc point, boolean active) implements Guide {}

  /** A plus sign of constant size on the screen, where a click adds a point. */
  record Plus(Vector3dc point, boolean active) implements Guide {}

  /** Text beside a point. */
  record Caption(Vector3dc point, ToolText text) implements Guide {}

  /** The handles of a gizmo. During a drag only the active one is drawn. */
  record Handles(Gizmo gizmo, @Nullable Handle active, boolean dragging) implements Guide {}

  /** The bones of some meshes. */
  record Skeleton(List<Skeletons.Bone> bones) implements Guide {}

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

  /** The edges of a box about a frame's origin, from half its size. */
  static List<List<Vector3dc>> boxEdges(Matrix4dc frame, Vector3dc half) {
    List<List<Vector3dc>> edges = new ArrayList<>();
    for (int axis = 0; axis < 3; axis++) {
      for (int edge = 0; edge < 4 && half.get(axis) > 0; edge++) {
        Vector3d from =
            new Vector3d(1)
                .setComponent((axis + 1) % 3, edge % 2 * 2 - 1)
                .setComponent((axis + 2) % 3, edge < 2 ? -1 : 1)
                .mul(half);
        Vector3d to = new Vector3d(from).setComponent(axis, -half.get(axis));
        edges.add(List.of(frame.transformPosition(from), frame.transformPosition(to)));
      }
    }
    return edges;
  }
}
