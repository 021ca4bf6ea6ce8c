package org.orrery.session.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.layout.MemberNumbers;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Records;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.preview.Placement;
import org.orrery.schema.Hint;
import org.orrery.schema.ValueType;
import org.orrery.session.HiddenAndLocked;
import org.orrery.session.Preview;
import org.orrery.session.SceneView;

/**
 * A member that its schema's hint draws in the viewport.
 *
 * @param owner the entity that an edit changes: for an instance's constant, its descriptor
 * @param frame the entity's position and axes in the world, without its scale
 */
record HintedMember(
    Entity entity, Entity owner, Member member, Hint hint, Matrix4dc frame, boolean editable) {
  /**
   * The drawn members of an entity, with those of its components and records. There are none unless
   * the entity is in view.
   */
  static List<HintedMember> of(Entity entity, Preview preview) {
    SceneView view = preview.view();
    if (!entity.isLive()
        || !(entity.isInstance() || entity.isPart() || entity.isDescriptor())
        || view == null
        || !(view.source() instanceof EntitySceneBinding shown)
        || !shown.isActive(entity)
        || preview.marks().hasOrInherits(entity, HiddenAndLocked.Mark.HIDDEN)) {
      return List.of();
    }
    boolean locked = preview.marks().hasOrInherits(entity, HiddenAndLocked.Mark.LOCKED);
    List<HintedMember> found = new ArrayList<>();
    for (Member member :
        Stream.concat(Members.all(entity).stream(), Records.allInside(entity).stream()).toList()) {
      Hint hint = member.def().hint();
      Entity owner = entity.isInstance() && !member.def().isMutable() ? entity.base() : entity;
      if (hint != null && hint != Hint.CURVE && owner != null && !isUnusedRange(entity, member)) {
        found.add(
            new HintedMember(
                entity,
                owner,
                member,
                hint,
                frameOf(entity),
                !locked && !member.def().isDerived()));
      }
    }
    return found;
  }

  /** A directional light has a range too, but it has no effect. */
  private static boolean isUnusedRange(Entity entity, Member member) {
    return member.path().equals(MemberPath.of("range"))
        && entity.classDef().isA("Light")
        && Members.value(entity, MemberPath.of("kind")).equals("directional");
  }

  private static Matrix4d frameOf(Entity entity) {
    Matrix4d world = Placement.world(entity);
    Matrix4d frame =
        world.normalize3x3(new Matrix4d()).setTranslation(world.getTranslation(new Vector3d()));
    // A scale of 0 leaves no axes.
    return Math.abs(frame.determinantAffine()) > 1e-6
        ? frame
        : new Matrix4d().translation(world.getTranslation(new Vector3d()));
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
    return frame.transformDirection(new Vector3d().setComponent(axis, 1));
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
