package org.orrery.table;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The user's choice of columns. The table's first column always comes first, then the pinned
 * entries, the other entries, and the columns that have no entry.
 *
 * @param others which of the columns that have no entry are shown
 */
public record ColumnLayout(List<Entry> entries, Others others) {
  static final ColumnLayout ALL = new ColumnLayout(List.of(), Others.ALL);
  static final ColumnLayout DIFFERING = new ColumnLayout(List.of(), Others.DIFFERING);

  /** The ways to choose among the columns that have no entry. */
  public enum Others {
    DIFFERING,
    ALL,
    NONE
  }

  /**
   * The choice for one column.
   *
   * @param formula the expression that computes it, or an empty string for a member's column
   */
  public record Entry(String name, String formula, boolean pinned, boolean hidden) {
    Entry with(boolean pin, boolean hide) {
      return new Entry(name, formula, pin, hide);
    }
  }

  /** A column's entry, or a plain one if it has none. */
  public Entry entry(String name) {
    return entries.stream()
        .filter(each -> each.name.equals(name))
        .findFirst()
        .orElse(new Entry(name, "", false, false));
  }

  /** Replaces the entry of the same name, or else adds one at the end. */
  private ColumnLayout put(Entry entry) {
    List<Entry> next = new ArrayList<>(entries);
    int at = next.indexOf(entry(entry.name));
    if (at < 0) {
      next.add(entry);
    } else {
      next.set(at, entry);
    }
    return new ColumnLayout(List.copyOf(next), others);
  }

  public ColumnLayout hiding(String name) {
    return put(entry(name).with(false, true));
  }

  /** Shows a column. One that had no entry comes before all those that have none. */
  ColumnLayout showing(String name) {
    return put(entry(name).with(entry(name).pinned, false));
  }

  public ColumnLayout pinning(String name, boolean pinned) {
    return put(entry(name).with(pinned, false));
  }

  ColumnLayout withFormula(String name, String formula) {
    return put(new Entry(name, formula, entry(name).pinned, false));
  }

  /** Puts some columns before all others, in the given order. */
  ColumnLayout startingWith(List<String> names) {
    Set<String> first = new HashSet<>(names);
    return new ColumnLayout(
        Stream.concat(
                names.stream().map(this::entry),
                entries.stream().filter(each -> !first.contains(each.name)))
            .toList(),
        others);
  }

  /**
   * Chooses the columns afresh, and forgets which were hidden. Formulas and pins stay, and so does
   * the order if every column is to be shown.
   */
  public ColumnLayout choosing(Others wanted) {
    return new ColumnLayout(
        entries.stream()
            .filter(
                each ->
                    !each.formula.isEmpty()
                        || each.pinned
                        || (wanted == Others.ALL && !each.hidden))
            .map(each -> each.with(each.pinned, false))
            .toList(),
        wanted);
  }

  /** Renames a column's entry, or removes it if the new name is empty. */
  ColumnLayout renaming(String from, String to) {
    return new ColumnLayout(
        entries.stream()
            .map(
                each ->
                    each.name.equals(from)
                        ? new Entry(to, each.formula, each.pinned, each.hidden)
                        : each)
            .filter(each -> !each.name.isEmpty())
            .toList(),
        others);
  }
}
