package org.orrery.expression;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.value.Numbers;

/** Reads and writes the exact decimals of expressions. */
public final class Decimals {
  /** Twice the digits of a 32-bit float, and the most that Java divides quickly. */
  public static final MathContext PRECISION = new MathContext(18, RoundingMode.HALF_UP);

  private static final MathContext SIGNIFICANT = new MathContext(16, RoundingMode.HALF_UP);

  /** A larger exponent would take unbounded time and memory to add or print. */
  static final int MAX_EXPONENT = 300;

  private static final int MAX_EXACT_DIGITS = 15;

  /** Enough to tell any two 32-bit floats apart. */
  private static final int ROUNDED_DIGITS = 9;

  private Decimals() {}

  /** Returns null if the text is not a number. */
  public static @Nullable BigDecimal parse(String text) {
    try {
      BigDecimal number =
          text.length() < MAX_EXPONENT && Numbers.isFloat(text) ? new BigDecimal(text) : null;
      return number != null && isInRange(number) ? number : null;
    } catch (NumberFormatException hugeExponent) {
      return null;
    }
  }

  static boolean isInRange(BigDecimal number) {
    return Math.abs((long) number.precision() - number.scale()) <= MAX_EXPONENT;
  }

  /**
   * A number of up to 15 digits is written exactly. A longer one, such as a third, is rounded to 9
   * digits or to a whole number.
   */
  public static String text(BigDecimal number) {
    BigDecimal plain = number.stripTrailingZeros();
    if (plain.precision() > MAX_EXACT_DIGITS) {
      int decimals = Math.max(0, ROUNDED_DIGITS - (plain.precision() - plain.scale()));
      plain = plain.setScale(decimals, RoundingMode.HALF_UP).stripTrailingZeros();
    }
    return plain.toPlainString();
  }

  /** The nearest whole number. A half goes away from zero. */
  public static BigDecimal whole(BigDecimal number) {
    return withoutNoise(number).setScale(0, RoundingMode.HALF_UP);
  }

  /**
   * Drops the last few digits, in which a division leaves its error. This makes 1 / 3 * 3 equal to
   * 1.
   */
  static BigDecimal withoutNoise(BigDecimal number) {
    return number.round(SIGNIFICANT);
  }
}
