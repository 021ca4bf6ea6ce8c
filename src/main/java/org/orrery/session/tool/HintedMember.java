package org.orrery.session.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.layout.MemberNumbers;
import org.orrery.model.Colliders;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Records;
import org.orrery.model.UnusedMember;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.preview.Placement;
import org.orrery.schema.Hint;
import org.orrery.schema.ValueType;
import org.orrery.session.HiddenAndLocked;
import org.orrery.session.Preview;
import org.orrery.session.SceneView;

/**
 * A member that has handles in the viewport, because of its schema's hint or as part of a collider.
 *
 * @param owner the entity that an edit changes: for an instance's constant, its descriptor
 * @param frame the entity's position and axes in the world, without its scale. A collider's sizes
 *     are about the shape's centre instead, and its offset has the entity's scale
 * @param collider the shape that the member belongs to, or null if the schema's hint draws it
 */
record HintedMember(
    Entity entity,
    Entity owner,
    Member member,
    Hint hint,
    Matrix4dc frame,
    boolean editable,
    @Nullable ColliderShape collider) {
  /** The drawn members of an entity that is in view, with those of its components and records. */
  static List<HintedMember> of(Entity entity, Preview preview) {

    boolean locked = preview.marks().hasOrInherits(entity, HiddenAndLocked.Mark.LOCKED);
    Matrix4d world = Placement.world(entity);
    List<HintedMember> found = new ArrayList<>();
    for (Member member :
        Stream.concat(Members.all(entity).stream(), Records.allInside(entity).stream()).toList()) {
      Hint hint = member.def().hint();

      if (hint != null
          && hint != Hint.CURVE
          && (member.def().isMutable() || entity.base() != null || !entity.isInstance())
          && UnusedMember.at(entity, member.path()) == null) {
        found.add(
            new HintedMember(
                entity,
                ownerOf(entity, member.path()),
                member,
                hint,
                withoutScale(world),
                !locked && !member.def().isDerived(),
                null));
      }
    }
    for (String component : Colliders.of(entity)) {
      ColliderShape shape = ColliderShape.of(entity, component, world);
      if (shape != null) {
        // A scale of 0 leaves no way back from the world to a value.
        addCollider(entity, component, shape, !locked && world.determinantAffine() != 0, found);
      }
    }
    return found;
  }

  /** Adds the members that a collider's shape uses, in place of any hints of their own. */
  private static void addCollider(
      Entity entity,
      String component,
      ColliderShape shape,
      boolean editable,
      List<HintedMember> found) {
    for (Hint hint : List.of(Hint.RADIUS, Hint.BOX, Hint.POINT)) {
      MemberPath path =
          new MemberPath(
              component, hint == Hint.RADIUS ? "radius" : hint == Hint.BOX ? "extent" : "offset");
      Member member = Members.find(entity, path);
      UnusedMember unused = UnusedMember.at(entity, path);
      found.removeIf(each -> each.path().equals(path));
      if (member != null
          && hint.suits(member.def().type(), member.isList())
          && (unused == null || unused.exceptY())) {
        found.add(
            new HintedMember(
                entity,
                ownerOf(entity, path),
                member,
                hint,
                hint == Hint.POINT ? Placement.world(entity) : shape.frame(),
                editable && !member.def().isDerived(),
                shape));
      }
    }
  }

  static boolean isInView(Entity entity, Preview preview) {
    SceneView view = preview.view();
    return entity.isLive()
        && (entity.isInstance() || entity.isPart() || entity.isDescriptor())
        && view != null
        && view.source() instanceof EntitySceneBinding shown
        && shown.isActive(entity)
        && !preview.marks().hasOrInherits(entity, HiddenAndLocked.Mark.HIDDEN);
  }

  /** The entity that an edit of a member changes. */
  static Entity ownerOf(Entity entity, MemberPath path) {
    return entity.isInstance() && !Members.def(entity, path).isMutable()
        ? Objects.requireNonNullElse(entity.base(), entity)
        : entity;
  }

  static Matrix4d withoutScale(Matrix4dc world) {
    Matrix4d frame =
        world.normalize3x3(new Matrix4d()).setTranslation(world.getTranslation(new Vector3d()));
    // A scale of 0 leaves no axes.
    return Math.abs(frame.determinantAffine()) > 1e-6
        ? frame
        : new Matrix4d().translation(world.getTranslation(new Vector3d()));
  }

  /** The length in the world of one unit of the value, along an axis. */
  double unitLength(int axis) {
    return collider == null
        ? 1
        : hint == Hint.BOX
            ? collider.scale().get(axis)
            : (hint == Hint.RADIUS ? collider.kind() : ColliderShape.Kind.SPHERE)
                .radiusScale(collider.scale());
  }

  MemberPath path() {
    return member.path();
  }

  /** Whether this is the same member of the same entity, whatever its value is now. */
  boolean isSameAs(HintedMember other) {
    return entity == other.entity && path().equals(other.path());
  }

  int size() {
    return member.values().size();
  }

  /** Whether the values are {@code vec2}, which lie along the entity's X and Z. */
  boolean isFlat() {
    return member.def().type() == ValueType.VEC2;
  }

  Vector3d origin() {
    return frame.getTranslation(new Vector3d());
  }

  /** One of the entity's axes in the world. */
  Vector3d axis(int axis) {
    return frame.transformDirection(new Vector3d().setComponent(axis, 1)).normalize();
  }

  /** A vector value in the entity's axes, or null if there is no valid one at the index. */
  @Nullable Vector3d vectorAt(int index) {
    double[] numbers = MemberNumbers.at(member, index);
    return numbers == null
        ? null
        : isFlat() ? new Vector3d(numbers[0], 0, numbers[1]) : new Vector3d(numbers);
  }

  /** Like {@link #vectorAt}, as a point in the world. */
  @Nullable Vector3d pointAt(int index) {
    Vector3d local = vectorAt(index);
    return local == null ? null : frame.transformPosition(local);
  }

  /** The numbers that store a vector in the entity's axes. */
  double[] numbersOf(Vector3dc local) {
    return isFlat()
        ? new double[] {local.x(), local.z()}
        : new double[] {local.x(), local.y(), local.z()};
  }

  /** The number of instances that an edit changes. */
  int reach() {
    return owner == entity
        ? 1
        : entity.file().model().catalog().affectedInstances(owner, path().outermost());
  }
}
