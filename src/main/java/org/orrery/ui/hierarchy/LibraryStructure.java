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
import org.orrery.model.Format;
import org.orrery.prefab.Prefab;
import org.orrery.profile.EntityRule;
import org.orrery.ui.controls.Messages;

/**
 * Arranges a library's descriptors or a game's definitions under their classes, their parents or
 * their folders.
 */
final class LibraryStructure implements TreeStructure {
  private final Map<Row, Row> parents = new HashMap<>();
  private final Map<Row, List<Row>> children = new HashMap<>();

  /** A game has too many definitions to start with all of them in view. */
  private final boolean game;

  LibraryStructure(Entity root, Grouping grouping) {
    game = root.file().has(Format.Trait.INDEX);
    Set<Row> headings = new TreeSet<>(Comparator.comparing(Row::heading));
    List<Entity> entities =
        game
            ? root.children().stream()
                .sorted(Comparator.comparing(Entity::title, String.CASE_INSENSITIVE_ORDER))
                .toList()
            : root.children();
    for (Entity entity : entities) {
      Row parent =
          switch (grouping) {
            case FLAT -> Row.of(root);
            case CLASS -> byClass(entity);
            case EXTENDS -> game ? byParent(entity, root) : byExtends(entity, root);
            case FOLDER -> folder(folderOf(entity.prefab()), root);
          };
      link(Row.of(entity), parent);
      for (Row above = parent; above.entity() == null && headings.add(above); ) {
        above = aboveHeading(above, root);
      }
    }
    headings.forEach(heading -> link(heading, aboveHeading(heading, root)));
    if (grouping == Grouping.FOLDER) {
      children
          .values()
          .forEach(rows -> rows.sort(Comparator.comparing(row -> row.entity() != null)));
    }
  }

  /** A folder's heading is its whole path, with a final slash. */
  private static Row folder(String path, Entity root) {
    return path.isEmpty() ? Row.of(root) : Row.heading(path);
  }

  private static Row aboveHeading(Row heading, Entity root) {
    return folder(
        heading.heading().endsWith("/") ? EntityRule.above(heading.heading(), 2) : "", root);
  }

  /** A file that holds several definitions counts as a folder. */
  private static String folderOf(Prefab prefab) {
    String path = prefab.file().path();
    String fixed = prefab.rule().files().fixedFolder();
    String inside = path.startsWith(fixed) ? path.substring(fixed.length()) : path;
    return switch (prefab.rule().naming()) {
      case PATH -> EntityRule.above(inside, 1);
      case FOLDER -> EntityRule.above(inside, 2);
      case VALUE -> inside + "/";
    };
  }

  private static Row byParent(Entity entity, Entity root) {
    Entity base = entity.base();
    List<String> unknown = entity.prefab().unknownParents();
    return base != null && root.file().lists(base)
        ? Row.of(base)
        : base == null && unknown.isEmpty()
            ? Row.of(root)
            : Row.heading(
                Messages.of(
                    "hierarchy.absentParent",
                    base == null ? unknown.get(unknown.size() - 1) : base.title()));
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
    Row parent = parent(row);
    return !game || parent == null || children(parent).size() == 1;
  }
}
