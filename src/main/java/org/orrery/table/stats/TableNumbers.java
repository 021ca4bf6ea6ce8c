package org.orrery.table.stats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;

/**
 * Keeps the values of the columns that were asked for lately, so that an edit reads only its own
 * rows. Each row has a slot, which sorting does not change. Whole columns are read a little at a
 * time, so that a large table never makes the window wait.
 */
public final class TableNumbers {
  private static final int MAX_SERIES = 48;

  /** After an edit of more rows than this, the columns are read again in steps. */
  private static final int MAX_READ_AT_ONCE = 200;

  private static final int STEP = 128;

  private final Map<Object, Series> series = new LinkedHashMap<>(MAX_SERIES, 1, true);

  /** The series that were asked for, and that have rows still to be read. */
  private final Set<Series> wanted = new LinkedHashSet<>();

  private final List<@Nullable Entity> rows = new ArrayList<>();
  private Map<Entity, Integer> slots = new HashMap<>();

  /**
   * Sets the rows, in any order. Returns false, and keeps all values, if they are the same rows.
   */
  public boolean setRows(List<Entity> all) {
    if (all.size() == slots.size() && all.stream().allMatch(slots::containsKey)) {
      return false;
    }
    clear();
    rows.clear();
    slots = new HashMap<>(2 * all.size());
    all.forEach(this::add);
    return true;
  }

  /** Forgets all values. */
  public void clear() {
    series.clear();
    wanted.clear();
  }

  public void add(Entity row) {
    slots.put(row, rows.size());
    rows.add(row);
  }

  public void remove(Entity row) {
    Integer slot = slots.remove(row);
    if (slot != null) {
      rows.set(slot, null);
      series.values().forEach(each -> each.read(slot));
    }
  }

  public boolean hasRow(Entity row) {
    return slots.containsKey(row);
  }

  /** Reads the values of some edited rows again. */
  public void reread(List<Entity> edited) {
    for (Series each : series.values()) {
      if (edited.size() > MAX_READ_AT_ONCE) {
        each.restart();
      } else {
        edited.forEach(row -> each.read(slotOf(row)));
      }
    }
  }

  /** The series of a column, which is created with the given source of text if it is not kept. */
  public Series series(Object column, boolean numeric, Function<Entity, String> texts) {
    Series found = series.computeIfAbsent(column, absent -> new Series(this, numeric, texts));
    if (series.size() > MAX_SERIES) {
      wanted.remove(series.remove(series.keySet().iterator().next()));
    }
    if (found.isUnread()) {
      wanted.add(found);
    }
    return found;
  }

  /** Whether any series that was asked for has rows still to be read. */
  public boolean hasWork() {
    return !wanted.isEmpty();
  }

  /** Reads rows for about the given time at most. Returns whether that completed any series. */
  public boolean advance(long nanoseconds) {
    long start = System.nanoTime();
    int before = wanted.size();
    while (hasWork() && System.nanoTime() - start < nanoseconds) {
      Series first = wanted.iterator().next();
      first.readMore(STEP);
      if (!first.isUnread()) {
        wanted.remove(first);
      }
    }
    return wanted.size() < before;
  }

  int slots() {
    return rows.size();
  }

  int slotOf(Entity row) {
    return slots.getOrDefault(row, -1);
  }

  @Nullable Entity rowAt(int slot) {
    return rows.get(slot);
  }
}
