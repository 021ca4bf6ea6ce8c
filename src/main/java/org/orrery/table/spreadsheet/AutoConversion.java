package org.orrery.table.spreadsheet;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.value.Numbers;

/** Recognizes what a spreadsheet does to text by itself when it opens a CSV file. */
public final class AutoConversion {
  private static final Pattern DATE_LIKE = Pattern.compile("\\d{1,4}([/.:-]\\d{1,4}){1,2}");
  private static final Pattern NUMERIC_DATE =
      Pattern.compile("\\d{1,4}([/.:-]\\d{1,4}){2}( [AP]M)?");
  private static final Pattern NAMED_MONTH =
      Pattern.compile("\\d{1,2}[-. ]{1,2}\\p{L}{3,4}\\.?|\\p{L}{3,4}[-. ]{1,2}\\d{1,2}");
  private static final Pattern FORMATTED =
      Pattern.compile("\\([\\d.,]+\\)|-?[$€£][\\d.,]+|-?[\\d.,]+[%€]|-?\\d+(,\\d{3}){2,9}");
  private static final Pattern DIGITS = Pattern.compile("\\d+");

  /** A spreadsheet shows at least this many digits of a number, and saves what it shows as CSV. */
  private static final int SHOWN_DIGITS = 9;

  private AutoConversion() {}

  /**
   * Whether a spreadsheet may have turned one text into the other: {@code 007} into {@code 7},
   * {@code 3/4} into a date, or a long number into a rounded one.
   */
  public static boolean explains(String before, String after) {
    return !before.equals(after)
        && (isSameNumber(before, after)
            || isSameDate(before, after)
            || (before.equalsIgnoreCase(after) && (after.equals("TRUE") || after.equals("FALSE"))));
  }

  private static boolean isSameNumber(String before, String after) {
    BigDecimal old = formattedNumber(before);
    BigDecimal now = formattedNumber(after);
    if (old == null || now == null) {
      return false;
    }
    boolean shortened =
        old.precision() > SHOWN_DIGITS && (now.precision() >= SHOWN_DIGITS || after.contains("E"));
    return now.compareTo(
            shortened ? old.round(new MathContext(now.stripTrailingZeros().precision())) : old)
        == 0;
  }

  /**
   * Reads a number as a spreadsheet does, for which {@code (1,200)} is negative and {@code 50%} a
   * half.
   */
  private static @Nullable BigDecimal formattedNumber(String text) {
    if (text.length() < 2 || !FORMATTED.matcher(text).matches()) {
      return number(text);
    }
    BigDecimal number = number(text.replaceAll("[()%$€£]|,(?=\\d{3}(?!\\d))", ""));
    if (number == null) {
      return null;
    }
    BigDecimal signed = text.startsWith("(") ? number.negate() : number;
    return text.endsWith("%") ? signed.movePointLeft(2) : signed;
  }

  private static @Nullable BigDecimal number(String text) {
    return SpreadsheetNumbers.decimal(Numbers.fromTyped(text));
  }

  private static boolean isSameDate(String before, String after) {
    return DATE_LIKE.matcher(before).matches()
        && (NAMED_MONTH.matcher(after).matches()
            || (NUMERIC_DATE.matcher(after).matches()
                && partsOf(after).containsAll(partsOf(before))));
  }

  /** The numbers in a date, without a year's century. */
  private static List<Integer> partsOf(String date) {
    return DIGITS
        .matcher(date)
        .results()
        .map(part -> Integer.parseInt(part.group()) % 100)
        .toList();
  }
}
