package org.orrery.ui.hierarchy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.ui.controls.Messages;

/**
 * Arranges a library's descriptors under their classes, or under the descriptors that they extend.
 */
final class LibraryStructure implements TreeStructure {
  private final Map<Row, Row> parents = new HashMap<>();
  private final Map<Row, List<Row>> children = new HashMap<>();

  LibraryStructure(Entity root, Grouping grouping) {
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
    return Row.heading(name.isEmpty() ? Messages.of("hierarchy.noClass") : name);
  }

  private static Row byExtends(Entity descriptor, Entity root) {
    Entity base = descriptor.base();
    List<Entity> chain = descriptor.blueprint().chain();
    if (base == null) {
      return descriptor.baseType() == null
          ? Row.of(root)
          : Row.heading(Messages.of("hierarchy.unknownType", descriptor.baseType()));
    }
    if (chain.get(chain.size() - 1).base() == descriptor) {
      return Row.heading(Messages.of("hierarchy.inLoop"));
    }
    return base.file() == root.file()
        ? Row.of(base)
        : Row.heading(Messages.of("hierarchy.detailIn", base.title(), base.document().fileName()));
  }

  @Override
  public @Nullable Row parent(Row row) {
    return parents.get(row);
  }

  @Override
  public List<Row> children(Row row) {
    return children.getOrDefault(row, List.of());
  }

  @Override
  public boolean hasChildren(Row row) {
    return children.containsKey(row);
  }

  @Override
  public boolean startsOpen(Row row) {
    return true;
  }
}
