package org.orrery.table;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.schema.value.Numbers;

/**
 * Reads numbers as spreadsheets write them, with either decimal mark and with grouped thousands.
 * Where "1,234" could be either, the other numbers that came with it decide, or it is refused.
 */
final class SpreadsheetNumbers {
  /** For typing, where a comma is always a decimal one. */
  static final SpreadsheetNumbers TYPED = new SpreadsheetNumbers(true, false, false, false);

  private static final Pattern DOUBTFUL = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern WITH_POINT =
      Pattern.compile("[+-]?[1-9]\\d{0,2}([, '’]\\d{3})++(\\.\\d*)?");
  private static final Pattern WITH_COMMA =
      Pattern.compile("[+-]?[1-9]\\d{0,2}([. '’]\\d{3})++(,\\d*)?");
  private static final Pattern COMMA_IN_NUMBER = Pattern.compile("\\d,\\d");

  private final boolean typed;
  private final boolean commas;
  private final boolean points;

  private final boolean grouped;

  /** The last three say what the other numbers show: decimal commas, points, and grouping. */
  private SpreadsheetNumbers(boolean typed, boolean commas, boolean points, boolean grouped) {
    this.grouped = grouped;
    this.typed = typed;
    this.commas = commas;
    this.points = points;
  }

  /** Learns the decimal mark from the cells of number columns. */
  static SpreadsheetNumbers among(Stream<String> numbers) {
    List<String> plain =
        numbers
            .map(SpreadsheetNumbers::tidy)
            .filter(text -> !DOUBTFUL.matcher(text).matches())
            .toList();
    Set<Character> marks =
        plain.stream().flatMap(text -> Stream.ofNullable(markOf(text))).collect(Collectors.toSet());
    boolean grouped =
        plain.stream()
            .anyMatch(text -> text.contains(",") && text.contains(".") && markOf(text) != null);
    return new SpreadsheetNumbers(false, marks.contains(','), marks.contains('.'), grouped);
  }

  /** The same, for a file whose semicolons suggest decimal commas. */
  SpreadsheetNumbers leaningToCommas() {
    return commas || points ? this : new SpreadsheetNumbers(false, true, true, false);
  }

  private static @Nullable Character markOf(String text) {
    boolean point = Numbers.isFloat(text) || WITH_POINT.matcher(text).matches();
    boolean comma =
        (text.indexOf('.') < 0 && Numbers.isFloat(text.replace(',', '.')))
            || WITH_COMMA.matcher(text).matches();
    return point == comma ? null : point ? '.' : ',';
  }

  private static String tidy(String text) {
    return text.replaceAll("\\h", " ").replace('−', '-').strip();
  }

  /** A number as files spell it. What is no number comes back as it is, for the edit to refuse. */
  String number(String cell, boolean whole) {
    String text = tidy(cell);
    String plain = text;
    if (typed) {
      plain = Numbers.fromTyped(text);
    } else if (DOUBTFUL.matcher(text).matches()) {
      plain = decide(text, whole);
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

  private String decide(String text, boolean whole) {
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

  /** Once blanks or semicolons part a vector's numbers, a comma between digits is a decimal one. */
  static String vector(String cell) {
    String text = tidy(cell);
    String[] parts = text.split("\\s*;\\s*|,?\\s+", -1);
    boolean respell = text.indexOf(';') >= 0 || COMMA_IN_NUMBER.matcher(text).find();
    return parts.length > 1 && respell ? String.join(" ", parts).replace(',', '.') : text;
  }

  /** A number with a decimal comma, and a fourth decimal where three could be misread. */
  static String withComma(String number) {
    return number.replace('.', ',') + (DOUBTFUL.matcher(number).matches() ? "0" : "");
  }
}
