package org.orrery.ui.hierarchy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.orrery.model.Entity;
import org.orrery.model.ModelChange;

/** The rows of one file's tree: what is expanded, or what a filter matches with its ancestors. */
final class Outline {
  private static final int OPEN_LEVELS = 3;
  private static final int OPEN_AT_MOST = 200;

  private final Entity root;
  private final Set<Entity> expanded = new HashSet<>();
  private final Set<Entity> leadingToMatch = new HashSet<>();
  private String filter = "";

  /** Starts with the way down to the first entities open. */
  Outline(Entity root) {
    this.root = root;
    expanded.add(root);
    List<Entity> children = root.children();
    for (int level = 1; level < OPEN_LEVELS; level++) {
      Entity first = children.stream().filter(Entity::hasChildren).findFirst().orElse(null);
      if (first == null
          || children.size() > OPEN_AT_MOST / 4
          || first.children().size() > OPEN_AT_MOST) {
        break;
      }
      expanded.add(first);
      children = first.children();
    }
  }

  static int depth(Entity entity) {
    int depth = 0;
    for (Entity above = entity.parent(); above != null; above = above.parent()) {
      depth++;
    }
    return depth;
  }

  void setFilter(String text) {
    filter = text.strip();
  }

  boolean isFiltered() {
    return !filter.isEmpty();
  }

  /** By part of the title or class, by {@code #id}, or by {@code type:3}. */
  boolean matches(Entity entity) {
    if (filter.isEmpty() || entity == root) {
      return filter.isEmpty();
    }
    return contains(entity.title())
        || contains(entity.classDef().name())
        || (filter.startsWith("#") && filter.equals("#" + entity.id()))
        || (filter.startsWith("type:") && filter.equals("type:" + entity.type()));
  }

  private boolean contains(String text) {
    for (int at = 0; at + filter.length() <= text.length(); at++) {
      if (text.regionMatches(true, at, filter, 0, filter.length())) {
        return true;
      }
    }
    return false;
  }

  boolean isOpen(Entity entity) {
    return (isFiltered() ? leadingToMatch : expanded).contains(entity);
  }

  void setOpen(Entity entity, boolean open) {
    if (open) {
      expanded.add(entity);
    } else {
      expanded.remove(entity);
    }
  }

  /** Opens an entity's ancestors, and returns whether any was closed. */
  boolean reveal(Entity entity) {
    boolean opened = false;
    for (Entity above = entity.parent(); above != null; above = above.parent()) {
      opened |= expanded.add(above);
    }
    return opened;
  }

  /** Whether a change can alter which rows there are. */
  boolean isChangedBy(ModelChange change) {
    return isFiltered()
        ? Stream.concat(change.altered().stream(), change.parents().stream())
            .anyMatch(each -> each.file() == root.file())
        : change.parents().stream().anyMatch(expanded::contains);
  }

  List<Entity> rows() {
    List<Entity> rows = new ArrayList<>();
    leadingToMatch.clear();
    collect(root, rows);
    return rows;
  }

  private void collect(Entity entity, List<Entity> rows) {
    int index = rows.size();
    rows.add(entity);
    if (isFiltered() || expanded.contains(entity)) {
      entity.children().forEach(child -> collect(child, rows));
    }
    if (isFiltered() && rows.size() > index + 1) {
      leadingToMatch.add(entity);
    } else if (!matches(entity)) {
      rows.remove(index);
    }
  }
}
