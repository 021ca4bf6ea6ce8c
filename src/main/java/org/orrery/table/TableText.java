package org.orrery.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.orrery.document.Refusal;
import org.orrery.model.Entity;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Numbers;
import org.orrery.table.spreadsheet.CsvLines;
import org.orrery.table.spreadsheet.FormulaEscaping;
import org.orrery.table.spreadsheet.SheetLine;
import org.orrery.table.spreadsheet.SpreadsheetNumbers;

/** Cells as text for a spreadsheet: tab-separated on the clipboard, and CSV in a file. */
public final class TableText {
  private static final Pattern DECIMAL_COMMA = Pattern.compile("[+-]?\\d*,\\d*([eE][+-]?\\d+)?");

  private TableText() {}

  /** Formats a range of cells for the clipboard, optionally with decimal commas. */
  public static String toClipboard(EntityTable table, CellRange block, boolean decimalCommas) {
    ReferenceText references = new ReferenceText(table.file());
    Stream<List<String>> lines =
        block.rows().stream()
            .map(row -> line(table, row, block.columns(), decimalCommas, references));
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

  /**
   * Exports the rows and columns that a table shows, in UTF-8 with the byte-order mark that Excel
   * needs. Except for descriptors and parts, a last column holds a path that distinguishes entities
   * of the same name.
   *
   * @param semicolons whether to write semicolons and decimal commas, not commas and points
   */
  public static byte[] toCsv(EntityTable table, boolean semicolons) {
    Column key =
        Columns.hasTitleColumn(table.file())
            ? Column.ELEMENT_PATH
            : table.file().has(Format.Trait.INSTANCES) ? Column.PATH : null;
    Map<Entity, String> paths = key != null ? RowMatcher.paths(table.file()) : Map.of();
    ReferenceText references = new ReferenceText(table.file());
    List<String> header =
        Stream.concat(table.columns().stream(), Stream.ofNullable(key))
            .map(column -> FormulaEscaping.escape(column.title()))
            .toList();
    Stream<List<String>> lines =
        table.rows().stream()
            .map(
                row ->
                    Stream.concat(
                            line(table, row, table.columns(), semicolons, references).stream(),
                            Stream.ofNullable(paths.get(row)).map(FormulaEscaping::escape))
                        .toList());
    char separator = semicolons ? ';' : ',';
    return ("\uFEFF"
            + write(Stream.concat(Stream.of(header), lines), separator, LineDelimiter.CRLF))
        .getBytes(UTF_8);
  }

  /** Lines of plain text as CSV, with commas and line feeds. */
  public static String toCsv(Stream<List<String>> lines) {
    return write(
        lines.map(line -> line.stream().map(FormulaEscaping::escape).toList()),
        ',',
        LineDelimiter.LF);
  }

  private static List<String> line(
      EntityTable table,
      Entity row,
      List<Column> columns,
      boolean decimalCommas,
      ReferenceText references) {
    List<String> line = new ArrayList<>(columns.size());
    for (Column column : columns) {
      Cell cell = table.cell(row, column);
      boolean respell = decimalCommas && cell.type() == ValueType.FLOAT;
      line.add(respell ? withCommas(cell) : FormulaEscaping.escape(references.format(cell, false)));
    }
    return line;
  }

  private static String withCommas(Cell cell) {
    Member member = cell.member();
    if (member == null || !member.values().stream().allMatch(Numbers::isFloat)) {
      return FormulaEscaping.escape(cell.text());
    }
    String text =
        ListText.join(member.values().stream().map(SpreadsheetNumbers::withComma).toList());
    return member.values().size() == 1 ? text : FormulaEscaping.escape(text);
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

  private static String write(Stream<List<String>> lines, char separator, LineDelimiter end) {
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
