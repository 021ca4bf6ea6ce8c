package org.orrery.session.tool;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Gesture;
import org.orrery.edit.ListEdits;
import org.orrery.edit.MemberEdits;
import org.orrery.layout.MemberNumbers;
import org.orrery.layout.SurfacePoint;
import org.orrery.scene.Camera;
import org.orrery.scene.Ray;
import org.orrery.schema.MemberDef;

/** One drag of a hinted member's handle, which becomes one undo step. */
final class HintDrag {
  private static final double CLICK_PIXELS = 3;

  /**
   * A plane that the pointer's ray meets at a smaller sine than this is too near edge on to drag
   * in.
   */
  private static final double MIN_SLOPE = 0.05;

  private final HintHandle handle;
  private final HintedMember member;
  private final Pointer pressed;
  private final SurfacePicker surfaces;
  private final Gesture gesture;
  private boolean moved;

  /** A point in the world, and the length to which it may be rounded. */
  record Target(Vector3dc point, double precision) {}

  HintDrag(HintHandle handle, Pointer pressed, SurfacePicker surfaces, Gesture gesture) {
    member = handle.of();
    // A point's handle may stand beside the point.
    this.handle =
        handle.kind() == HintHandle.Kind.POINT
            ? HintHandle.inPlane(
                member,
                handle.kind(),
                handle.index(),
                requireNonNull(member.pointAt(handle.index())))
            : handle;
    this.pressed = pressed;
    this.surfaces = surfaces;
    this.gesture = gesture;
  }

  HintHandle handle() {
    return handle;
  }

  Gesture gesture() {
    return gesture;
  }

  /** Makes the edit of a press without a move: a handle that adds a point does so at once. */
  void start() {
    if (handle.kind() == HintHandle.Kind.INSERT) {
      put(new Target(handle.point(), pressed.projection().pixelSize(handle.point())));
    } else if (handle.kind() == HintHandle.Kind.EXTEND) {
      put(target(handle, pressed, surfaces, true));
    }
  }

  void moveTo(Pointer pointer) {
    moved |= Math.hypot(pointer.x() - pressed.x(), pointer.y() - pressed.y()) >= CLICK_PIXELS;
    if (!moved) {
      return;
    }
    // The handle keeps its distance from the pointer, so that it does not jump.
    Vector2d at = pressed.projection().project(handle.point());
    boolean adds = handle.kind() == HintHandle.Kind.EXTEND;
    Pointer held =
        at == null || adds
            ? pointer
            : pointer.at(pointer.x() + at.x - pressed.x(), pointer.y() + at.y - pressed.y());
    switch (handle.kind()) {
      case RADIUS, SIDE -> resize(held);
      case HEIGHT -> lift(held);
      default -> put(target(handle, held, surfaces, adds || pointer.shift()));
    }
  }

  private void resize(Pointer pointer) {
    Vector3d origin = member.origin();
    SurfacePoint vertex = vertexAt(pointer, surfaces);
    boolean isRadius = handle.kind() == HintHandle.Kind.RADIUS;
    double distance =
        vertex == null
            ? along(origin, pointer)
            : isRadius
                ? vertex.point().distance(origin)
                : vertex.point().sub(origin, new Vector3d()).dot(handle.direction());
    double length = Math.max(0, isRadius ? distance : 2 * distance);
    boolean snaps = vertex == null && surfaces.snapsToGrid(pointer);
    double unit = member.unitLength(handle.index());
    length = (snaps ? onGrid(length, surfaces) : length) / unit;
    store(
        isRadius
            ? new double[] {length}
            : member.numbersOf(
                requireNonNull(member.vectorAt(0)).setComponent(handle.index(), length)),
        0,
        (snaps || vertex != null
                ? surfaces.snappedPrecision()
                : pointer.projection().pixelSize(origin))
            / unit);
  }

  private void lift(Pointer pointer) {
    Vector3d point = requireNonNull(member.pointAt(handle.index()));
    SurfacePoint vertex = vertexAt(pointer, surfaces);
    boolean snaps = surfaces.snapsToGrid(pointer);
    double height = point.y + along(handle.point(), pointer);
    point.y = vertex != null ? vertex.point().y() : snaps ? onGrid(height, surfaces) : height;
    put(
        new Target(
            point,
            snaps || vertex != null
                ? surfaces.snappedPrecision()
                : pointer.projection().pixelSize(point)));
  }

  /** How far from a point, along the handle's direction, the pointer's ray passes nearest. */
  private double along(Vector3dc from, Pointer pointer) {
    Ray ray = pointer.projection().rayAt(pointer.x(), pointer.y());
    Vector3d offset = ray.origin().sub(from, new Vector3d());
    double cosine = ray.direction().dot(handle.direction());
    return (offset.dot(handle.direction()) - cosine * offset.dot(ray.direction()))
        / Math.max(1e-4, 1 - cosine * cosine);
  }

  /**
   * Where a point goes: to a vertex if that snapping is on, else to the mesh under the pointer if
   * {@code onMeshes}, and else into the handle's plane. If that plane is seen edge on, the point
   * moves across the view.
   */
  static Target target(
      HintHandle handle, Pointer pointer, SurfacePicker surfaces, boolean onMeshes) {
    SurfacePoint surface =
        onMeshes ? surfaces.pointAt(pointer, entity -> true) : vertexAt(pointer, surfaces);
    if (surface != null && surface.entity() != null) {
      return new Target(surface.rounded(surface.point()), surfaces.snappedPrecision());
    }
    Ray ray = pointer.projection().rayAt(pointer.x(), pointer.y());
    Camera camera = pointer.projection().camera();
    Vector3dc normal = handle.direction();
    Vector3d offset = handle.point().sub(ray.origin(), new Vector3d());
    double slope = ray.direction().dot(normal);
    if (Math.abs(slope) < MIN_SLOPE || (offset.dot(normal) / slope < 0 && !camera.orthographic())) {
      normal = camera.forward();
    }
    Vector3d point =
        new Vector3d(ray.origin())
            .fma(offset.dot(normal) / ray.direction().dot(normal), ray.direction());
    if (!surfaces.snapsToGrid(pointer)) {
      return new Target(point, pointer.projection().pixelSize(point));
    }
    for (int axis = 0; axis < 3; axis++) {
      if (axis != normal.maxComponent()) {
        point.setComponent(axis, onGrid(point.get(axis), surfaces));
      }
    }
    return new Target(point, surfaces.snappedPrecision());
  }

  private static @Nullable SurfacePoint vertexAt(Pointer pointer, SurfacePicker surfaces) {
    return surfaces.snapsToVertices() ? surfaces.vertexAt(pointer, entity -> true) : null;
  }

  private static double onGrid(double value, SurfacePicker surfaces) {
    return Math.rint(value / surfaces.unit()) * surfaces.unit();
  }

  private void put(Target target) {
    Vector3d local =
        member
            .frame()
            .invertAffine(new Matrix4d())
            .transformPosition(target.point(), new Vector3d());
    store(member.numbersOf(local), handle.index(), target.precision() / member.unitLength(0));
  }

  private void store(double[] numbers, int index, double precision) {
    if (!Arrays.stream(numbers).allMatch(Double::isFinite)) {
      return;
    }
    boolean adds =
        handle.kind() == HintHandle.Kind.INSERT || handle.kind() == HintHandle.Kind.EXTEND;
    MemberDef def = member.member().def();
    String text =
        MemberNumbers.text(
            def, numbers, MemberNumbers.at(member.member(), adds ? index - 1 : index), precision);
    gesture.update(
        edit -> {
          if (adds) {
            new ListEdits(edit, member.owner(), member.path()).insert(index, text);
          } else if (!def.type().syntax().same(member.member().values().get(index), text)) {
            MemberEdits.setAt(edit, member.owner(), member.path(), index, text);
          }
        });
  }
}
