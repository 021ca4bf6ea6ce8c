package org.orrery.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.MemberDef;
import org.orrery.schema.value.Numbers;

/**
 * Indexes the project's descriptors by type, with the entities that instantiate, extend or mention
 * each type.
 */
public final class Catalog {
  /** The entities that write each text in a member that holds conditions. */
  final Index<String> conditionWriters = new Index<>();

  final Index<TypeId> descriptors = new Index<>();
  final Index<TypeId> derived = new Index<>();
  final Index<TypeId> instances = new Index<>();

  /** The entities that have a member whose value is the type. */
  final Index<TypeId> users = new Index<>();

  /** The descriptor of a type. If several have that type, returns the first in the project. */
  public @Nullable Entity descriptor(TypeId type) {
    return descriptors.first(type);
  }

  /** Every descriptor that has the type. More than one is a conflict. */
  public Set<Entity> descriptorsOf(TypeId type) {
    return Collections.unmodifiableSet(descriptors.get(type));
  }

  /** The effective descriptor of each type, ordered by type. */
  public List<Entity> descriptors() {
    return descriptors.keys().stream()
        .sorted(Comparator.comparingLong(TypeId::value))
        .map(type -> requireNonNull(descriptor(type)))
        .toList();
  }

  /** The current labels of {@link #descriptors}. */
  public Set<String> labels() {
    return descriptors().stream().map(Entity::name).collect(Collectors.toSet());
  }

  /** The instances of exactly this type, in every template and save. */
  public Set<Entity> instancesOf(TypeId type) {
    return Collections.unmodifiableSet(instances.get(type));
  }

  /** The descriptors that extend this type directly. */
  public Set<Entity> derivedFrom(TypeId type) {
    return Collections.unmodifiableSet(derived.get(type));
  }

  /** The entities that have a member whose value is this type. */
  public Set<Entity> usersOf(TypeId type) {
    return Collections.unmodifiableSet(users.get(type));
  }

  /** Whether a descriptor is used as it is, and not only extended. */
  public boolean isConcrete(Entity descriptor) {
    return derived.get(descriptor.type).isEmpty() || !instances.get(descriptor.type).isEmpty();
  }

  /** The type and every type that extends it, however indirectly. */
  public Set<TypeId> withSubtypes(TypeId type) {
    Set<TypeId> family = new LinkedHashSet<>(List.of(type));
    Deque<TypeId> todo = new ArrayDeque<>(family);
    while (!todo.isEmpty()) {
      for (Entity descriptor : derived.get(todo.pop())) {
        if (descriptor.type != null && family.add(descriptor.type)) {
          todo.push(descriptor.type);
        }
      }
    }
    return family;
  }

  /** The number of instances that a change to a descriptor's constant member affects. */
  public int affectedInstances(Entity descriptor, MemberPath path) {
    return affectedInstances(List.of(descriptor), path);
  }

  /**
   * The number of instances that a change to a constant member of several descriptors affects. Each
   * instance is counted once.
   */
  public int affectedInstances(List<Entity> changed, MemberPath path) {
    Set<TypeId> reached = new HashSet<>();
    for (Entity descriptor : changed) {
      if (descriptor.type == null
          || descriptor(descriptor.type) != descriptor
          || reached.contains(descriptor.type)) {
        continue;
      }
      for (TypeId type : withSubtypes(descriptor.type)) {
        Entity each = requireNonNull(descriptor(type));
        Member member = instances.get(type).isEmpty() ? null : each.blueprint().member(path);
        Entity writer = member == null ? null : member.writer();
        List<Entity> chain = member == null ? List.of() : each.blueprint().chain();
        if (member != null
            && (writer == null
                || chain.indexOf(writer) >= chain.indexOf(descriptor)
                || mergesWith(descriptor, chain, member))) {
          reached.add(type);
        }
      }
    }
    return reached.stream().mapToInt(type -> instances.get(type).size()).sum();
  }

  /**
   * Whether every descriptor of a chain that is derived from a base adds to the base's list or
   * record, and does not replace it.
   */
  private static boolean mergesWith(Entity base, List<Entity> chain, Member member) {
    MemberDef def = member.def();
    return def.isList()
        ? chain.stream()
            .takeWhile(each -> each != base)
            .allMatch(each -> ListMarker.followsBase(each, member.path()))
        : def.isRecord();
  }

  /**
   * One more than the highest type in use, defined or not. If that would overflow, returns the
   * lowest free type.
   */
  public TypeId nextType() {
    List<Index<TypeId>> indexes = List.of(descriptors, derived, instances, users);
    long highest =
        indexes.stream()
            .flatMap(
                index -> Stream.ofNullable(index.greatest(Comparator.comparingLong(TypeId::value))))
            .mapToLong(TypeId::value)
            .max()
            .orElse(0);
    long next =
        LongStream.iterate(highest < Numbers.MAX_UNSIGNED ? highest + 1 : 1, each -> each + 1)
            .filter(
                each -> indexes.stream().allMatch(index -> index.get(new TypeId(each)).isEmpty()))
            .findFirst()
            .orElseThrow();
    return new TypeId(next);
  }

  /** The entities that write a condition, in document order. */
  public List<Entity> conditionWriters() {
    return conditionWriters.keys().stream()
        .flatMap(text -> conditionWriters.get(text).stream())
        .distinct()
        .sorted(Entity.DOCUMENT_ORDER)
        .toList();
  }
}
