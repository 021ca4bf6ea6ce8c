package org.orrery.table.spreadsheet;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The last column of an export, which records what each cell held. Its heading has a checksum of
 * each column's title, and each of its cells has a checksum of that heading and of each value in
 * the row. Rows and columns can therefore be moved and deleted freely. The text is a letter
 * followed by letters, digits and dots, which no spreadsheet takes for a number, a date or a
 * formula.
 *
 * <p>Exports are imported by later versions, so the checksums must never change.
 */
public final class Checksums {
  private static final String HEADING = "(as exported) ";
  private static final String START = "x";
  private static final String EMPTY = ".";
  private static final String DIGITS =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  private static final int LENGTH = 5;

  private final String heading;
  private final String prefix;
  private final Map<String, Integer> places = new HashMap<>();
  private final int count;

  private Checksums(String heading) {
    this.heading = heading;
    prefix = START + hash(heading);
    List<String> titles = split(heading.substring(HEADING.length()));
    count = titles.size();
    for (int i = 0; i < count; i++) {
      places.putIfAbsent(titles.get(i), i);
    }
  }

  public static Checksums ofColumns(List<String> titles) {
    return new Checksums(
        HEADING + titles.stream().map(Checksums::hash).collect(Collectors.joining()));
  }

  /** Reads a heading, or returns null if it is that of another column. */
  public static @Nullable Checksums ofHeading(String heading) {
    return heading.startsWith(HEADING) ? new Checksums(heading) : null;
  }

  public String heading() {
    return heading;
  }

  /** The text of the checksum cell for one row's values. */
  public String write(List<SheetValue> values) {
    return prefix + values.stream().map(Checksums::of).collect(Collectors.joining());
  }

  /**
   * A row's checksums in the order of export, or none if the text is damaged or from another
   * export.
   */
  public List<String> read(String cell) {
    List<String> sums =
        cell.startsWith(prefix) ? split(cell.substring(prefix.length())) : List.of();
    return sums.size() == count ? sums : List.of();
  }

  /** Where a column's checksum is among those of a row, or -1 if the column was not exported. */
  public int placeOf(String title) {
    return places.getOrDefault(hash(title), -1);
  }

  private static List<String> split(String text) {
    List<String> sums = new ArrayList<>();
    int at = 0;
    while (at < text.length()) {
      int end = Math.min(text.length(), at + (text.startsWith(EMPTY, at) ? 1 : LENGTH));
      sums.add(text.substring(at, end));
      at = end;
    }
    return sums;
  }

  /** A value's checksum. All spellings of one number have the same. */
  public static String of(SheetValue value) {
    String text = SheetLine.strip(value.text()).replace("\r\n", "\n");
    if (text.isEmpty()) {
      return EMPTY;
    }
    return hash(
        switch (value.kind()) {
          case TEXT -> "T" + text;
          case BOOLEAN -> "B" + text;
          case NUMBER -> {
            BigDecimal number = SpreadsheetNumbers.decimal(text);
            yield number == null ? "T" + text : "N" + number.stripTrailingZeros();
          }
        });
  }

  private static String hash(String text) {
    CRC32 crc = new CRC32();
    crc.update(text.getBytes(StandardCharsets.UTF_8));
    long rest = crc.getValue();
    char[] digits = new char[LENGTH];
    for (int i = 0; i < LENGTH; i++) {
      digits[i] = DIGITS.charAt((int) (rest % DIGITS.length()));
      rest /= DIGITS.length();
    }
    return new String(digits);
  }
}
