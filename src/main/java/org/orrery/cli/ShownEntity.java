package org.orrery.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.GroupTree;
import org.orrery.model.Groups;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Records;
import org.orrery.model.Role;
import org.orrery.model.UnusedMember;
import org.orrery.preview.Placement;
import org.orrery.schema.ValueType;

/**
 * An entity as the game would see it, ready to be printed.
 *
 * @param depth the number of shown entities above it
 */
record ShownEntity(Entity entity, Matrix4dc world, int depth) {
  /**
   * Deeper entities are not indented further, because the output for a long chain would grow
   * quadratically.
   */
  static final int DEEPEST_INDENT = 100;

  private record Step(ShownEntity shown, boolean childrenDone) {}

  /**
   * Visits the entities of a pool, library or group, each followed by its children and then its
   * parts. It does not recurse, because parts can nest to any depth.
   */
  static void walk(Entity pool, Consumer<ShownEntity> visitor) {
    Deque<Step> todo = new ArrayDeque<>();
    new ShownEntity(pool, new Matrix4d(), -1).pushChildren(todo);
    while (!todo.isEmpty()) {
      Step step = todo.pop();
      if (step.childrenDone()) {
        step.shown().walkParts(visitor);
      } else {
        visitor.accept(step.shown());
        todo.push(new Step(step.shown(), true));
        step.shown().pushChildren(todo);
      }
    }
  }

  private void pushChildren(Deque<Step> todo) {
    List<Entity> children = entity.children();
    for (int i = children.size() - 1; i >= 0; i--) {
      if (children.get(i).role() != Role.WORLD && !children.get(i).isValue()) {
        todo.push(new Step(below(children.get(i)), false));
      }
    }
  }

  private void walkParts(Consumer<ShownEntity> visitor) {
    List<ShownEntity> parts = new ArrayList<>();
    for (Groups.ExpandedPart fitted : Groups.partsOf(entity)) {
      parts.add((fitted.parent() < 0 ? this : parts.get(fitted.parent())).below(fitted.part()));
    }
    parts.forEach(visitor);
  }

  private ShownEntity below(Entity child) {
    return new ShownEntity(
        child, world.mul(Placement.of(child).matrix(), new Matrix4d()), depth + 1);
  }

  boolean isDropped() {
    return (entity.isInstance() || (entity.isPart() && entity.type() != null))
        && entity.base() == null;
  }

  /** Whether this is a part whose parent is missing, or the first part of a cycle of parents. */
  boolean isUnattached() {
    return entity.isPart()
        && depth == 0
        && entity.file().tree().link(entity) != GroupTree.Link.ROOT;
  }

  String name() {
    if (entity.isInstance() || entity.isDescriptor()) {
      return Members.value(entity, MemberPath.NAME);
    }
    return entity.namePath().equals(Field.TAG) ? "" : entity.name();
  }

  /** The position in the world, or null for a descriptor or a non-spatial entity. */
  @Nullable Vector3dc worldPosition() {
    Vector3d position = world.getTranslation(new Vector3d());
    return entity.isPlaced() && entity.classDef().spatial() && position.isFinite()
        ? position
        : null;
  }

  /**
   * The members that have a value, by component. The entity's own members come first, under the
   * empty name.
   */
  Map<String, List<Member>> members() {
    Map<String, List<Member>> byComponent = new LinkedHashMap<>();
    byComponent.put("", new ArrayList<>());
    entity
        .blueprint()
        .components()
        .forEach(component -> byComponent.put(component, new ArrayList<>()));
    for (Member member : Members.all(entity)) {
      if (UnusedMember.isLeftOut(entity, member)) {
        continue;
      }
      // A plain XML element also lists its child elements' members. Those are shown with the
      // children.
      boolean elsewhere = entity.role() == Role.ELEMENT && !member.path().component().isEmpty();
      if (!elsewhere && hasValue(member)) {
        byComponent
            .computeIfAbsent(member.path().component(), absent -> new ArrayList<>())
            .add(member);
      }
    }
    return byComponent;
  }

  static boolean hasValue(Member member) {
    return member.writer() != null
        || !member.value().isEmpty()
        || (member.def().isRecord() && !member.isList());
  }

  /** The members of one record that have a value. An item of a list counts from 1. */
  List<Member> membersOf(Member record, int index) {
    return Records.membersOf(entity, record, index).stream().filter(ShownEntity::hasValue).toList();
  }

  /**
   * A member's values as reports give them: vectors read {@code 1 2 3} however they are written.
   */
  static List<String> values(Member member) {
    return member.values().stream()
        .map(
            value -> {
              if (!member.def().isDeclared()
                  && member.writer() != null
                  && !member.writer().file().holdsEntities()) {
                return value;
              }
              ValueType type = member.def().type();
              if (!member.def().isDeclared()
                  && value.indexOf(',') > 0
                  && ValueType.VEC3.syntax().expected(value) == null) {
                type = ValueType.VEC3;
              }
              return type.syntax().display(value);
            })
        .toList();
  }
}
