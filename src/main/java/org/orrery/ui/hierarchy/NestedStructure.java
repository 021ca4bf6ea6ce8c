package org.orrery.ui.hierarchy;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.GroupTree;
import org.orrery.model.Groups;

/**
 * Arranges entities as their file nests them. Adds headings for the global pool and for unattached
 * parts, and lists each entity's parts under it.
 */
record NestedStructure(Entity root) implements TreeStructure {
  @Override
  public @Nullable Row parent(Row row) {
    Entity shown = row.shown();
    Entity parent = shown == null ? root : shown.parent();
    if (parent == null || shown == null) {
      return parent == null ? null : Row.of(root);
    }
    if (row.part() != null) {
      return parent.isPart() ? Row.part(parent, row.owner()) : row.owner();
    }
    Row heading = parent == root ? headingOf(shown) : null;
    return heading != null ? heading : Row.of(parent);
  }

  private @Nullable Row headingOf(Entity top) {
    if (top.isPart()) {
      return top.isLive() && root.file().tree().link(top) != GroupTree.Link.ROOT
          ? Row.UNATTACHED
          : null;
    }
    return top.isInstance() && root.file().hasWorlds() ? Row.GLOBAL : null;
  }

  @Override
  public List<Row> children(Row row) {
    Entity shown = row.shown();
    if (shown == null) {
      return root.children().stream()
          .filter(top -> row.equals(headingOf(top)))
          .map(Row::of)
          .toList();
    }
    List<Row> rows = new ArrayList<>();
    if (shown == root && root.file().hasWorlds()) {
      rows.add(Row.GLOBAL);
    }
    for (Entity child : shown.children()) {
      if (shown != root || headingOf(child) == null) {
        rows.add(row.part() == null ? Row.of(child) : Row.part(child, row.owner()));
      }
    }
    if (shown == root && !root.file().tree().unattached().isEmpty()) {
      rows.add(Row.UNATTACHED);
    }
    partsOf(row, shown).forEach(part -> rows.add(Row.part(part, row)));
    return rows;
  }

  /** The top parts of an entity's group. A group that contains itself is not expanded again. */
  private static List<Entity> partsOf(Row row, Entity shown) {
    EntityFile group = Groups.of(shown);
    return group == null
            || row.withOwners().anyMatch(each -> requireNonNull(each.shown()).file() == group)
        ? List.of()
        : group.tree().roots();
  }

  @Override
  public boolean hasChildren(Row row) {
    Entity shown = row.shown();
    return shown == null
        ? !children(row).isEmpty()
        : shown.hasChildren() || !partsOf(row, shown).isEmpty();
  }

  /** Headings, the root and a group's own parts start open, so that a group is seen whole. */
  @Override
  public boolean startsOpen(Row row) {
    Entity entity = row.entity();
    return entity == null
        ? row.part() == null
        : entity == root || (entity.isPart() && entity.hasChildren());
  }
}
