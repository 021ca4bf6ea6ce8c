package org.orrery.table;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.model.Phrases;
import org.orrery.table.spreadsheet.Checksums;
import org.orrery.table.spreadsheet.CsvLines;
import org.orrery.table.spreadsheet.SheetLine;
import org.orrery.table.spreadsheet.SpreadsheetNumbers;
import org.orrery.table.spreadsheet.XlsxReader;
import org.orrery.xml.Encoding;
import org.orrery.xml.XmlException;

/**
 * A CSV file or a worksheet, as people and spreadsheets save it, parsed into rows of known columns.
 *
 * @param faults the columns, lines and cells that are skipped
 * @param hasChecksums whether it still has an export's column of checksums
 * @param name the worksheet's name if its workbook has several, or else an empty string
 */
record ImportSheet(
    List<Row> rows,
    List<BatchResult.Fault> faults,
    SpreadsheetNumbers numberParser,
    boolean hasChecksums,
    String name) {
  private static final Pattern SEP_LINE =
      Pattern.compile("(?i)\"?sep=([^\"\\r\\n])\"?[,;\\t]*(?=[\\r\\n])");
  private static final String SEPARATORS = ",;\t|";
  private static final char NO_SEPARATOR = 0;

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

  /**
   * The cells of one line. A column that a short line of CSV does not reach is absent.
   *
   * @param exported the checksum of each exported cell, or none if the row has lost them
   */
  record Row(long line, Map<Column, String> cells, Map<Column, String> exported) {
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

  /** The line of headings. A worksheet's has no separator. */
  private record Header(char separator, SheetLine line, int score) {
    @Nullable Checksums checksums() {
      int place = checksumPlace();
      return place < 0 ? null : Checksums.ofHeading(SheetLine.strip(line.cells().get(place)));
    }

    int checksumPlace() {
      return IntStream.range(0, line.cells().size())
          .filter(place -> Checksums.ofHeading(SheetLine.strip(line.cells().get(place))) != null)
          .findFirst()
          .orElse(-1);
    }
  }

  static ImportSheet read(byte[] bytes, Headings headings) {
    if (XlsxReader.isWorkbook(bytes)) {
      return ofWorkbook(XlsxReader.read(bytes), headings);
    }
    String text = decode(bytes);
    Matcher named = SEP_LINE.matcher(text);
    boolean isNamed = named.lookingAt();
    String body = isNamed ? text.substring(named.end()) : text;
    Header header =
        (isNamed ? named.group(1) : SEPARATORS)
            .chars()
            .mapToObj(
                each ->
                    findHeader(
                        CsvLines.head(body, (char) each, MAX_HEADER_LINES), (char) each, headings))
            .flatMap(Optional::stream)
            .max(Comparator.comparingInt(Header::score))
            .orElseThrow(() -> new Refusal(headings.missingKey()));
    return of(header, CsvLines.read(body, header.separator()), headings, "");
  }

  /**
   * Of the sheets that have a header, prefers an export, then the active one, then the one with
   * most columns.
   */
  private static ImportSheet ofWorkbook(List<XlsxReader.Page> pages, Headings headings) {
    record Candidate(XlsxReader.Page page, Header header) {}
    Candidate best =
        pages.stream()
            .flatMap(
                page ->
                    findHeader(page.lines(), NO_SEPARATOR, headings)
                        .map(header -> new Candidate(page, header))
                        .stream())
            .max(
                Comparator.comparing((Candidate each) -> each.header().checksumPlace() >= 0)
                    .thenComparing(each -> each.page().active())
                    .thenComparing(each -> each.header().score()))
            .orElseThrow(() -> new Refusal(headings.missingKey()));
    return of(
        best.header(), best.page().lines(), headings, pages.size() > 1 ? best.page().name() : "");
  }

  private static ImportSheet of(
      Header header, List<SheetLine> all, Headings headings, String name) {
    List<SheetLine> lines =
        all.stream()
            .filter(line -> line.number() > header.line().number())
            .filter(line -> !line.cells().equals(header.line().cells()))
            .toList();
    int checksumPlace = header.checksumPlace();
    lines = lines.stream().filter(line -> hasValueBeside(line, checksumPlace)).toList();
    List<BatchResult.Fault> faults = new ArrayList<>();
    Map<Column, Integer> places = places(header, lines, headings, faults);
    Checksums checksums = header.checksums();
    Map<Column, Integer> exportedPlaces = new HashMap<>();
    if (checksums != null) {
      places
          .keySet()
          .forEach(column -> exportedPlaces.put(column, checksums.placeOf(column.title())));
      exportedPlaces.values().removeIf(place -> place < 0);
    }
    List<Row> rows = new ArrayList<>();
    for (SheetLine line : lines) {
      List<String> sums =
          checksums == null ? List.of() : checksums.read(cellAt(line, checksumPlace));
      Map<Column, String> exported = new HashMap<>();
      if (!sums.isEmpty()) {
        exportedPlaces.forEach((column, place) -> exported.put(column, sums.get(place)));
      }
      Row row = new Row(line.number(), cellsOf(line, places, header), exported);
      if (checkRow(row, line, places, header, faults)) {
        rows.add(row);
      }
    }
    return new ImportSheet(
        rows, faults, numberParser(header, places.keySet(), rows), checksums != null, name);
  }

  private static boolean hasValueBeside(SheetLine line, int place) {
    return IntStream.range(0, line.cells().size())
        .anyMatch(x -> x != place && !cellAt(line, x).isEmpty());
  }

  private static String cellAt(SheetLine line, int place) {
    return place < line.cells().size() ? SheetLine.strip(line.cells().get(place)) : "";
  }

  private static Map<Column, String> cellsOf(
      SheetLine line, Map<Column, Integer> places, Header header) {
    Map<Column, String> cells = new LinkedHashMap<>();
    places.forEach(
        (column, place) -> {
          if (place >= line.cells().size()) {
            // A worksheet does not store the empty cells at the end of a row.
            if (header.separator() == NO_SEPARATOR) {
              cells.put(column, "");
            }
          } else if (!line.unreadable().containsKey(place)) {
            cells.put(column, line.cells().get(place));
          }
        });
    return cells;
  }

  /** Adds a line's faults, and returns whether the rest of it can still be imported. */
  private static boolean checkRow(
      Row row,
      SheetLine line,
      Map<Column, Integer> places,
      Header header,
      List<BatchResult.Fault> faults) {
    if (overflows(line, header)) {
      faults.add(
          new BatchResult.Fault(
              new BatchResult.Location(line.number(), "", ""),
              "It has more cells than the header. Put quotes around a value that holds the separator."));
      return false;
    }
    boolean identified = true;
    for (Map.Entry<Column, Integer> place : places.entrySet()) {
      String reason = line.unreadable().get(place.getValue());
      if (reason != null) {
        faults.add(
            new BatchResult.Fault(
                new BatchResult.Location(
                    line.number(), row.location().row(), place.getKey().title()),
                reason));
        identified &= !KEYS.contains(place.getKey());
      }
    }
    return identified;
  }

  private static SpreadsheetNumbers numberParser(
      Header header, Set<Column> columns, List<Row> rows) {
    if (header.separator() == NO_SEPARATOR) {
      return SpreadsheetNumbers.POINTS;
    }
    SpreadsheetNumbers detected =
        SpreadsheetNumbers.detect(
            columns.stream()
                .filter(Column::isNumeric)
                .flatMap(column -> rows.stream().map(row -> row.get(column))));
    return header.separator() == ';' ? detected.allowingDecimalCommas() : detected;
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
      throw new Refusal("This is not a text file. In the spreadsheet, save it as CSV or .xlsx.");
    }
    return text;
  }

  /** Finds the first line that names the most columns. */
  private static Optional<Header> findHeader(
      List<SheetLine> lines, char separator, Headings headings) {
    return lines.stream()
        .limit(MAX_HEADER_LINES)
        .map(line -> new Header(separator, line, headings.score(line.cells())))
        .filter(header -> header.score() > 0)
        .max(Comparator.comparingInt(Header::score));
  }

  private static Map<Column, Integer> places(
      Header found, List<SheetLine> lines, Headings headings, List<BatchResult.Fault> faults) {
    SheetLine header = found.line();
    Checksums checksums = found.checksums();
    int checksumPlace = found.checksumPlace();
    int width =
        found.separator() == NO_SEPARATOR
            ? lines.stream().mapToInt(line -> line.cells().size()).max().orElse(0)
            : 0;
    Map<Column, Integer> places = new LinkedHashMap<>();
    for (int place = 0; place < Math.max(width, header.cells().size()); place++) {
      String heading = cellAt(header, place);
      Column column = headings.find(heading);
      if (column != null && places.put(column, place) != null) {
        throw new Refusal(
            "Line "
                + header.number()
                + " has the column "
                + column.title()
                + " twice. Remove one.");
      }
      if (column == null
          && place != checksumPlace
          && (!heading.isEmpty() || isUsed(place, lines))
          && (checksums == null
              || !isAsExported(checksums, heading, place, checksumPlace, lines))) {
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

  /** Whether a column that no entity has any longer came from the export and was left alone. */
  private static boolean isAsExported(
      Checksums checksums, String heading, int place, int checksumPlace, List<SheetLine> lines) {
    int exported = checksums.placeOf(heading);
    return exported >= 0
        && lines.stream()
            .allMatch(
                line -> {
                  List<String> sums = checksums.read(cellAt(line, checksumPlace));
                  String text = cellAt(line, place);
                  return sums.isEmpty() || ExportBaseline.isSpellingOf(sums.get(exported), text);
                });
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
    return header.separator() != NO_SEPARATOR
        && line.cells().stream()
            .skip(header.line().cells().size())
            .anyMatch(cell -> header.separator() == ',' || !cell.isBlank());
  }
}
