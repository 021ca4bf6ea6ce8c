package org.orrery.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints rows of text in aligned columns. */
final class TextColumns {
  /** A longer cell pushes the rest of its row aside, instead of widening every row. */
  private static final int MAX_WIDTH = 70;

  private TextColumns() {}

  /** Every row has the same number of cells. */
  static void print(PrintWriter out, List<List<String>> rows) {
    List<List<String>> lines =
        rows.stream()
            .map(row -> row.stream().map(cell -> cell.replaceAll("\\s*[\\n\\t]\\s*", " ")).toList())
            .toList();
    int[] widths =
        IntStream.range(0, rows.isEmpty() ? 0 : rows.get(0).size())
            .map(
                column ->
                    lines.stream()
                        .mapToInt(row -> row.get(column).length())
                        .filter(width -> width <= MAX_WIDTH)
                        .max()
                        .orElse(0))
            .toArray();
    for (List<String> row : lines) {
      out.println(
          IntStream.range(0, widths.length)
              .mapToObj(
                  column ->
                      row.get(column)
                          + " ".repeat(Math.max(0, widths[column] - row.get(column).length())))
              .collect(Collectors.joining("  "))
              .stripTrailing());
    }
  }
}
