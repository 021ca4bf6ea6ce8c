package org.orrery.table.spreadsheet;

import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.schema.value.Numbers;

/**
 * Parses numbers as spreadsheets write them, with either decimal mark and with thousands
 * separators. An ambiguous number such as "1,234" is resolved from the other numbers in the same
 * input, or else refused.
 */
public final class SpreadsheetNumbers {
  /** The parser for typed text, in which a comma is always a decimal mark. */
  public static final SpreadsheetNumbers TYPED = new SpreadsheetNumbers(true, false, false, false);

  /** The parser for a workbook, whose number cells are read with a decimal point. */
  public static final SpreadsheetNumbers POINTS = new SpreadsheetNumbers(false, false, true, false);

  /** The number of significant digits that a spreadsheet keeps. */
  static final int PRECISION = 15;

  /** The longest text, and the largest exponent, that counts as a number. */
  private static final int MAX_DIGITS = 300;

  private static final Pattern AMBIGUOUS = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern WITH_POINT =
      Pattern.compile("[+-]?[1-9]\\d{0,2}([, '’]\\d{3})++(\\.\\d*)?");
  private static final Pattern WITH_COMMA =
      Pattern.compile("[+-]?[1-9]\\d{0,2}([. '’]\\d{3})++(,\\d*)?");
  private static final Pattern COMMA_IN_NUMBER = Pattern.compile("\\d,\\d");

  private static final Pattern BLANK = Pattern.compile("[\\h&&[^ ]]");

  private final boolean typed;
  private final boolean commas;
  private final boolean points;

  private final boolean grouped;

  /**
   * The last three parameters say whether the input's other numbers use decimal commas, decimal
   * points and thousands separators.
   */
  private SpreadsheetNumbers(boolean typed, boolean commas, boolean points, boolean grouped) {
    this.grouped = grouped;
    this.typed = typed;
    this.commas = commas;
    this.points = points;
  }

  /** Detects the decimal mark from the cells of numeric columns. */
  public static SpreadsheetNumbers detect(Stream<String> numbers) {
    List<String> plain =
        numbers
            .map(SpreadsheetNumbers::normalize)
            .filter(text -> !AMBIGUOUS.matcher(text).matches())
            .toList();
    Set<Character> marks =
        plain.stream().flatMap(text -> Stream.ofNullable(markOf(text))).collect(Collectors.toSet());
    boolean grouped =
        plain.stream()
            .anyMatch(text -> text.contains(",") && text.contains(".") && markOf(text) != null);
    return new SpreadsheetNumbers(false, marks.contains(','), marks.contains('.'), grouped);
  }

  /**
   * Returns a parser for a semicolon-separated file, which may use decimal commas. If no number has
   * shown the mark, both marks count as possible.
   */
  public SpreadsheetNumbers allowingDecimalCommas() {
    return commas || points ? this : new SpreadsheetNumbers(false, true, true, false);
  }

  private static @Nullable Character markOf(String text) {
    boolean point = Numbers.isFloat(text) || WITH_POINT.matcher(text).matches();
    boolean comma =
        (text.indexOf('.') < 0 && Numbers.isFloat(text.replace(',', '.')))
            || WITH_COMMA.matcher(text).matches();
    return point == comma ? null : point ? '.' : ',';
  }

  private static String normalize(String text) {
    return BLANK.matcher(text).replaceAll(" ").replace('−', '-').strip();
  }

  /**
   * Normalizes a number to the files' format. Text that is not a number is returned unchanged, for
   * the edit to refuse.
   */
  public String number(String cell, boolean whole) {
    String text = normalize(cell);
    String plain = text;
    if (typed) {
      plain = Numbers.fromTyped(text);
    } else if (AMBIGUOUS.matcher(text).matches()) {
      plain = resolveAmbiguous(text, whole);
    } else if (WITH_POINT.matcher(text).matches()) {
      plain = text.replaceAll("[, '’]", "");
    } else if (WITH_COMMA.matcher(text).matches()) {
      plain = text.replaceAll("[. '’]", "").replace(',', '.');
    }
    plain = Numbers.fromTyped(plain);
    if (!Numbers.isFloat(plain)) {
      return cell;
    }
    return whole ? plain.replaceFirst("\\.0*$", "") : plain;
  }

  private String resolveAmbiguous(String text, boolean whole) {
    boolean comma = text.indexOf(',') >= 0;
    boolean sameMark = comma ? commas : points;
    boolean otherMark = comma ? points : commas;
    String small = text.replace(',', '.');
    String large = small.replace(".", "");
    if (!otherMark && (sameMark || (!comma && !whole))) {
      return small;
    }
    if (((whole || grouped) && otherMark && !sameMark) || (whole && !text.endsWith("000"))) {
      return large;
    }
    String fraction = whole ? small.replace(".000", "") : text + "0";
    throw new Refusal(
        "'%s' has two readings. Write %s if it groups thousands, or %s if those are decimals."
            .formatted(text, large, fraction));
  }

  /**
   * Normalizes a vector. If spaces or semicolons separate its numbers, a comma between digits is a
   * decimal mark.
   */
  public static String vector(String cell) {
    String text = normalize(cell);
    if (text.indexOf(';') < 0 && !COMMA_IN_NUMBER.matcher(text).find()) {
      return text;
    }
    String[] parts = text.split("\\s*;\\s*|,?\\s+", -1);
    return parts.length > 1 ? String.join(" ", parts).replace(',', '.') : text;
  }

  /**
   * Formats a number with a decimal comma. A zero is appended if three decimals could be misread as
   * thousands.
   */
  public static String withComma(String number) {
    return number.replace('.', ',') + (AMBIGUOUS.matcher(number).matches() ? "0" : "");
  }

  /**
   * The value of a number with a decimal point. Null for other text, and for a number of absurd
   * size.
   */
  static @Nullable BigDecimal decimal(String text) {
    try {
      BigDecimal number =
          text.length() <= MAX_DIGITS && Numbers.isFloat(text) ? new BigDecimal(text) : null;
      return number == null || Math.abs((long) number.scale()) > MAX_DIGITS ? null : number;
    } catch (NumberFormatException exponentOverflow) {
      return null;
    }
  }
}
