package org.orrery.session.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.layout.MemberNumbers;
import org.orrery.layout.SurfacePoint;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.preview.SpotCones;
import org.orrery.scene.Light;
import org.orrery.scene.ViewProjection;
import org.orrery.schema.Hint;

/** The lines and the handles of one hinted member, as one camera sees them. */
final class HintShape {
  /** A list with more points than this is only drawn as a line. */
  private static final int MAX_POINTS = 500;

  /**
   * A handle that would be nearer than this to the entity, in pixels, is moved out of the gizmo's
   * centre.
   */
  private static final double MIN_DISTANCE = 16;

  /** The length in pixels of the line to a handle that stands apart from what it changes. */
  private static final double STEM = 36;

  /** The length in pixels of the cone of a spot light that has no range. */
  private static final double ENDLESS_CONE = 150;

  private final HintedMember member;
  private final ViewProjection view;
  private final List<Guide> lines = new ArrayList<>();
  private final List<HintHandle> handles = new ArrayList<>();

  /**
   * Lays out the shape.
   *
   * @param chosen the index of the point that gets a handle for its height, or -1
   */
  HintShape(HintedMember member, ViewProjection view, int chosen) {
    this.member = member;
    this.view = view;
    ColliderShape collider = member.collider();
    if (collider != null && member.hint() != Hint.POINT) {
      colliderSize(collider);
      return;
    }
    switch (member.hint()) {
      case RADIUS -> {
        if (isSpotRange()) {
          cone();
        } else {
          sphere();
        }
      }
      case BOX -> box();
      default -> points(chosen);
    }
  }

  List<Guide> lines() {
    return lines;
  }

  List<HintHandle> handles() {
    return member.editable() ? handles : List.of();
  }

  private void sphere() {
    double[] value = MemberNumbers.at(member.member(), 0);
    if (value == null) {
      return;
    }
    double radius = Math.max(0, value[0]);
    if (radius > 0) {
      lines.add(Guide.circle(member.origin(), SurfacePoint.UP, radius, false));
      lines.add(Guide.circle(member.origin(), view.camera().forward(), radius, true));
    }
    addPair(HintHandle.Kind.RADIUS, 0, view.camera().right(), radius);
  }

  private boolean isSpotRange() {
    return member.path().equals(MemberPath.of("range"))
        && member.entity().classDef().isA("Light")
        && Members.value(member.entity(), MemberPath.of("kind")).equals("spot");
  }

  /** A spot light's cone, with the handle of its range on its axis. */
  private void cone() {
    double[] value = MemberNumbers.at(member.member(), 0);
    if (value == null) {
      return;
    }
    Vector3d origin = member.origin();
    Vector3d axis = member.axis(2);
    double pixel = view.pixelSize(origin);
    double length = value[0] > 0 ? value[0] : ENDLESS_CONE * pixel;
    Light.Cone cone = SpotCones.of(member.entity());
    for (boolean inner : new boolean[] {true, false}) {
      double angle = Math.toRadians(inner ? cone.inner() : cone.outer());
      Guide.Line rim =
          Guide.circle(
              new Vector3d(origin).fma(length * Math.cos(angle), axis),
              axis,
              length * Math.sin(angle),
              inner);
      lines.add(rim);
      for (int i = 0; !inner && i < 4; i++) {
        lines.add(
            new Guide.Line(
                List.of(origin, rim.points().get(i * (rim.points().size() - 1) / 4)), false));
      }
    }
    boolean near = value[0] < MIN_DISTANCE * pixel;
    addAlong(HintHandle.Kind.RADIUS, 0, origin, axis, near ? STEM * pixel : length, true);
  }

  private void box() {
    Vector3d size = member.vectorAt(0);
    if (size == null) {
      return;
    }
    Vector3d half = size.absolute().div(2);
    Guide.boxEdges(member.frame(), half).forEach(edge -> lines.add(new Guide.Line(edge, false)));
    for (int axis = 0; axis < 3; axis++) {
      if (axis != 1 || !member.isFlat()) {
        addPair(HintHandle.Kind.SIDE, axis, member.axis(axis), half.get(axis));
      }
    }
  }

  /** The handles of a collider's radius or extent. Its lines are drawn once for the whole shape. */
  private void colliderSize(ColliderShape shape) {
    boolean capsule = shape.kind() == ColliderShape.Kind.CAPSULE;
    if (member.hint() == Hint.RADIUS) {
      Vector3d across = member.axis(1).cross(view.camera().forward());
      addPair(
          HintHandle.Kind.RADIUS,
          0,
          capsule && across.length() > 0.1 ? across.normalize() : view.camera().right(),
          shape.radius());
    } else {
      for (int axis : capsule ? new int[] {1} : new int[] {0, 1, 2}) {
        addPair(HintHandle.Kind.SIDE, axis, member.axis(axis), shape.size().get(axis) / 2);
      }
    }
  }

  /**
   * Where a point's handle goes. A collider's centre is usually the gizmo's too, so its handle
   * stands apart.
   */
  private Vector3dc handleFor(Vector3dc point) {
    Vector2d pixel = view.project(point);
    if (member.collider() == null
        || !member.editable()
        || pixel == null
        || view.pixelsBetween(member.origin(), pixel.x, pixel.y) > MIN_DISTANCE) {
      return point;
    }
    Vector3d beside =
        view.camera()
            .right()
            .add(view.camera().up())
            .normalize(-STEM * view.pixelSize(point))
            .add(point);
    lines.add(new Guide.Line(List.of(point, beside), true));
    return beside;
  }

  /** Whether a PathFollower goes on from the last point to the first. */
  private boolean isLoop() {
    return Members.owner(member.entity(), member.path()).isA("PathFollower")
        && Members.value(member.entity(), member.path().sibling("mode")).equals("loop");
  }

  /** Adds a handle on each side of the entity. */
  private void addPair(HintHandle.Kind kind, int index, Vector3dc direction, double distance) {
    double pixel = view.pixelSize(member.origin());
    for (Vector3dc side : List.of(direction, direction.negate(new Vector3d()))) {
      boolean near = distance < MIN_DISTANCE * pixel;
      addAlong(kind, index, member.origin(), side, near ? STEM * pixel : distance, near);
    }
  }

  /** Adds a handle that moves along a line, unless the camera looks along that line. */
  private void addAlong(
      HintHandle.Kind kind,
      int index,
      Vector3dc from,
      Vector3dc direction,
      double distance,
      boolean stem) {
    if (member.editable() && Math.abs(direction.dot(view.camera().forward())) < 0.97) {
      Vector3d point = new Vector3d(from).fma(distance, direction);
      handles.add(new HintHandle(member, kind, index, point, direction));
      if (stem) {
        lines.add(new Guide.Line(List.of(from, point), true));
      }
    }
  }

  private void points(int chosen) {
    boolean joined = member.hint() == Hint.PATH;
    boolean few = member.size() <= MAX_POINTS;
    List<Vector3dc> points = new ArrayList<>();
    for (int i = 0; i < member.size(); i++) {
      Vector3d point = member.pointAt(i);
      if (point == null) {
        continue;
      }
      if (points.isEmpty() || (!joined && few)) {
        lines.add(new Guide.Line(List.of(member.origin(), point), true));
      } else if (few) {
        addInsertion(i, points.get(points.size() - 1), point);
      }
      if (few) {
        handles.add(HintHandle.inPlane(member, HintHandle.Kind.POINT, i, handleFor(point)));
      }
      if (i == chosen && !member.isFlat()) {
        addAlong(
            HintHandle.Kind.HEIGHT, i, point, SurfacePoint.UP, STEM * view.pixelSize(point), true);
      }
      points.add(point);
    }
    if (joined) {
      lines.add(new Guide.Line(points, false));
    }
    if (joined && points.size() > 2 && isLoop()) {
      lines.add(new Guide.Line(List.of(points.get(points.size() - 1), points.get(0)), true));
    }
  }

  /**
   * Gives a list the handle that starts to click out points, beside its end and clear of other
   * handles.
   */
  void addExtension(List<HintHandle> others) {
    if (!member.member().isList() || !member.editable()) {
      return;
    }
    Vector3dc end = Objects.requireNonNullElse(member.pointAt(member.size() - 1), member.origin());
    Vector3d beside = new Vector3d();
    for (int turn = 0; turn < 8; turn++) {
      double angle = -Math.PI / 4 * (turn + 1);
      view.camera()
          .right()
          .mul(Math.cos(angle), beside)
          .fma(Math.sin(angle), view.camera().up())
          .mul(STEM * view.pixelSize(end))
          .add(end);
      Vector2d pixel = view.project(beside);
      if (pixel == null
          || others.stream()
              .allMatch(
                  other -> view.pixelsBetween(other.point(), pixel.x, pixel.y) > MIN_DISTANCE)) {
        break;
      }
    }
    lines.add(new Guide.Line(List.of(end, beside), true));
    handles.add(HintHandle.inPlane(member, HintHandle.Kind.EXTEND, member.size(), beside));
  }

  private void addInsertion(int index, Vector3dc from, Vector3dc to) {
    Vector3d middle = from.lerp(to, 0.5, new Vector3d());
    Vector2d pixel = view.project(middle);
    if (pixel != null && view.pixelsBetween(to, pixel.x, pixel.y) > MIN_DISTANCE) {
      handles.add(HintHandle.inPlane(member, HintHandle.Kind.INSERT, index, middle));
    }
  }
}
