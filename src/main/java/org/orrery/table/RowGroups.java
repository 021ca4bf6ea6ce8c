package org.orrery.table;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;

/**
 * A table's rows under group headers. A line is a row or a header, and the rows of a collapsed
 * group have neither a line nor a row index. Without grouping, lines and rows are the same.
 */
public final class RowGroups {
  private final Set<String> collapsed = new HashSet<>();
  private final Map<Entity, String> keys = new HashMap<>();
  private @Nullable Function<Entity, Cell> cells;
  private boolean descending;
  private List<Entity> all = List.of();
  private List<Entity> rows = List.of();
  private List<Group> groups = List.of();

  /** The rows that have one value in the grouping column. */
  public static final class Group {
    private final String key;
    private final List<Entity> rows = new ArrayList<>();
    private int line;
    private int firstRow;
    private boolean collapsed;

    private Group(String key) {
      this.key = key;
    }

    /** The shared value, which is empty for the rows that have none. */
    public String key() {
      return key;
    }

    public List<Entity> rows() {
      return Collections.unmodifiableList(rows);
    }

    /** The line of the header. */
    public int line() {
      return line;
    }

    public boolean isCollapsed() {
      return collapsed;
    }
  }

  /** Groups rows by the cells that a function gives, or not at all if it is null. */
  void group(List<Entity> sorted, @Nullable Function<Entity, Cell> by, boolean down) {
    cells = by;
    descending = down;
    keys.clear();
    setRows(sorted);
  }

  /** Groups the rows again after some came or went. Only the new rows are read. */
  void setRows(List<Entity> sorted) {
    all = sorted;
    Function<Entity, Cell> by = cells;
    if (by == null) {
      rows = sorted;
      groups = List.of();
      return;
    }
    Map<String, Group> byKey = new HashMap<>();
    for (Entity row : sorted) {
      byKey
          .computeIfAbsent(keys.computeIfAbsent(row, absent -> by.apply(row).text()), Group::new)
          .rows
          .add(row);
    }
    groups =
        byKey.values().stream()
            .map(group -> Map.entry(group, new SortKey(group.key)))
            .sorted(
                Map.Entry.<Group, SortKey>comparingByValue(SortKey.order(descending))
                    .thenComparing(each -> each.getKey().key))
            .map(Map.Entry::getKey)
            .toList();
    layOut();
  }

  /**
   * Moves each edited row to the group of its new value. That group opens if the row was in view.
   */
  void follow(Collection<Entity> edited) {
    Function<Entity, Cell> by = cells;
    if (by == null) {
      return;
    }
    boolean moved = false;
    for (Entity row : edited) {
      String old = keys.get(row);
      String key = old == null ? null : by.apply(row).text();
      if (key != null && !key.equals(old)) {
        keys.put(row, key);
        moved = true;
        if (!collapsed.contains(old)) {
          collapsed.remove(key);
        }
      }
    }
    if (moved) {
      setRows(all);
    }
  }

  private void layOut() {
    rows = new ArrayList<>(all.size());
    for (int i = 0; i < groups.size(); i++) {
      Group group = groups.get(i);
      group.firstRow = rows.size();
      group.line = rows.size() + i;
      group.collapsed = collapsed.contains(group.key);
      if (!group.collapsed) {
        rows.addAll(group.rows);
      }
    }
  }

  List<Entity> rows() {
    return rows;
  }

  public List<Group> all() {
    return groups;
  }

  /** The keys of the collapsed groups. */
  public Set<String> collapsed() {
    return Set.copyOf(collapsed);
  }

  /** Collapses the groups with these keys, and expands all others. */
  public void collapseOnly(Collection<String> wanted) {
    collapsed.clear();
    collapsed.addAll(wanted);
    if (!groups.isEmpty()) {
      layOut();
    }
  }

  public void toggle(Group group) {
    if (!collapsed.remove(group.key)) {
      collapsed.add(group.key);
    }
    layOut();
  }

  /** The group that holds a row, even if it is collapsed. */
  public @Nullable Group of(@Nullable Entity row) {
    String key = keys.get(row);
    return groups.stream().filter(group -> group.key.equals(key)).findFirst().orElse(null);
  }

  public int lineCount() {
    return rows.size() + groups.size();
  }

  public int lineOf(int row) {
    return row + countUpTo(row, group -> group.firstRow);
  }

  /** The row on a line. For a header, this is the next row. */
  public int rowAt(int line) {
    return line - countUpTo(line - 1, group -> group.line);
  }

  /** The group whose header is on a line, or null. */
  public @Nullable Group headerAt(int line) {
    int count = countUpTo(line, group -> group.line);
    return count > 0 && groups.get(count - 1).line == line ? groups.get(count - 1) : null;
  }

  /** The number of groups whose position is at most a limit, by binary search. */
  private int countUpTo(int limit, ToIntFunction<Group> position) {
    int low = 0;
    int high = groups.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (position.applyAsInt(groups.get(middle)) <= limit) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
