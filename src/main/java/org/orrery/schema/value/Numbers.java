package org.orrery.schema.value;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Escapes;

/**
 * Parses and formats numbers as files write them: plain decimals with a point, whatever the locale.
 */
public final class Numbers {
  /** The highest type or id. */
  public static final long MAX_UNSIGNED = 0xFFFF_FFFFL;

  private static final int EXACT_DIGITS = 15;

  private Numbers() {}

  public static boolean isInt(String text) {
    int start = afterSign(text, 0);
    return start < text.length()
        && afterDigits(text, start) == text.length()
        && (text.length() < 19 || fitsALong(text));
  }

  private static boolean fitsALong(String digits) {
    try {
      Long.parseLong(digits);
      return true;
    } catch (NumberFormatException tooLarge) {
      return false;
    }
  }

  /**
   * Whether the text is a float. Accepts {@code 1.5E-3}, but not {@code NaN}, {@code 1f} or a
   * number too large for a float.
   */
  public static boolean isFloat(String text) {
    if (!Double.isNaN(parseShortDecimal(text, 0, text.length()))) {
      return true;
    }
    int start = afterSign(text, 0);
    int at = afterDigits(text, start);
    int digits = at - start;
    if (text.startsWith(".", at)) {
      int fraction = at + 1;
      at = afterDigits(text, fraction);
      digits += at - fraction;
    }
    if (digits == 0) {
      return false;
    }
    if (at == text.length() && digits < 38) {
      return true;
    }
    if (text.regionMatches(true, at, "e", 0, 1)) {
      int exponent = afterSign(text, at + 1);
      at = afterDigits(text, exponent);
      if (at == exponent) {
        return false;
      }
    }
    return at == text.length() && Float.isFinite(Float.parseFloat(text));
  }

  /** Whether a number is not 0, but so close to 0 that a float loses its digits. */
  static boolean underflows(String number) {
    return mayUnderflow(number)
        && isFloat(number)
        && Math.abs(Double.parseDouble(number)) < Float.MIN_NORMAL
        && number.matches("[^eE]*[1-9].*");
  }

  /**
   * A fast pre-check for one or several numbers: an underflowing number has a negative exponent or
   * is very long.
   */
  static boolean mayUnderflow(String text) {
    int minus = text.indexOf('-', 1);
    while (minus > 0 && Character.toLowerCase(text.charAt(minus - 1)) != 'e') {
      minus = text.indexOf('-', minus + 1);
    }
    return minus > 0 || text.length() > 38;
  }

  /** Parses a float, or returns the fallback if the text is not a float. */
  public static double parse(String text, double fallback) {
    double plain = parseShortDecimal(text, 0, text.length());
    return !Double.isNaN(plain) ? plain : isFloat(text) ? Double.parseDouble(text) : fallback;
  }

  /**
   * A fast path that parses a short decimal without an exponent, and returns NaN for anything else.
   * The digits and the power of ten are both exact as doubles, so the single division rounds as a
   * full parser would.
   */
  static double parseShortDecimal(String text, int start, int end) {
    boolean negative = start < end && text.charAt(start) == '-';
    long digits = 0;
    int count = 0;
    double divisor = 0;
    for (int at = negative ? start + 1 : start; at < end; at++) {
      char c = text.charAt(at);
      if (c == '.' && divisor == 0) {
        divisor = 1;
      } else if (c >= '0' && c <= '9' && count++ < EXACT_DIGITS) {
        digits = 10 * digits + (c - '0');
        divisor *= 10;
      } else {
        return Double.NaN;
      }
    }
    double value = count == 0 ? Double.NaN : digits / Math.max(1, divisor);
    return negative ? -value : value;
  }

  /** Parses an unsigned 32-bit number, or returns -1 if the text is not such a number. */
  public static long unsigned(@Nullable String text) {
    String digits = text == null ? "" : Escapes.strip(text);
    if (digits.isEmpty() || digits.length() > 18 || afterDigits(digits, 0) < digits.length()) {
      return -1;
    }
    long value = Long.parseLong(digits);
    return value <= MAX_UNSIGNED ? value : -1;
  }

  /** Formats a number as briefly as possible, after rounding to some decimals. */
  public static String format(double value, int decimals) {
    return BigDecimal.valueOf(value)
        .setScale(decimals, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  /** Turns a typed decimal comma into a point, and leaves anything else as typed. */
  public static String fromTyped(String typed) {
    String pointed = typed.replace(',', '.');
    return isFloat(pointed) ? pointed : typed;
  }

  private static int afterSign(String text, int at) {
    return text.startsWith("-", at) || text.startsWith("+", at) ? at + 1 : at;
  }

  private static int afterDigits(String text, int from) {
    int at = from;
    while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
      at++;
    }
    return at;
  }
}
