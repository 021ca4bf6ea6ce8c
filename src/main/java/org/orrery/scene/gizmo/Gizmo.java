package org.orrery.scene.gizmo;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.scene.Camera;

/**
 * A gizmo as one camera sees it. The gizmo has a constant size on screen, and omits handles that
 * point too directly at the eye to be dragged.
 *
 * @param axes three unit vectors in world space
 */
public record Gizmo(
    Tool tool, Vector3dc origin, List<Vector3dc> axes, Camera camera, double width, double height) {
  /** The length of an axis in pixels. */
  public static final double SIZE = 88;

  private static final int RING_STEPS = 64;

  public List<Handle> handles() {
    Vector2d centre = project(origin);
    List<Handle> handles = new ArrayList<>();
    if (centre == null || tool == Tool.SELECT) {
      return handles;
    }
    for (int axis = 0; axis < 3; axis++) {
      double facing = Math.abs(axes.get(axis).dot(sight()));
      if (tool == Tool.ROTATE) {
        add(handles, Handle.Kind.RING, axis, ring(axis, facing));
        continue;
      }
      if (facing < 0.985) {
        add(handles, Handle.Kind.AXIS, axis, List.of(at(axis, 0.16, 0), at(axis, 1, 0)));
      }
      if (tool == Tool.MOVE && facing > 0.25) {
        int next = (axis + 1) % 3;
        add(
            handles,
            Handle.Kind.PLANE,
            axis,
            List.of(
                at(next, 0.3, 0.3),
                at(next, 0.52, 0.3),
                at(next, 0.52, 0.52),
                at(next, 0.3, 0.52)));
      }
    }
    if (tool != Tool.ROTATE) {
      handles.add(new Handle(Handle.Kind.CENTRE, -1, List.of(centre)));
    }
    return handles;
  }

  /** The handle under a pixel, if any. */
  public @Nullable Handle handleAt(double x, double y) {
    Vector2d pixel = new Vector2d(x, y);
    return handles().stream()
        .filter(handle -> handle.distance(pixel) <= 0)
        .min(Comparator.comparingDouble(handle -> handle.distance(pixel)))
        .orElse(null);
  }

  /** The length in world units of one pixel at the gizmo. */
  public double pixelSize() {
    return camera.pixelSize(origin, height);
  }

  /** The unit direction in which the camera sees the origin. */
  Vector3d sight() {
    Vector3d sight = new Vector3d(origin).sub(camera.eye()).normalize();
    return camera.orthographic() || !sight.isFinite() ? camera.forward() : sight;
  }

  @Nullable Vector2d project(Vector3dc point) {
    return camera.project(point, width, height);
  }

  /** The point at the given offsets, in gizmo lengths, along an axis and along the next axis. */
  private Vector3d at(int axis, double along, double across) {
    double length = SIZE * pixelSize();
    return new Vector3d(origin)
        .fma(along * length, axes.get(axis))
        .fma(across * length, axes.get((axis + 1) % 3));
  }

  /**
   * The points of the half of a ring that is nearer the eye, or of the whole ring if the ring faces
   * the eye.
   */
  List<Vector3d> ring(int axis, double facing) {
    int next = (axis + 1) % 3;
    double middle =
        Math.atan2(-sight().dot(axes.get((axis + 2) % 3)), -sight().dot(axes.get(next)));
    double span = facing > 0.9 ? 2 * Math.PI : 1.15 * Math.PI;
    return IntStream.rangeClosed(0, RING_STEPS)
        .mapToObj(
            step -> {
              double angle = middle + span * ((double) step / RING_STEPS - 0.5);
              return at(next, Math.cos(angle), Math.sin(angle));
            })
        .toList();
  }

  private void add(List<Handle> handles, Handle.Kind kind, int axis, List<Vector3d> points) {
    List<Vector2d> pixels =
        points.stream().flatMap(point -> Stream.ofNullable(project(point))).toList();
    if (pixels.size() == points.size()) {
      handles.add(new Handle(kind, axis, pixels));
    }
  }
}
