package org.orrery.ui.hierarchy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;

/** Which row stands under which. It is the file's own nesting, unless a library is grouped. */
final class Shape {
  private final boolean nested;
  private final Map<Row, Row> parents = new HashMap<>();
  private final Map<Row, List<Row>> children = new HashMap<>();

  Shape(Entity root, Grouping grouping) {
    nested = grouping == Grouping.FLAT;
    if (nested) {
      return;
    }
    Set<Row> headings = new TreeSet<>(Comparator.comparing(Row::heading));
    for (Entity descriptor : root.children()) {
      Row parent = grouping == Grouping.CLASS ? byClass(descriptor) : byExtends(descriptor, root);
      link(Row.of(descriptor), parent);
      if (parent.entity() == null) {
        headings.add(parent);
      }
    }
    headings.forEach(heading -> link(heading, Row.of(root)));
  }

  private void link(Row row, Row parent) {
    parents.put(row, parent);
    children.computeIfAbsent(parent, absent -> new ArrayList<>()).add(row);
  }

  private static Row byClass(Entity descriptor) {
    String name = descriptor.classDef().name();
    return Row.heading(name.isEmpty() ? "No class" : name);
  }

  private static Row byExtends(Entity descriptor, Entity root) {
    Entity base = descriptor.base();
    List<Entity> chain = descriptor.blueprint().chain();
    if (base == null) {
      return descriptor.baseType() == null
          ? Row.of(root)
          : Row.heading("Unknown type " + descriptor.baseType());
    }
    if (chain.get(chain.size() - 1).base() == descriptor) {
      return Row.heading("In a loop");
    }
    return base.file() == root.file()
        ? Row.of(base)
        : Row.heading(base.title() + ", in " + base.document().fileName());
  }

  boolean isNested() {
    return nested;
  }

  @Nullable Row parent(Row row) {
    Entity entity = row.entity();
    if (!nested || entity == null) {
      return parents.get(row);
    }
    Entity parent = entity.parent();
    return parent == null ? null : Row.of(parent);
  }

  List<Row> children(Row row) {
    Entity entity = row.entity();
    return (nested && entity != null)
        ? entity.children().stream().map(Row::of).toList()
        : children.getOrDefault(row, List.of());
  }

  boolean hasChildren(Row row) {
    Entity entity = row.entity();
    return (nested && entity != null) ? entity.hasChildren() : children.containsKey(row);
  }

  /** The rows above one, nearest first. */
  Stream<Row> above(Row row) {
    return Stream.iterate(parent(row), Objects::nonNull, this::parent);
  }
}
