package org.orrery.variant;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Element;

/**
 * Where a variant removes, adds and moves entities. An added entity is its element in the variant's
 * own tree, and any other is the base's element.
 */
public final class Placements {
  /**
   * Each removed entity, with its {@code remove}. A part goes with the part that it is attached to.
   */
  private final Map<Element, Element> removed = new HashMap<>();

  /** Each moved entity and each entity directly in an {@code add}, in the file's order. */
  private final Map<Element, Placement> placed = new LinkedHashMap<>();

  private final Map<Element, List<Element>> placedByParent = new HashMap<>();

  /** The parent in the base of each removed or moved entity. */
  private final Map<Element, Element> leftParents = new HashMap<>();

  private final Map<Element, Integer> removedCounts = new HashMap<>();
  private final Set<Element> loops = new HashSet<>();

  /**
   * The place that an operation gives an entity.
   *
   * @param before the base's entity that it comes before, or null for the end
   */
  public record Placement(Element operation, Element parent, @Nullable Element before) {}

  Placements() {}

  Placements(Differences differences) {
    for (Element operation : differences.operations()) {
      if (operation.is(Structure.REMOVE)) {
        Optional.ofNullable(differences.target(operation, Structure.ENTITY))
            .ifPresent(entity -> removed.put(entity, operation));
      } else if (!operation.is(Structure.CHANGE)) {
        read(differences, operation);
      }
    }
    if (differences.isGroup() && !removed.isEmpty()) {
      removeAttachedParts(differences);
    }
    placed.keySet().removeAll(removed.keySet());
    dropLoops();
    placed.forEach(
        (entity, place) ->
            placedByParent
                .computeIfAbsent(place.parent(), absent -> new ArrayList<>())
                .add(entity));
    Stream.concat(removed.keySet().stream(), placed.keySet().stream().filter(this::isMoved))
        .forEach(
            entity -> leftParents.put(entity, Objects.requireNonNull(Structure.parentOf(entity))));
    removed
        .keySet()
        .forEach(entity -> removedCounts.merge(leftParents.get(entity), 1, Integer::sum));
  }

  private void read(Differences differences, Element operation) {
    Element under = differences.target(operation, Structure.UNDER);
    Element moved =
        operation.is(Structure.MOVE) ? differences.target(operation, Structure.ENTITY) : null;
    Element before = differences.target(operation, Structure.BEFORE);
    if (under == null) {
      return;
    }
    Element parent = differences.isGroup() ? differences.baseRoot() : under;
    Placement place =
        new Placement(
            operation,
            parent,
            before != null && Structure.parentOf(before) == parent ? before : null);
    for (Element entity :
        operation.is(Structure.ADD)
            ? Structure.childrenOf(operation)
            : Stream.ofNullable(moved).toList()) {
      if (!entity.is(Structure.WORLD) || parent == differences.baseRoot()) {
        place(entity, place);
      }
    }
    operation.walk(
        node -> {
          Element inner =
              node != operation && Structure.isPlaceholder(node)
                  ? differences.target((Element) node, Structure.ENTITY)
                  : null;
          Element holder = inner == null ? null : Structure.parentOf((Element) node);
          if (inner != null && holder != null && holder != differences.root()) {
            place(inner, new Placement((Element) node, holder, null));
          }
        });
  }

  private void place(Element entity, Placement place) {
    placed.remove(entity);
    placed.put(entity, place);
  }

  private void removeAttachedParts(Differences differences) {
    Map<String, List<Element>> byParentName = new HashMap<>();
    Set<String> keptNames = new HashSet<>();
    Consumer<Element> index =
        part -> {
          if (!removed.containsKey(part)) {
            keptNames.add(attributeOf(differences, part, "name"));
          }
          byParentName
              .computeIfAbsent(
                  attributeOf(differences, part, "parent"), absent -> new ArrayList<>())
              .add(part);
        };
    Structure.childrenOf(differences.baseRoot()).forEach(top -> Structure.walk(top, index));
    placed.keySet().forEach(part -> keptNames.add(attributeOf(differences, part, "name")));
    Deque<Element> todo = new ArrayDeque<>(removed.keySet());
    todo.removeIf(
        part ->
            keptNames.contains(Structure.nameOf(part, true))
                || Structure.nameOf(part, true).isEmpty());
    while (!todo.isEmpty()) {
      Element part = todo.pop();
      byParentName.getOrDefault(Structure.nameOf(part, true), List.of()).stream()
          .filter(
              child ->
                  removed.putIfAbsent(child, Objects.requireNonNull(removed.get(part))) == null)
          .forEach(todo::push);
    }
  }

  private static String attributeOf(Differences differences, Element part, String name) {
    return Stream.concat(Stream.of(part), differences.changesOf(part).stream())
        .filter(each -> each.attribute(name) != null)
        .reduce((earlier, later) -> later)
        .map(each -> each.strippedAttribute(name))
        .orElse("");
  }

  /**
   * A move into the entity's own subtree is left out. The base can make one so, by moving the new
   * parent.
   */
  private void dropLoops() {
    int known;
    do {
      known = loops.size();
      for (Element entity : placed.keySet().stream().filter(this::isMoved).toList()) {
        Set<Element> seen = new HashSet<>();
        Element at = parentOf(entity);
        while (at != null && at != entity && seen.add(at)) {
          at = parentOf(at);
        }
        if (at == entity) {
          loops.add(Objects.requireNonNull(placed.remove(entity)).operation());
        }
      }
    } while (loops.size() > known);
  }

  /** The entity or root that an entity is under in the result. */
  public @Nullable Element parentOf(Element entity) {
    Placement place = placed.get(entity);
    return place != null ? place.parent() : Structure.parentOf(entity);
  }

  public @Nullable Placement placementOf(Element entity) {
    return placed.get(entity);
  }

  public boolean isMoved(Element entity) {
    Placement place = placed.get(entity);
    return place != null && place.operation().is(Structure.MOVE);
  }

  /** How many of an entity's children are removed. */
  public int removedUnder(Element parent) {
    return removedCounts.getOrDefault(parent, 0);
  }

  /** The {@code remove} that takes an entity away, or null. */
  public @Nullable Element removalOf(Element entity) {
    return removed.get(entity);
  }

  /** Whether one of the base's entities is removed from its place, or moved. */
  boolean hasLeft(Element entity) {
    return leftParents.containsKey(entity);
  }

  /** The entities that operations put directly under a parent, in order. */
  public List<Element> placedUnder(Element parent) {
    return placedByParent.getOrDefault(parent, List.of());
  }

  public Set<Element> placed() {
    return Collections.unmodifiableSet(placed.keySet());
  }

  public boolean isLoop(Element move) {
    return loops.contains(move);
  }

  /** The entities that lose or gain a child. */
  Set<Element> parents() {
    Set<Element> parents = new HashSet<>(leftParents.values());
    parents.addAll(placedByParent.keySet());
    return parents;
  }

  Set<Element> parentsThatDifferFrom(Placements other) {
    Set<Element> parents = new HashSet<>();
    addParentsThatDiffer(other, parents);
    other.addParentsThatDiffer(this, parents);
    return parents;
  }

  private void addParentsThatDiffer(Placements other, Set<Element> parents) {
    leftParents.forEach(
        (entity, parent) -> {
          if (other.leftParents.get(entity) != parent) {
            parents.add(parent);
          }
        });
    placedByParent.forEach(
        (parent, entities) -> {
          if (!entities.equals(other.placedUnder(parent))
              || entities.stream()
                  .anyMatch(each -> !Objects.equals(placed.get(each), other.placed.get(each)))) {
            parents.add(parent);
          }
        });
  }
}
