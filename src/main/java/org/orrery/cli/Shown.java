package org.orrery.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Role;
import org.orrery.runtime.Placement;
import org.orrery.schema.ValueType;

/** An entity as the game would see it, ready to be printed. */
record Shown(Entity entity, Matrix4dc world) {
  static List<Shown> inside(Entity parent, Matrix4dc parentWorld) {
    return parent.children().stream()
        .filter(child -> child.role() != Role.WORLD)
        .map(
            child ->
                new Shown(child, parentWorld.mul(Placement.of(child).matrix(), new Matrix4d())))
        .toList();
  }

  List<Shown> children() {
    return inside(entity, world);
  }

  boolean isDropped() {
    return entity.isInstance() && entity.base() == null;
  }

  String name() {
    return Members.value(entity, MemberPath.NAME);
  }

  /** Null for a descriptor, and for an entity that has no place. */
  @Nullable Vector3dc worldPosition() {
    Vector3d position = world.getTranslation(new Vector3d());
    return entity.isInstance() && entity.classDef().spatial() && position.isFinite()
        ? position
        : null;
  }

  /** The members that have a value, by component; the entity's own come first, under no name. */
  Map<String, List<Member>> members() {
    Map<String, List<Member>> byComponent = new LinkedHashMap<>();
    byComponent.put("", new ArrayList<>());
    entity
        .blueprint()
        .components()
        .forEach(component -> byComponent.put(component, new ArrayList<>()));
    for (Member member : Members.all(entity)) {
      if (member.writer() != null || !member.value().isEmpty()) {
        byComponent
            .computeIfAbsent(member.path().component(), absent -> new ArrayList<>())
            .add(member);
      }
    }
    return byComponent;
  }

  /**
   * A member's values as reports give them: vectors read {@code 1 2 3} however they are written.
   */
  static List<String> values(Member member) {
    return member.values().stream()
        .map(
            value -> {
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
