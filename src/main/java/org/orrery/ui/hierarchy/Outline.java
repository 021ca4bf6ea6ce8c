package org.orrery.ui.hierarchy;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Condition;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.Groups;
import org.orrery.model.ModelChange;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.model.Role;
import org.orrery.model.Vocabulary;
import org.orrery.prefab.ValueNode;

/**
 * The visible rows of one file's tree: the expanded rows, or a filter's matches with their
 * ancestors.
 */
final class Outline {
  private static final int OPEN_LEVELS = 3;
  private static final int MAX_OPEN_ROWS = 200;

  private final Entity root;
  private final Grouping grouping;

  /** The state of each row that has been explicitly opened or closed. */
  private final Map<Object, Boolean> openStates = new HashMap<>();

  private final Set<Row> leadingToMatch = new HashSet<>();
  private TreeStructure structure;
  private String filter = "";
  private @Nullable Condition condition;
  private boolean showsParts;

  /** Starts with the path to the first entities expanded. */
  Outline(Entity root, Grouping grouping) {
    this.root = root;
    this.grouping = grouping;
    structure = TreeStructure.of(root, grouping);
    Entity world = root.file().activeWorld();
    Optional.ofNullable(world).ifPresent(active -> setOpen(Row.of(active), true));
    List<Entity> children = requireNonNullElse(world, root).children();
    if (children.size() == 1 && root.file().has(Format.Trait.ELEMENTS)) {
      setOpen(Row.of(children.get(0)), true);
    }
    for (int level = 1; level < OPEN_LEVELS; level++) {
      Entity first = children.stream().filter(Entity::hasChildren).findFirst().orElse(null);
      if (first == null
          || (level > 1 && first.role() == Role.ELEMENT)
          || children.size() > MAX_OPEN_ROWS / 4
          || first.children().size() > MAX_OPEN_ROWS) {
        break;
      }
      setOpen(Row.of(first), true);
      children = first.children();
    }
  }

  Grouping grouping() {
    return grouping;
  }

  TreeStructure structure() {
    return structure;
  }

  void setFilter(String text) {
    filter = text.strip();
    condition = Condition.ofFilter(filter, Vocabulary.of(root.file()));
  }

  boolean isFiltered() {
    return !filter.isEmpty();
  }

  /**
   * Matches a condition, a part of the title, class or value, an id such as {@code #7}, or a type
   * such as {@code type:3}.
   */
  boolean matches(@Nullable Entity entity) {
    if (filter.isEmpty() || entity == null || entity == root) {
      return filter.isEmpty();
    }
    if (condition != null) {
      return condition.test(entity)
          && ValueNode.words(filter).stream()
              .filter(word -> word.startsWith("extends:"))
              .allMatch(word -> PrefabIndex.inherits(entity, word.substring("extends:".length())));
    }
    return Phrases.containsIgnoreCase(entity.title(), filter)
        || Phrases.containsIgnoreCase(entity.classDef().name(), filter)
        || (entity.isValue()
            && Phrases.containsIgnoreCase(
                requireNonNull(Fields.dialect(entity).asValue(entity)).value(), filter))
        || (filter.startsWith("extends:")
            && PrefabIndex.inherits(entity, filter.substring("extends:".length())))
        || (filter.startsWith("#") && filter.equals("#" + entity.id()))
        || (filter.startsWith("type:") && filter.equals("type:" + entity.type()));
  }

  boolean isOpen(Row row) {
    return isFiltered() ? leadingToMatch.contains(row) : isExpanded(row);
  }

  /** A definition stays open when an override takes its place. */
  private static Object keyOf(Row row) {
    Entity entity = row.entity();
    return entity != null && entity.isPrefab() ? entity.prefab().key() : row;
  }

  private boolean isExpanded(Row row) {
    return openStates.getOrDefault(keyOf(row), structure.startsOpen(row));
  }

  /** Returns whether the row's state changed. */
  boolean setOpen(Row row, boolean open) {
    boolean changes = isExpanded(row) != open;
    openStates.put(keyOf(row), open);
    return changes;
  }

  /** Opens an entity's ancestors, and returns whether any was closed. */
  boolean reveal(Entity entity) {
    boolean opened = false;
    for (Row above : structure.above(Row.of(entity)).toList()) {
      opened |= setOpen(above, true);
    }
    return opened;
  }

  /** Whether a model change can add, remove or reorder rows. */
  boolean isChangedBy(ModelChange change) {
    // A condition can read any file.
    if (condition != null) {
      return true;
    }
    if (root.file().has(Format.Trait.INDEX)) {
      return change.prefabsReloaded();
    }
    if (isFiltered() || grouping != Grouping.FLAT) {
      return Stream.concat(change.altered().stream(), change.parents().stream())
          .anyMatch(each -> each.file() == root.file());
    }
    // An altered entity may now use another group, and so have other parts as rows.
    return change.groupsChanged()
        || change.parents().stream().anyMatch(this::isOpenHere)
        || change.altered().stream()
            .anyMatch(each -> isOpenHere(each) && (showsParts || Groups.memberOf(each) != null));
  }

  private boolean isOpenHere(Entity entity) {
    return entity.file() == root.file() && isExpanded(Row.of(entity));
  }

  /** Recomputes each row's parent and children. */
  void rebuildStructure() {
    structure = TreeStructure.of(root, grouping);
  }

  /**
   * Lists the visible rows. This does not recurse, because a chain of parts or of {@code extends}
   * may be of any length. A filter skips the parts that come from a group.
   */
  List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    Deque<Row> todo = new ArrayDeque<>(List.of(Row.of(root)));
    while (!todo.isEmpty()) {
      Row row = todo.pop();
      rows.add(row);
      List<Row> children = isFiltered() || isExpanded(row) ? structure.children(row) : List.of();
      for (int i = children.size() - 1; i >= 0; i--) {
        if (!isFiltered() || children.get(i).part() == null) {
          todo.push(children.get(i));
        }
      }
    }
    leadingToMatch.clear();
    showsParts = rows.stream().anyMatch(row -> row.part() != null);
    if (!isFiltered()) {
      return rows;
    }
    Deque<Row> kept = new ArrayDeque<>();
    for (int i = rows.size() - 1; i >= 0; i--) {
      Row row = rows.get(i);
      if (leadingToMatch.contains(row) || matches(row.entity())) {
        kept.push(row);
        Optional.ofNullable(structure.parent(row)).ifPresent(leadingToMatch::add);
      }
    }
    return new ArrayList<>(kept);
  }
}
