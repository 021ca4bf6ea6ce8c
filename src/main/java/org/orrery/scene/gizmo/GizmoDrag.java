package org.orrery.scene.gizmo;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.scene.Ray;

/** Converts the pointer's movement since it grabbed a handle into a {@link Delta}. */
public final class GizmoDrag {
  private static final double SNAP_DEGREES = 15;
  private static final double SNAP_FACTOR = 0.1;
  private static final double MIN_FACTOR = 0.01;

  private final Gizmo gizmo;
  private final Handle handle;
  private final Vector3dc anchor;
  private final Vector2d start;
  private final Vector2d centre;
  private Vector3d offset = new Vector3d();
  private double swept;

  /** Starts a drag at a pixel. A snapped move brings the anchor onto the grid. */
  public GizmoDrag(Gizmo gizmo, Handle handle, Vector3dc anchor, double x, double y) {
    this.anchor = anchor;
    this.gizmo = gizmo;
    this.handle = handle;
    start = new Vector2d(x, y);
    centre = requireNonNull(gizmo.project(gizmo.origin()));
  }

  /**
   * The drag's total change when the pointer is at a pixel.
   *
   * @param snap whether to snap to the grid, to 15 degrees or to tenths
   */
  public Delta to(double x, double y, boolean snap, double unit) {
    Vector2d pixel = new Vector2d(x, y);
    return switch (gizmo.tool()) {
      case ROTATE -> new Delta.Rotate(axis(), stepped(degrees(pixel), snap ? SNAP_DEGREES : 0.5));
      case SCALE -> stretch(pixel, snap ? SNAP_FACTOR : MIN_FACTOR);
      case MOVE, SELECT -> new Delta.Move(snap ? snapped(move(pixel), unit) : move(pixel), snap);
    };
  }

  private Vector3dc axis() {
    return gizmo.axes().get(handle.axis());
  }

  private static double stepped(double value, double step) {
    return Math.rint(value / step) * step;
  }

  /** The part of a displacement that the dragged handle allows. */
  public Vector3d constrained(Vector3dc free) {
    Vector3d result = new Vector3d();
    freeAxes().forEach(axis -> result.fma(free.dot(axis), axis));
    return result;
  }

  private List<Vector3dc> freeAxes() {
    return switch (handle.kind()) {
      case AXIS -> List.of(axis());
      case PLANE -> gizmo.axes().stream().filter(each -> !each.equals(axis())).toList();
      case CENTRE, RING -> gizmo.axes();
    };
  }

  /**
   * An axis that is aslant to the grid has no grid lines to land on, so it moves in whole steps.
   */
  private Vector3d snapped(Vector3d free, double unit) {
    Vector3d result = new Vector3d();
    for (Vector3dc axis : freeAxes()) {
      double from = Math.abs(axis.get(axis.maxComponent())) > 1 - 1e-9 ? anchor.dot(axis) : 0;
      result.fma(stepped(from + free.dot(axis), unit) - from, axis);
    }
    return result;
  }

  /** Past the horizon the pointer's ray misses the plane, so the previous offset is kept. */
  private Vector3d move(Vector2d pixel) {
    Vector3d normal =
        switch (handle.kind()) {
          case AXIS -> gizmo.sight().fma(-gizmo.sight().dot(axis()), axis()).normalize();
          case PLANE -> new Vector3d(axis());
          case CENTRE, RING -> gizmo.camera().forward();
        };
    Vector3d from = onPlane(start, normal);
    Vector3d to = onPlane(pixel, normal);
    if (from != null && to != null) {
      offset = to.sub(from);
      if (handle.kind() == Handle.Kind.AXIS) {
        offset = axis().mul(offset.dot(axis()), new Vector3d());
      }
    }
    return offset;
  }

  private @Nullable Vector3d onPlane(Vector2d pixel, Vector3d normal) {
    Ray ray = gizmo.camera().rayAt(gizmo.width(), gizmo.height(), pixel.x, pixel.y);
    double slant = ray.direction().dot(normal);
    double distance = new Vector3d(gizmo.origin()).sub(ray.origin()).dot(normal) / slant;
    boolean meets = Math.abs(slant) > 0.01 && (distance > 0 || gizmo.camera().orthographic());
    return meets ? new Vector3d(ray.origin()).fma(distance, ray.direction()) : null;
  }

  /**
   * The dragged angle. For a ring that faces the eye it is the pointer's angle around the centre.
   * For a ring seen edge on it is the pointer's distance along the tangent.
   */
  private double degrees(Vector2d pixel) {
    double facing = Math.abs(axis().dot(gizmo.sight()));
    Vector3d grabbed =
        Collections.min(
            gizmo.ring(handle.axis(), facing),
            Comparator.comparingDouble(point -> screen(point).distance(start)));
    Vector3d spoke = grabbed.sub(gizmo.origin(), new Vector3d());
    Vector2d tangent =
        screen(axis().cross(spoke, new Vector3d()).mul(0.01).add(grabbed))
            .sub(screen(grabbed))
            .normalize();
    if (!tangent.isFinite()) {
      return 0;
    }
    if (facing < 0.35) {
      return Math.toDegrees(pixel.sub(start, new Vector2d()).dot(tangent) / Gizmo.SIZE);
    }
    Vector2d from = start.sub(centre, new Vector2d());
    swept += Math.IEEEremainder(from.angle(pixel.sub(centre, new Vector2d())) - swept, 2 * Math.PI);
    return Math.toDegrees(swept) * Math.signum(from.x * tangent.y - from.y * tangent.x);
  }

  private Vector2d screen(Vector3dc point) {
    return requireNonNullElse(gizmo.project(point), new Vector2d(centre));
  }

  private Delta stretch(Vector2d pixel, double step) {
    Vector2d movement = pixel.sub(start, new Vector2d());
    boolean uniform = handle.kind() == Handle.Kind.CENTRE;
    Vector2d line =
        uniform
            ? new Vector2d(1, -1).normalize(Gizmo.SIZE)
            : handle.points().get(1).sub(centre, new Vector2d());
    double factor = Math.max(step, stepped(1 + movement.dot(line) / line.lengthSquared(), step));
    return new Delta.Scale(
        uniform ? new Vector3d(factor) : new Vector3d(1).setComponent(handle.axis(), factor));
  }
}
