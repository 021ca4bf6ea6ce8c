package org.orrery.table.stats;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;

/**
 * A snapshot of a chart: a point for each row that has both values, or else a bar for each range of
 * one column. Places run from 0 to 1, rightwards and upwards.
 */
public final class Plot {
  private static final int STEPS = 6;
  private static final int MIN_BARS = 6;
  private static final int MAX_BARS = 40;

  /**
   * The share of its step over which the points of one text are spread, so that equal points show.
   */
  private static final double JITTER = 0.4;

  private static final double GOLDEN_RATIO = 0.6180339887;

  private final TableNumbers numbers;
  private final Series x;
  private final @Nullable Series y;
  private final Axis xAxis;
  private final Axis yAxis;
  private final int[] bars;
  private int count;

  /** Receives the place of a row's point. */
  public interface PointVisitor {
    void visit(Entity row, double x, double y);
  }

  /**
   * Plots one series against another or, if the second is null, counts the rows along the first.
   */
  public Plot(TableNumbers numbers, Series x, @Nullable Series y) {
    this.numbers = numbers;
    this.x = x;
    this.y = y;
    int wanted = (int) Math.max(MIN_BARS, Math.min(MAX_BARS, 2 * Math.sqrt(x.summary().count())));
    xAxis = Axis.of(x, y == null ? wanted : STEPS);
    bars = new int[y == null ? xAxis.steps() : 0];
    for (int slot = 0; slot < numbers.slots(); slot++) {
      if (isPlotted(slot)) {
        count++;
        if (y == null) {
          bars[xAxis.stepOf(x.at(slot))]++;
        }
      }
    }
    yAxis =
        y != null
            ? Axis.of(y, STEPS)
            : Axis.over(0, Math.max(2, Arrays.stream(bars).max().orElse(0)), STEPS);
  }

  private boolean isPlotted(int slot) {
    return !Double.isNaN(x.at(slot)) && (y == null || !Double.isNaN(y.at(slot)));
  }

  public Axis xAxis() {
    return xAxis;
  }

  public Axis yAxis() {
    return yAxis;
  }

  public boolean hasBars() {
    return y == null;
  }

  /** The number of rows that the chart shows. */
  public int count() {
    return count;
  }

  /** The number of rows in each bar. */
  public int[] bars() {
    return bars.clone();
  }

  /** The number of the given rows in each bar. */
  public int[] bars(Collection<Entity> rows) {
    int[] counts = new int[bars.length];
    rows.stream()
        .mapToDouble(x::of)
        .filter(value -> !Double.isNaN(value))
        .forEach(value -> counts[xAxis.stepOf(value)]++);
    return counts;
  }

  public int barAt(double place) {
    return Math.max(0, Math.min(bars.length - 1, (int) (place * bars.length)));
  }

  /** The rows in a run of bars, including the last. */
  public List<Entity> rowsInBars(int first, int last) {
    return IntStream.range(0, numbers.slots())
        .filter(
            slot ->
                isPlotted(slot)
                    && xAxis.stepOf(x.at(slot)) >= first
                    && xAxis.stepOf(x.at(slot)) <= last)
        .mapToObj(slot -> requireNonNull(numbers.rowAt(slot)))
        .toList();
  }

  public void forEachPoint(PointVisitor visitor) {
    for (int slot = 0; slot < numbers.slots(); slot++) {
      visit(slot, visitor);
    }
  }

  public void forEachPoint(Collection<Entity> rows, PointVisitor visitor) {
    rows.forEach(row -> visit(numbers.slotOf(row), visitor));
  }

  private void visit(int slot, PointVisitor visitor) {
    if (y != null && isPlotted(slot)) {
      visitor.visit(
          requireNonNull(numbers.rowAt(slot)),
          xAxis.place(spread(x, slot)),
          yAxis.place(spread(y, slot)));
    }
  }

  private static double spread(Series series, int slot) {
    return series.at(slot)
        + (series.isNumeric() ? 0 : JITTER * ((slot * GOLDEN_RATIO + 0.5) % 1 - 0.5));
  }

  /**
   * The row whose point is nearest to a place, among those within an ellipse around it, or null.
   */
  public @Nullable Entity nearest(double atX, double atY, double radiusX, double radiusY) {
    @Nullable Entity[] best = new Entity[1];
    double[] least = {1};
    forEachPoint(
        (row, pointX, pointY) -> {
          double across = (pointX - atX) / radiusX;
          double up = (pointY - atY) / radiusY;
          if (across * across + up * up < least[0]) {
            least[0] = across * across + up * up;
            best[0] = row;
          }
        });
    return best[0];
  }

  /** The rows whose points lie in a rectangle. */
  public List<Entity> within(double left, double bottom, double right, double top) {
    List<Entity> rows = new ArrayList<>();
    forEachPoint(
        (row, pointX, pointY) -> {
          if (pointX >= left && pointX <= right && pointY >= bottom && pointY <= top) {
            rows.add(row);
          }
        });
    return rows;
  }
}
