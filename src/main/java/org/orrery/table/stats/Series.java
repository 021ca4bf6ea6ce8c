package org.orrery.table.stats;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.schema.value.Numbers;

/**
 * One column's values as numbers, by the slots of {@link TableNumbers}. A row without a value has
 * NaN. In a column of text, the number is the text's index in {@link #labels}.
 */
public final class Series {
  /** Larger numbers are left out, because sums and differences of them could overflow. */
  private static final double LARGEST = 1e100;

  private final TableNumbers owner;
  private final boolean numeric;
  private final Function<Entity, String> texts;
  private final Map<String, Integer> codes = new LinkedHashMap<>();
  private final Map<Object, Double> means = new WeakHashMap<>();
  private double[] values = {};
  private @Nullable Summary summary;

  /**
   * The values without the NaNs, in order, or null until they are needed. An edit moves just one.
   */
  private double @Nullable [] sorted;

  /** The first slot that has still to be read. */
  private int next;

  private boolean ready;
  private long version;

  Series(TableNumbers owner, boolean numeric, Function<Entity, String> texts) {
    this.owner = owner;
    this.numeric = numeric;
    this.texts = texts;
  }

  public boolean isNumeric() {
    return numeric;
  }

  /**
   * Whether every row has been read once. After a large edit, the old values serve until the new
   * ones are read.
   */
  public boolean isReady() {
    return ready;
  }

  /** A number that changes whenever a value does. */
  public long version() {
    return version;
  }

  List<String> labels() {
    return List.copyOf(codes.keySet());
  }

  double at(int slot) {
    return slot >= 0 && slot < values.length ? values[slot] : Double.NaN;
  }

  public double of(Entity row) {
    return at(owner.slotOf(row));
  }

  public Summary summary() {
    if (summary == null) {
      if (sorted == null) {
        sorted = Arrays.stream(values).filter(value -> !Double.isNaN(value)).toArray();

        Arrays.sort(sorted);
      }
      summary = Summary.of(sorted);
    }
    return summary;
  }

  /** The mean of some rows, which is remembered under a key until a value changes. */
  public double mean(Object key, List<Entity> rows) {
    return means.computeIfAbsent(
        key,
        absent ->
            rows.stream()
                .mapToDouble(this::of)
                .filter(value -> !Double.isNaN(value))
                .average()
                .orElse(Double.NaN));
  }

  boolean isUnread() {
    return !ready || next < owner.slots();
  }

  void restart() {
    next = 0;
  }

  /** Reads the next rows that have not been read. */
  void readMore(int count) {
    sorted = null;
    for (int end = Math.min(owner.slots(), next + count); next < end; next++) {
      read(next);
    }
    ready |= next == owner.slots();
  }

  void read(int slot) {
    if (slot >= values.length) {
      int known = values.length;
      values = Arrays.copyOf(values, owner.slots() + owner.slots() / 8);
      Arrays.fill(values, known, values.length, Double.NaN);
    }
    Entity row = owner.rowAt(slot);
    double value = row == null || !row.isLive() ? Double.NaN : valueOf(texts.apply(row));
    if (Double.compare(value, values[slot]) != 0) {
      replaceInSorted(values[slot], value);
      values[slot] = value;
      summary = null;
      version++;
      if (!means.isEmpty()) {
        means.clear();
      }
    }
  }

  private void replaceInSorted(double old, double value) {
    double[] order = sorted;
    if (order == null || Double.isNaN(old) || Double.isNaN(value)) {
      sorted = null;
      return;
    }
    int from = Arrays.binarySearch(order, old);
    int found = Arrays.binarySearch(order, value);
    int to = found < 0 ? -found - 1 : found;
    if (to > from) {
      System.arraycopy(order, from + 1, order, from, to - 1 - from);
      order[to - 1] = value;
    } else {
      System.arraycopy(order, to, order, to + 1, from - to);
      order[to] = value;
    }
  }

  private double valueOf(String text) {
    if (text.isEmpty()) {
      return Double.NaN;
    }
    double value =
        numeric
            ? Numbers.parse(text, Double.NaN)
            : codes.computeIfAbsent(text, absent -> codes.size());
    return Math.abs(value) <= LARGEST ? value : Double.NaN;
  }
}
