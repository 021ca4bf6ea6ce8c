package org.orrery.table.stats;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One axis of a chart, divided into equal steps that start at round numbers.
 *
 * @param labels the name of each step if the axis shows text, and otherwise empty
 */
public record Axis(double from, double step, int steps, List<String> labels) {
  /** Keeps a value such as 0.3 out of the step before it, despite rounding. */
  private static final double TOLERANCE = 1e-9;

  /** A label at a place on the axis, from 0 to 1. */
  public record Tick(double place, String text) {}

  /** An axis of about some number of steps that holds all of a column's values. */
  static Axis of(Series series, int wanted) {
    Summary summary = series.summary();
    if (!series.isNumeric()) {
      List<String> labels = series.labels();
      return new Axis(-0.5, 1, Math.max(1, labels.size()), labels);
    }
    return summary.count() == 0 ? over(0, 0, wanted) : over(summary.min(), summary.max(), wanted);
  }

  static Axis over(double min, double max, int wanted) {
    boolean whole = min == Math.rint(min) && max == Math.rint(max) && max - min != 1;
    double least = Math.max(Math.abs(max) * TOLERANCE, whole ? 1 : Double.MIN_NORMAL);
    double rough = Math.max(least, (max > min ? max - min : Math.abs(max)) / wanted);
    double power = Math.pow(10, Math.floor(Math.log10(rough)));
    double step =
        power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
    double from = Math.floor(min / step + TOLERANCE) * step;
    return new Axis(from, step, (int) ((max - from) / step + TOLERANCE) + 1, List.of());
  }

  /** A value's place on the axis, from 0 to 1. */
  public double place(double value) {
    return (value - from) / (step * steps);
  }

  int stepOf(double value) {
    return Math.max(0, Math.min(steps - 1, (int) ((value - from) / step + TOLERANCE)));
  }

  /** The text of a value on this axis. */
  public String text(double value) {
    return labels.isEmpty()
        ? Summary.text(Math.abs(value) < step * TOLERANCE ? 0 : value)
        : labels.get(stepOf(value));
  }

  /** At most about some number of evenly spaced labels. */
  public List<Tick> ticks(int most) {
    int count = labels.isEmpty() ? steps + 1 : steps;
    int stride = (count - 1) / Math.max(1, most) + 1;
    return IntStream.iterate(0, at -> at < count, at -> at + stride)
        .mapToDouble(at -> labels.isEmpty() ? from + at * step : at)
        .mapToObj(value -> new Tick(place(value), text(value)))
        .toList();
  }
}
