package org.orrery.session.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.layout.MemberNumbers;
import org.orrery.model.Colliders;
import org.orrery.model.Entity;
import org.orrery.model.Groups;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.preview.Placement;
import org.orrery.scene.Camera;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.BoolSyntax;

/**
 * The space that a collider fills, as the game works it out.
 *
 * @param frame the shape's centre and axes in the world, without scale
 * @param scale the entity's absolute scale in the world
 * @param radius in the world
 * @param size a box's whole size in the world. Its Y is a capsule's whole height
 */
record ColliderShape(
    Kind kind, Matrix4dc frame, Vector3dc scale, double radius, Vector3dc size, boolean solid) {
  private static final int HALF_CIRCLE_STEPS = 24;

  /** The values of a collider's {@code shape}. */
  enum Kind {
    SPHERE,
    BOX,
    CAPSULE;

    static @Nullable Kind of(Entity entity, String component) {
      String word = Members.value(entity, new MemberPath(component, "shape"));
      return Stream.of(values())
          .filter(each -> each.name().toLowerCase(Locale.ROOT).equals(word))
          .findAny()
          .orElse(null);
    }

    /** What an entity's scale multiplies the radius by. */
    double radiusScale(Vector3dc scale) {
      return this == CAPSULE ? Math.max(scale.x(), scale.z()) : scale.get(scale.maxComponent());
    }
  }

  /** Returns null if a value that the shape needs is invalid. */
  static @Nullable ColliderShape of(Entity entity, String component, Matrix4dc world) {
    Kind kind = Kind.of(entity, component);
    double[] radius = kind == Kind.BOX ? new double[1] : numbers(entity, component, "radius", 1);
    double[] extent = kind == Kind.SPHERE ? new double[3] : numbers(entity, component, "extent", 3);
    double[] offset = numbers(entity, component, "offset", 3);
    if (kind == null || radius == null || extent == null) {
      return null;
    }
    Vector3d scale = world.getScale(new Vector3d());
    double reach = Math.max(0, radius[0]) * kind.radiusScale(scale);
    Vector3d size = new Vector3d(extent).max(new Vector3d()).mul(scale);
    size.y = Math.max(size.y, 2 * reach);
    return new ColliderShape(
        kind,
        HintedMember.withoutScale(world)
            .setTranslation(
                world.transformPosition(offset == null ? new Vector3d() : new Vector3d(offset))),
        scale,
        reach,
        size,
        BoolSyntax.isTrue(Members.value(entity, new MemberPath(component, "solid"))));
  }

  /** The shapes of an entity's colliders, and of those of its group's parts. */
  static List<ColliderShape> allOf(Entity entity) {
    List<ColliderShape> shapes = new ArrayList<>();
    BiConsumer<Entity, Matrix4dc> add =
        (each, world) ->
            Colliders.of(each).stream()
                .flatMap(component -> Stream.ofNullable(of(each, component, world)))
                .forEach(shapes::add);
    Matrix4d world = Placement.world(entity);
    add.accept(entity, world);
    List<Matrix4dc> placed = new ArrayList<>();
    for (Groups.ExpandedPart each : Groups.partsOf(entity)) {
      Matrix4dc parent = each.parent() < 0 ? world : placed.get(each.parent());
      Matrix4d own = parent.mul(Placement.of(each.part()).matrix(), new Matrix4d());
      placed.add(own);
      add.accept(each.part(), own);
    }
    return shapes;
  }

  private static double @Nullable [] numbers(
      Entity entity, String component, String name, int count) {
    Member member = Members.find(entity, new MemberPath(component, name));
    boolean suits =
        member != null
            && (count == 1
                ? member.def().type().isNumber()
                : member.def().type() == ValueType.VEC3);
    return member != null && suits ? MemberNumbers.at(member, 0) : null;
  }

  /** The lines of the shape. Its round parts are also outlined as the camera sees them. */
  Guide.Outline outline(Camera camera, boolean selected) {
    if (kind == Kind.BOX) {
      return new Guide.Outline(Guide.boxEdges(frame, size.div(2, new Vector3d())), solid, selected);
    }
    Vector3d up = axis(1);
    double straight = size.y() / 2 - radius;
    List<List<Vector3dc>> lines = new ArrayList<>();
    lines.add(loop(axis(0), up, straight));
    lines.add(loop(axis(2), up, straight));
    for (double height : straight > 0 ? new double[] {-straight, straight} : new double[] {0}) {
      lines.add(Guide.circle(centre().fma(height, up), up, radius, false).points());
    }
    if (straight <= 0) {
      lines.add(silhouette(camera));
    }
    return new Guide.Outline(lines, solid, selected);
  }

  /** The circle at which a sphere turns away from the camera. There is none from inside it. */
  private List<Vector3dc> silhouette(Camera camera) {
    if (camera.orthographic()) {
      return Guide.circle(centre(), camera.forward(), radius, false).points();
    }
    Vector3d toEye = camera.eye().sub(centre(), new Vector3d());
    double share = radius * radius / toEye.lengthSquared();
    return share < 1
        ? Guide.circle(
                centre().fma(share, toEye), toEye.normalize(), radius * Math.sqrt(1 - share), false)
            .points()
        : List.of();
  }

  /** Two half circles, joined by straight sides that reach some way above and below the centre. */
  private List<Vector3dc> loop(Vector3dc across, Vector3dc up, double straight) {
    List<Vector3dc> points = new ArrayList<>();
    for (int sign : new int[] {1, -1}) {
      for (int step = 0; step <= HALF_CIRCLE_STEPS; step++) {
        double angle = Math.PI * step / HALF_CIRCLE_STEPS;
        points.add(
            centre()
                .fma(sign * radius * Math.cos(angle), across)
                .fma(sign * (straight + radius * Math.sin(angle)), up));
      }
    }
    points.add(points.get(0));
    return points;
  }

  private Vector3d centre() {
    return frame.getTranslation(new Vector3d());
  }

  private Vector3d axis(int axis) {
    return frame.transformDirection(new Vector3d().setComponent(axis, 1));
  }
}
