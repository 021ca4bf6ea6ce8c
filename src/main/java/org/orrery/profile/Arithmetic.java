package org.orrery.profile;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways in which games compute with an inherited number. */
public enum Arithmetic {
  /** Exact decimals. */
  DECIMAL,

  /** Decimals, but the result is cut to a whole number if neither side has a decimal point. */
  DECIMAL_OR_WHOLE,

  /** Signed 32-bit fixed point with 16 fraction bits. */
  FIXED_POINT;

  private static final int ONE = 1 << 16;
  private static final Pattern FIXED = Pattern.compile("([-+]?)(\\d*)(?:\\.(\\d{0,5}))?");

  /** A number with a longer exponent would take unbounded time and memory to print. */
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d{1,40}\\.?\\d{0,40}|\\.\\d{1,40})([eE][-+]?\\d{1,2})?");

  public static boolean isNumber(String text) {
    return NUMBER.matcher(text).matches();
  }

  /** Combines an inherited number with an operand. Text that is not a number counts as 0. */
  public String apply(MergeAction action, String inherited, String operand) {
    if (this == FIXED_POINT) {
      int left = parseFixed(inherited);
      int right = parseFixed(operand);
      int product = (int) (((long) left * right) >> 16);
      return formatFixed(
          action == MergeAction.ADD
              ? left + right
              : action == MergeAction.MULTIPLY ? product : (product + ONE / 2) & -ONE);
    }
    BigDecimal left = parseDecimal(inherited);
    BigDecimal right = parseDecimal(operand);
    BigDecimal result =
        action == MergeAction.ADD ? left.add(right) : left.multiply(right, MathContext.DECIMAL128);
    if (action == MergeAction.MULTIPLY_ROUND) {
      result = result.setScale(0, RoundingMode.HALF_UP);
    } else if (this == DECIMAL_OR_WHOLE && !inherited.contains(".") && !operand.contains(".")) {
      result = result.setScale(0, RoundingMode.DOWN);
    }
    return result.stripTrailingZeros().toPlainString();
  }

  private static BigDecimal parseDecimal(String text) {
    return isNumber(text) ? new BigDecimal(text) : BigDecimal.ZERO;
  }

  /** Reads at most five decimals, stops at any other character, and overflows as an int does. */
  private static int parseFixed(String text) {
    Matcher number = FIXED.matcher(text);
    if (!number.lookingAt()) {
      return 0;
    }
    int whole = number.group(2).chars().reduce(0, (sum, digit) -> sum * 10 + digit - '0');
    String decimals = requireNonNullElse(number.group(3), "");
    long fraction = Long.parseLong((decimals + "00000").substring(0, 5)) * ONE / 100_000;
    int magnitude = whole * ONE + (int) fraction;
    return number.group(1).equals("-") ? -magnitude : magnitude;
  }

  /** The shortest decimal that reads back as the same number. */
  private static String formatFixed(int value) {
    long magnitude = Math.abs((long) value);
    long fraction = magnitude % ONE;
    int digits = 0;
    long scale = 1;
    while ((fraction * scale + ONE - 1) / ONE * ONE / scale != fraction) {
      digits++;
      scale *= 10;
    }
    long scaled = magnitude / ONE * scale + (fraction * scale + ONE - 1) / ONE;
    return BigDecimal.valueOf(value < 0 ? -scaled : scaled, digits).toPlainString();
  }
}
