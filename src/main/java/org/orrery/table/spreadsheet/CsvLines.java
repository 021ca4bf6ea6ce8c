package org.orrery.table.spreadsheet;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.orrery.document.Refusal;

/** Splits delimited text into lines of cells, and removes their formula escaping. */
public final class CsvLines {
  /**
   * A sentinel that is appended as a last line. If it is not read back as a line, a quote was left
   * open.
   */
  private static final String END = "\0";

  private CsvLines() {}

  /** Every line, the blank ones too. Broken quoting is refused. */
  public static List<SheetLine> read(String text, char separator) {
    List<SheetLine> lines = new ArrayList<>();
    boolean whole = readInto(lines, text + "\r\n" + END, separator, Integer.MAX_VALUE);
    if (!whole || !lines.get(lines.size() - 1).cells().equals(List.of(END))) {
      long last = lines.isEmpty() ? 0 : lines.get(lines.size() - 1).number();
      throw new Refusal(
          "Line "
              + (whole ? last : last + 1)
              + " has a quote that is not closed, or text after a closing quote.");
    }
    return lines.subList(0, lines.size() - 1);
  }

  /** Reads the first few lines, stopping at the first that does not parse with this separator. */
  public static List<SheetLine> head(String text, char separator, int limit) {
    List<SheetLine> lines = new ArrayList<>();
    readInto(lines, text, separator, limit);
    return lines;
  }

  private static boolean readInto(List<SheetLine> lines, String text, char separator, int limit) {
    try (CsvReader<CsvRecord> csv =
        CsvReader.builder()
            .fieldSeparator(separator)
            .skipEmptyLines(false)
            .allowExtraFields(true)
            .allowMissingFields(true)
            .trimWhitespacesAroundQuotes(separator != '\t')
            .ofCsvRecord(text)) {
      csv.stream()
          .limit(limit)
          .forEachOrdered(
              each ->
                  lines.add(
                      new SheetLine(
                          each.getStartingLineNumber(),
                          each.getFields().stream().map(FormulaEscaping::unescape).toList(),
                          Map.of())));
      return true;
    } catch (CsvParseException | IOException unreadable) {
      return false;
    }
  }
}
