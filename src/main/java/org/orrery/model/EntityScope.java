package org.orrery.model;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.expression.Expression;
import org.orrery.expression.ExpressionException;
import org.orrery.expression.NameChain;
import org.orrery.expression.Scope;
import org.orrery.prefab.Prefabs;
import org.orrery.schema.Schema;

/** Gives one evaluation the values of an entity, and records what else it read. */
public final class EntityScope implements Scope {
  /** Stands for the names of a game's definitions, on which every reference among them depends. */
  static final Object PREFAB_NAMES = new Object();

  private final Entity entity;
  private final String component;

  /** The other entities that were read, and the types of the descriptors. */
  final Set<Object> dependencies = new HashSet<>(2);

  /** The start of the first chain that led to no value, or null. */
  @Nullable NameChain missing;

  /** Whether a derived member had no value. That has a problem of its own. */
  boolean readEmptyDerived;

  /** If it is set, this collects the members that are read. */
  @Nullable Set<ClassMember> membersRead;

  /** In a component's formula or rule, the component's members need no prefix. */
  EntityScope(Entity entity, String component) {
    this.entity = entity;
    this.component = component;
  }

  /**
   * Whether an entity is of a class or has a component of some name, or is or inherits from a
   * descriptor or a game's definition of that name.
   */
  public static boolean is(Entity entity, String name) {
    if (entity.role() == Role.ELEMENT || entity.role() == Role.NODE) {
      return entity.classDef().name().equals(name);
    }
    if (entity.isPrefab()) {
      return entity.prefab().kind().equals(name)
          || PrefabMembers.node(entity, MemberPath.of(name)) != null
          || Prefabs.lineage(entity.prefab()).stream()
              .anyMatch(each -> each.title().equals(name) || each.parentKey().equals(name));
    }
    return (entity.isDescriptor() || entity.isPlaced())
        && (entity.classDef().isA(name)
            || !componentOf(entity, name).isEmpty()
            || entity.blueprint().chain().stream().anyMatch(each -> each.name().equals(name)));
  }

  /** The entity's component that is or extends the named one, or an empty string. */
  public static String componentOf(Entity entity, String name) {
    Schema schema = entity.file().model().schema();
    for (String each : entity.blueprint().components()) {
      if (schema.componentNamed(each).lineage().contains(name)) {
        return each;
      }
    }
    return "";
  }

  @Override
  public boolean is(String name) {
    return is(entity, name);
  }

  @Override
  public @Nullable Object read(NameChain chain) {
    List<ValueCursor> way = follow(chain);
    Object value = way.size() > chain.steps().size() ? way.get(way.size() - 1).value() : null;
    if (value == null && missing == null) {
      boolean lastIsEmpty = way.size() > 1 && way.get(way.size() - 1).value() == null;
      missing = chain.first(lastIsEmpty ? way.size() - 1 : way.size());
    }
    return value;
  }

  /** The entity's cursor, then one for each step of a chain until a step leads nowhere. */
  List<ValueCursor> follow(NameChain chain) {
    List<ValueCursor> way = new ArrayList<>(List.of(cursorOf(entity)));
    for (NameChain.Step step : chain.steps()) {
      ValueCursor next =
          way.size() == 1 && !component.isEmpty()
              ? new MemberCursors.Holder(this, entity, component).follow(step)
              : null;
      next = next != null ? next : way.get(way.size() - 1).follow(step);
      if (next == null) {
        break;
      }
      way.add(next);
    }
    return way;
  }

  private ValueCursor cursorOf(Entity any) {
    return any.isPrefab()
        ? new TreeCursor.OfPrefab(this, any)
        : any.role() == Role.ELEMENT
            ? new TreeCursor.OfElement(any.element(), null)
            : new MemberCursors.Holder(this, any, "");
  }

  /** Goes to the target of a reference. */
  ValueCursor enter(Entity target) {
    if (!target.isDescriptor()) {
      dependencies.add(target);
      Optional.ofNullable(target.baseType()).ifPresent(dependencies::add);
    }
    return cursorOf(target);
  }

  @Nullable Entity descriptor(TypeId type) {
    dependencies.add(type);
    return entity.file().model().catalog().descriptor(type);
  }

  void noteNameLookup() {
    dependencies.add(PREFAB_NAMES);
  }

  void noteMember(Entity holder, Member member) {
    readEmptyDerived |= member.def().isDerived() && member.values().isEmpty();
    if (membersRead != null) {
      membersRead.add(ClassMember.of(holder, member.path()));
    }
  }

  /** Such as "is 3". */
  String describe(NameChain chain) {
    try {
      Object value = read(chain);
      return value == null
          ? "has no value"
          : value.equals(PRESENT)
              ? "is there"
              : "is "
                  + (value instanceof BigDecimal
                      ? Expression.text(value)
                      : Phrases.quote(Expression.text(value)));
    } catch (ExpressionException tooMany) {
      return "has too many values";
    }
  }
}
