package org.orrery.table.spreadsheet;

import java.util.List;
import java.util.Map;

/**
 * One row of a CSV file or a worksheet.
 *
 * @param number the row's number, or the line of the text on which it starts
 * @param unreadable for each cell that holds no usable value, its index and the reason
 */
public record SheetLine(long number, List<String> cells, Map<Integer, String> unreadable) {
  public boolean isBlank() {
    return cells.stream().allMatch(cell -> strip(cell).isEmpty());
  }

  /** Strips white space, including the no-break spaces that spreadsheets write. */
  public static String strip(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (start < end && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  private static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }
}
