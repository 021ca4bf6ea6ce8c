package org.orrery.table;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.orrery.document.Refusal;
import org.orrery.table.spreadsheet.CsvLines;
import org.orrery.table.spreadsheet.FormulaEscaping;
import org.orrery.table.spreadsheet.SheetLine;

/** Cells as text for a spreadsheet: tab-separated on the clipboard, and CSV in a file. */
public final class TableText {
  private static final Pattern DECIMAL_COMMA = Pattern.compile("[+-]?\\d*,\\d*([eE][+-]?\\d+)?");

  private TableText() {}

  /** Formats a range of cells for the clipboard, optionally with decimal commas. */
  public static String toClipboard(EntityTable table, CellRange block, boolean decimalCommas) {
    CellFormat format = new CellFormat(table.file());
    CellFormat.Style style =
        decimalCommas ? CellFormat.Style.DECIMAL_COMMAS : CellFormat.Style.POINTS;
    Stream<List<String>> lines =
        block.rows().stream()
            .map(
                row ->
                    block.columns().stream()
                        .map(column -> format.text(table.cell(row, column), style))
                        .toList());
    String text = write(lines, '\t', LineDelimiter.LF);
    return block.size() == 1 ? text.substring(0, text.length() - 1) : text;
  }

  /** The rows of pasted text, at least one. Text that is not quoted as CSV keeps its quotes. */
  static List<List<String>> fromClipboard(String clip) {
    String text = clip.replaceFirst("\\r?\\n\\z", "");
    try {
      return CsvLines.read(text, '\t').stream().map(SheetLine::cells).toList();
    } catch (Refusal notQuoted) {
      return text.lines()
          .map(line -> Stream.of(line.split("\t", -1)).map(FormulaEscaping::unescape).toList())
          .toList();
    }
  }

  /** Lines of plain text as CSV, with commas and line feeds. */
  public static String toCsv(Stream<List<String>> lines) {
    return write(
        lines.map(line -> line.stream().map(FormulaEscaping::escape).toList()),
        ',',
        LineDelimiter.LF);
  }

  /**
   * Whether a value must be quoted. A spreadsheet may split at a different separator, so text that
   * contains any separator is quoted. The exceptions are a number with a decimal comma, and
   * harmless commas on the clipboard, whose text may be pasted anywhere.
   */
  private static boolean needsQuotes(String value, char separator) {
    return value.indexOf(';') >= 0
        || value.indexOf('\t') >= 0
        || (separator == ';' && value.indexOf(',') >= 0 && !DECIMAL_COMMA.matcher(value).matches())
        || FormulaEscaping.followsComma(value);
  }

  static String write(Stream<List<String>> lines, char separator, LineDelimiter end) {
    StringWriter text = new StringWriter();
    try (CsvWriter csv =
        CsvWriter.builder()
            .fieldSeparator(separator)
            .lineDelimiter(end)
            .quoteStrategy(
                new QuoteStrategy() {
                  @Override
                  public boolean quoteValue(int line, int field, String value) {
                    return needsQuotes(value, separator);
                  }
                })
            .build(text)) {
      lines.forEachOrdered(csv::writeRecord);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return text.toString();
  }
}
