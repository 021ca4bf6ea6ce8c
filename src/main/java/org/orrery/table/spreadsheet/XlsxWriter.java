package org.orrery.table.spreadsheet;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.orrery.document.Refusal;

/** Writes a table as an {@code .xlsx} workbook of one sheet. No cell is ever a formula. */
public final class XlsxWriter {
  private static final int MAX_CELL_LENGTH = 32_767;
  private static final int MIN_WIDTH = 8;
  private static final int MAX_WIDTH = 48;
  private static final int CHECKSUM_WIDTH = 13;
  private static final String TEXT = "@";
  private static final String GENERAL = "General";
  private static final Pattern PADDED = Pattern.compile("\\+|-?0\\d");

  /** The format reads {@code _x0041_} as a character, so such text needs its underscore escaped. */
  private static final Pattern ESCAPE = Pattern.compile("_(?=x\\p{XDigit}{4}_)");

  private XlsxWriter() {}

  /**
   * Returns the workbook's bytes. The first row and the first column stay in view.
   *
   * @param rows the headings, then the values. The last column holds the checksums
   * @param isText for each column, whether what a person types into it must stay text
   * @throws Refusal if the table is larger than a spreadsheet allows
   */
  public static byte[] write(String name, List<List<SheetValue>> rows, IntPredicate isText) {
    int columns = rows.get(0).size();
    if (rows.size() > Worksheet.MAX_ROWS
        || columns > Worksheet.MAX_COLS
        || rows.get(0).get(columns - 1).text().length() > MAX_CELL_LENGTH) {
      throw new Refusal(
          "The table has more rows or columns than a workbook can hold. Filter it first, or export CSV.");
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workbook book = new Workbook(bytes, "Orrery", null)) {
      String plainName = name.replaceAll("[^\\p{L}\\p{N} ._-]", "-");
      Worksheet sheet = book.newWorksheet(plainName.isBlank() ? "Table" : plainName);
      for (int x = 0; x < columns; x++) {
        writeColumn(sheet, rows, x, isText.test(x) ? TEXT : GENERAL);
      }
      sheet.range(0, 0, 0, columns - 1).style().bold().fillColor("E8E8E8").set();
      sheet
          .range(0, columns - 1, rows.size() - 1, columns - 1)
          .style()
          .fontColor("A0A0A0")
          .horizontalAlignment("fill")
          .set();
      sheet.width(columns - 1, CHECKSUM_WIDTH);
      sheet.freezePane(1, 1);
      sheet.setAutoFilter(0, 0, rows.size() - 1, columns - 1);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return bytes.toByteArray();
  }

  private static void writeColumn(
      Worksheet sheet, List<List<SheetValue>> rows, int x, String usual) {
    if (usual.equals(TEXT)) {
      sheet.style(x).format(TEXT).set();
    }
    int width = MIN_WIDTH;
    int runStart = 0;
    String runFormat = TEXT;
    for (int y = 0; y < rows.size(); y++) {
      SheetValue value = rows.get(y).get(x);
      if (value.text().length() > MAX_CELL_LENGTH) {
        throw new Refusal(
            "Row %d, column %s has more than the 32,767 characters that a workbook's cell can hold. Export CSV instead."
                .formatted(y + 1, rows.get(0).get(x).text()));
      }
      // A heading leaves room for its filter button.
      width = Math.max(width, value.text().length() + (y == 0 ? 4 : 2));
      String format = value.text().isEmpty() ? usual : writeCell(sheet, y, x, value);
      if (!format.equals(runFormat)) {
        format(sheet, x, runStart, y - 1, runFormat);
        runStart = y;
        runFormat = format;
      }
    }
    format(sheet, x, runStart, rows.size() - 1, runFormat);
    sheet.width(x, Math.min(width, MAX_WIDTH));
  }

  private static void format(Worksheet sheet, int x, int top, int bottom, String format) {
    if (!format.equals(GENERAL)) {
      sheet.range(top, x, bottom, x).style().format(format).set();
    }
  }

  /** Writes a value, and returns the format that shows it as the file spells it. */
  private static String writeCell(Worksheet sheet, int y, int x, SheetValue value) {
    String text = value.text();
    if (value.kind() == SheetValue.Kind.BOOLEAN) {
      sheet.value(y, x, Boolean.valueOf(text));
      return GENERAL;
    }
    BigDecimal number =
        value.kind() == SheetValue.Kind.NUMBER ? SpreadsheetNumbers.decimal(text) : null;
    if (number == null
        || number.precision() > SpreadsheetNumbers.PRECISION
        || PADDED.matcher(text).lookingAt()) {
      // A text cell needs no apostrophe. An import takes one off, so text that has one gets
      // another.
      String escaped = text.startsWith("'") ? FormulaEscaping.escape(text) : text;
      sheet.value(y, x, ESCAPE.matcher(escaped).replaceAll("_x005F_"));
      return TEXT;
    }
    sheet.value(y, x, number);
    boolean trailingZero =
        text.endsWith("0") && number.scale() > 0 && number.scale() < SpreadsheetNumbers.PRECISION;
    // The optional digits keep a longer number that is typed here from being shown rounded.
    return trailingZero
        ? "0."
            + "0".repeat(number.scale())
            + "#".repeat(SpreadsheetNumbers.PRECISION - number.scale())
        : GENERAL;
  }
}
