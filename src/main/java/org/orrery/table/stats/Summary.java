package org.orrery.table.stats;

import java.math.BigDecimal;
import java.math.MathContext;

/**
 * The spread of a column's numbers.
 *
 * @param lowFence the value below which a number is an outlier
 * @param highFence the value above which a number is an outlier
 */
public record Summary(
    int count, double min, double mean, double max, double lowFence, double highFence) {
  /** Fewer numbers than this are too few to call any an outlier. */
  private static final int MIN_FOR_OUTLIERS = 5;

  private static final double QUARTILE_RANGES = 1.5;
  private static final double DEVIATIONS = 3;

  /**
   * Summarises a sorted array. Outliers lie beyond Tukey's fences. If the quartiles are equal,
   * those would mark every other value, so standard deviations are used.
   */
  static Summary of(double[] sorted) {
    int count = sorted.length;
    if (count == 0) {
      return new Summary(0, Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN);
    }
    double sum = 0;
    for (int i = 0; i < count; i++) {
      sum += sorted[i];
    }
    double min = sorted[0];
    double max = sorted[count - 1];
    double mean = Math.max(min, Math.min(max, sum / count));
    if (count < MIN_FOR_OUTLIERS) {
      return new Summary(count, min, mean, max, min, max);
    }
    double low = quantile(sorted, 0.25);
    double high = quantile(sorted, 0.75);
    double reach = QUARTILE_RANGES * (high - low);
    if (low == high) {
      double squares = 0;
      for (int i = 0; i < count; i++) {
        squares += (sorted[i] - mean) * (sorted[i] - mean);
      }
      reach = DEVIATIONS * Math.sqrt(squares / count);
    }
    return new Summary(count, min, mean, max, low - reach, high + reach);
  }

  private static double quantile(double[] sorted, double share) {
    double at = share * (sorted.length - 1);
    int below = (int) at;
    return sorted[below] + (at - below) * (sorted[below + 1] - sorted[below]);
  }

  /** 1 for a high outlier, -1 for a low one, and otherwise 0. */
  public int outlier(double value) {
    return value > highFence ? 1 : value < lowFence ? -1 : 0;
  }

  /** A value's place on the colour scale, from 0 to 1. Outliers do not stretch the scale. */
  public double share(double value) {
    double from = Math.max(min, lowFence);
    double to = Math.min(max, highFence);
    return to > from ? Math.max(0, Math.min(1, (value - from) / (to - from))) : 0;
  }

  /** Formats a number with about five significant digits, and every digit before the point. */
  public static String text(double value) {
    if (Double.isNaN(value)) {
      return "";
    }
    BigDecimal exact = BigDecimal.valueOf(value);
    int whole = exact.precision() - exact.scale();
    BigDecimal rounded =
        exact.round(new MathContext(Math.max(5, Math.min(whole, 15)))).stripTrailingZeros();
    return Math.abs(whole) > 15 ? rounded.toString() : rounded.toPlainString();
  }
}
