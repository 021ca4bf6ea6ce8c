package org.orrery.table;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.document.Refusal;
import org.orrery.model.Phrases;
import org.orrery.table.spreadsheet.CsvLines;
import org.orrery.table.spreadsheet.SheetLine;
import org.orrery.table.spreadsheet.SpreadsheetNumbers;
import org.orrery.xml.Encoding;
import org.orrery.xml.XmlException;

/**
 * A CSV file, as people and spreadsheets save it, parsed into rows of known columns.
 *
 * @param faults the columns and lines that are skipped
 */
record ImportSheet(
    List<Row> rows, List<BatchResult.Fault> faults, SpreadsheetNumbers numberParser) {
  private static final Pattern SEP_LINE =
      Pattern.compile("(?i)\"?sep=([^\"\\r\\n])\"?[,;\\t]*(?=[\\r\\n])");
  private static final String SEPARATORS = ",;\t|";

  /** The columns that identify a row's entity. They are never written. */
  private static final Set<Column> KEYS =
      Set.of(
          Column.TYPE,
          Column.ID,
          Column.PATH,
          Column.ELEMENT_PATH,
          Column.TITLE,
          Column.ELEMENT_PARENT);

  /** The number of lines that are searched for the header. */
  private static final int MAX_HEADER_LINES = 100;

  /** The cells of one line. A column that a short line does not reach is absent. */
  record Row(long line, Map<Column, String> cells) {
    String get(Column column) {
      return SheetLine.strip(cells.getOrDefault(column, ""));
    }

    /** The cells that may be written, which are all but those that identify the row. */
    Map<Column, String> values() {
      Map<Column, String> values = new LinkedHashMap<>(cells);
      values.keySet().removeAll(KEYS);
      return values;
    }

    BatchResult.Location location() {
      String title =
          Stream.of(Column.LABEL, Column.TITLE, Column.NAME, Column.PART_NAME)
              .map(this::get)
              .collect(Collectors.joining());
      return new BatchResult.Location(line, title, "");
    }
  }

  private record Header(char separator, SheetLine line, int score) {}

  static ImportSheet read(byte[] bytes, Headings headings) {
    String text = decode(bytes);
    Matcher named = SEP_LINE.matcher(text);
    boolean isNamed = named.lookingAt();
    String body = isNamed ? text.substring(named.end()) : text;
    Header header = findHeader(body, isNamed ? named.group(1) : SEPARATORS, headings);
    List<SheetLine> lines =
        CsvLines.read(body, header.separator()).stream()
            .filter(line -> line.number() > header.line().number() && !line.isBlank())
            .filter(line -> !line.cells().equals(header.line().cells()))
            .toList();
    List<BatchResult.Fault> faults = new ArrayList<>();
    Map<Column, Integer> places = places(header.line(), lines, headings, faults);
    List<Row> rows = new ArrayList<>();
    for (SheetLine line : lines) {
      if (overflows(line, header)) {
        faults.add(
            new BatchResult.Fault(
                new BatchResult.Location(line.number(), "", ""),
                "It has more cells than the header. Put quotes around a value that holds the separator."));
        continue;
      }
      Map<Column, String> cells = new LinkedHashMap<>();
      places.forEach(
          (column, place) -> {
            if (place < line.cells().size()) {
              cells.put(column, line.cells().get(place));
            }
          });
      rows.add(new Row(line.number(), cells));
    }
    SpreadsheetNumbers numberParser =
        SpreadsheetNumbers.detect(
            places.keySet().stream()
                .filter(Column::isNumeric)
                .flatMap(column -> rows.stream().map(row -> row.get(column))));
    return new ImportSheet(
        rows,
        faults,
        header.separator() == ';' ? numberParser.allowingDecimalCommas() : numberParser);
  }

  private static String decode(byte[] bytes) {
    String text;
    if (bytes.length > 1 && (bytes[0] == 0) != (bytes[1] == 0)) {
      text =
          new String(bytes, bytes[0] == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE);
    } else {
      try {
        text = Encoding.decode(bytes).text();
      } catch (XmlException broken) {
        throw new Refusal(broken.reason());
      }
    }
    if (text.indexOf('\0') >= 0) {
      throw new Refusal("This is not a text file. In the spreadsheet, save it as CSV.");
    }
    return text;
  }

  /** Finds the line and separator that together name the most columns. */
  private static Header findHeader(String text, String separators, Headings headings) {
    Header best = null;
    for (int i = 0; i < separators.length(); i++) {
      for (SheetLine line : CsvLines.head(text, separators.charAt(i), MAX_HEADER_LINES)) {
        int score = headings.score(line.cells());
        if (score > (best == null ? 0 : best.score())) {
          best = new Header(separators.charAt(i), line, score);
        }
      }
    }
    if (best == null) {
      throw new Refusal(headings.missingKey());
    }
    return best;
  }

  private static Map<Column, Integer> places(
      SheetLine header, List<SheetLine> lines, Headings headings, List<BatchResult.Fault> faults) {
    Map<Column, Integer> places = new LinkedHashMap<>();
    for (int place = 0; place < header.cells().size(); place++) {
      String heading = SheetLine.strip(header.cells().get(place));
      Column column = headings.find(heading);
      if (column != null && places.put(column, place) != null) {
        throw new Refusal(
            "Line "
                + header.number()
                + " has the column "
                + column.title()
                + " twice. Remove one.");
      }
      if (column == null && (!heading.isEmpty() || isUsed(place, lines))) {
        String title = heading.isEmpty() ? String.valueOf(place + 1) : Phrases.quote(heading);
        String reason =
            heading.isEmpty() ? "It has no heading" : "No entity here has such a member";
        faults.add(
            new BatchResult.Fault(
                new BatchResult.Location(header.number(), "", title),
                reason + ", so the column is left out."));
      }
    }
    return places;
  }

  private static boolean isUsed(int place, List<SheetLine> lines) {
    return lines.stream()
        .anyMatch(line -> place < line.cells().size() && !line.cells().get(place).isBlank());
  }

  /**
   * Whether a line has more cells than the header. With commas even an empty extra cell counts,
   * because an unquoted decimal comma shifts the later cells.
   */
  private static boolean overflows(SheetLine line, Header header) {
    return line.cells().stream()
        .skip(header.line().cells().size())
        .anyMatch(cell -> header.separator() == ',' || !cell.isBlank());
  }
}
