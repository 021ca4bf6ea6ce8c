package org.orrery.table.spreadsheet;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.orrery.document.Refusal;

/** Reads the visible sheets of an {@code .xlsx} workbook as text. It never computes a formula. */
public final class XlsxReader {
  private static final int MAX_UNPACKED_BYTES = 256 << 20;
  private static final long MAX_CELLS = 20_000_000;
  private static final String DAMAGED =
      "This workbook is damaged, or is not an .xlsx file. In the spreadsheet, save it again as .xlsx or CSV.";

  /**
   * A column past the last, or a string past any table's end. The library would allocate all up to
   * it.
   */
  private static final Pattern OUT_OF_RANGE =
      Pattern.compile("<c r=\"[$A-Za-z]{4}|<c [^<>]{0,60}t=\"s\"[^<>]{0,60}><v>\\d{8}");

  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
  private static final Pattern ERROR = Pattern.compile("#N/A|#[A-Z/0_]+[!?]|Err:\\d+");

  /**
   * The parts of a number format that are not placeholders: quoted text, escapes, colours and
   * locales.
   */
  private static final Pattern LITERAL = Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[[^\\]]*\\]");

  private static final Pattern DATE_PART = Pattern.compile("(?i)[dmyhs]");

  private final Map<String, Boolean> dateFormats = new HashMap<>();
  private long cellsLeft = MAX_CELLS;

  /** A worksheet's name, and its rows that are not blank. */
  public record Page(String name, boolean active, List<SheetLine> lines) {}

  private XlsxReader() {}

  /** Whether the bytes start like a workbook of any kind, and so are not text. */
  public static boolean isWorkbook(byte[] bytes) {
    return bytes.length >= 8
        && (ReadableWorkbook.isOOXMLZipHeader(bytes) || ReadableWorkbook.isOLE2Header(bytes));
  }

  /**
   * Reads a workbook.
   *
   * @throws Refusal if it is of another kind, damaged or too large
   */
  public static List<Page> read(byte[] bytes) {
    if (ReadableWorkbook.isOLE2Header(bytes)) {
      throw new Refusal(
          "This is an .xls file, or a workbook with a password. In the spreadsheet, save it as .xlsx or CSV, without a password.");
    }
    try {
      checkArchive(bytes);
      return new XlsxReader().pages(bytes);
    } catch (Refusal refusal) {
      throw refusal;
    } catch (IOException | RuntimeException damaged) {
      // The library reports broken XML with many kinds of unchecked exception.
      throw new Refusal(DAMAGED);
    }
  }

  /**
   * Unpacks every part once within the size limit, as the library checks neither sizes nor
   * checksums.
   */
  private static void checkArchive(byte[] bytes) throws IOException {
    try (ZipFile zip =
        ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes)).get()) {
      if (zip.getEntry("mimetype") != null) {
        throw new Refusal(
            "This is an OpenDocument file. In the spreadsheet, save it as .xlsx or CSV.");
      }
      List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
      if (entries.stream().mapToDouble(ZipArchiveEntry::getSize).sum() > MAX_UNPACKED_BYTES) {
        throw new Refusal("This workbook unpacks to over 256 MB. Save its table as CSV.");
      }
      for (ZipArchiveEntry entry : entries) {
        try (InputStream in = zip.getInputStream(entry)) {
          byte[] part = in.readNBytes((int) entry.getSize());
          CRC32 crc = new CRC32();
          crc.update(part);
          if (in.read() >= 0
              || crc.getValue() != entry.getCrc()
              || OUT_OF_RANGE.matcher(new String(part, StandardCharsets.ISO_8859_1)).find()) {
            throw new Refusal(DAMAGED);
          }
        }
      }
    }
  }

  private List<Page> pages(byte[] bytes) throws IOException {
    List<Page> pages = new ArrayList<>();
    try (ReadableWorkbook book =
        new ReadableWorkbook(new ByteArrayInputStream(bytes), new ReadingOptions(true, true))) {
      for (Sheet sheet :
          book.getSheets()
              .filter(each -> each.getVisibility() == SheetVisibility.VISIBLE)
              .toList()) {
        try (Stream<Row> rows = sheet.openStream()) {
          pages.add(
              new Page(
                  sheet.getName(), book.getActiveSheet().equals(Optional.of(sheet)), lines(rows)));
        }
      }
    }
    return pages;
  }

  private List<SheetLine> lines(Stream<Row> rows) {
    List<SheetLine> lines = new ArrayList<>();
    int width = 1;
    for (Iterator<Row> each = rows.iterator(); each.hasNext(); ) {
      Row row = each.next();
      width = Math.max(width, row.getCellCount());
      cellsLeft -= width;
      if (cellsLeft < 0) {
        throw new Refusal("This workbook has over 20,000,000 cells. Save its table as CSV.");
      }
      SheetLine line = line(row);
      if (!line.isBlank()) {
        lines.add(line);
      }
    }
    return lines;
  }

  private SheetLine line(Row row) {
    List<String> cells = new ArrayList<>(row.getCellCount());
    Map<Integer, String> unreadable = new HashMap<>();
    for (Cell cell : row) {
      try {
        cells.add(cell == null ? "" : text(cell));
      } catch (Refusal refusal) {
        unreadable.put(cells.size(), refusal.reason());
        cells.add("?");
      }
    }
    return new SheetLine(row.getRowNum(), cells, Map.copyOf(unreadable));
  }

  private String text(Cell cell) {
    Object value = cell.getValue();
    boolean formula = cell.getType() == CellType.FORMULA;
    if (cell.getType() == CellType.ERROR || (formula && ERROR.matcher(cell.getText()).matches())) {
      throw new Refusal("The cell holds the error " + cell.getRawValue() + ".");
    }
    if (formula && value == null) {
      throw new Refusal(
          "The workbook holds no result for this cell's formula. Recalculate and save it, or empty the cell.");
    }
    if (value instanceof BigDecimal) {
      return number(cell);
    }
    // A workbook that was saved from an exported CSV file still has that file's apostrophes.
    return ESCAPE
        .matcher(FormulaEscaping.unescape(cell.getText()))
        .replaceAll(
            found ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(found.group(1), 16))));
  }

  /** Drops the digits past a spreadsheet's precision, which turn 1.1 into 1.1000000000000001. */
  private String number(Cell cell) {
    if (isDate(cell)) {
      throw new Refusal(
          "The spreadsheet made a date or a time of this cell. Format the cell as text, and type it again.");
    }
    BigDecimal number = SpreadsheetNumbers.decimal(cell.getRawValue());
    if (number == null) {
      throw new Refusal("The number is too large or too small.");
    }
    return number
        .round(new MathContext(SpreadsheetNumbers.PRECISION))
        .stripTrailingZeros()
        .toPlainString();
  }

  private boolean isDate(Cell cell) {
    String format = cell.getDataFormatString();
    if (format != null) {
      return dateFormats.computeIfAbsent(
          format, key -> DATE_PART.matcher(LITERAL.matcher(key).replaceAll("")).find());
    }
    // The library does not know the built-in date formats of East Asian regions.
    int id = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
    return (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
  }
}
