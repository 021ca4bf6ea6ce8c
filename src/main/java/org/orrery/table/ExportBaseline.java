package org.orrery.table;

import java.util.List;
import java.util.stream.Stream;
import org.orrery.document.Refusal;
import org.orrery.model.EntityFile;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Numbers;
import org.orrery.table.spreadsheet.Checksums;
import org.orrery.table.spreadsheet.SheetValue;
import org.orrery.table.spreadsheet.SpreadsheetNumbers;

/** Compares the spreadsheet's cells and the project's with what they held at the export. */
final class ExportBaseline {
  private static final List<Column> KEYS =
      List.of(Column.TYPE, Column.ID, Column.PATH, Column.ELEMENT_PATH);

  private final CellFormat format;
  private final SpreadsheetNumbers numberParser;

  ExportBaseline(EntityFile file, SpreadsheetNumbers numberParser) {
    format = new CellFormat(file);
    this.numberParser = numberParser;
  }

  /**
   * Whether a row has checksums that are its own. Those of a row that was copied and given another
   * key, or that was sorted without them, belong to a different entity.
   */
  boolean covers(ImportSheet.Row row) {
    return !row.exported().isEmpty()
        && KEYS.stream()
            .filter(row.exported()::containsKey)
            .allMatch(key -> isUnchangedInSheet(row, key));
  }

  /** Whether the spreadsheet left a cell alone, or only saved it in another spelling. */
  boolean isUnchangedInSheet(ImportSheet.Row row, Column column) {
    String sum = row.exported().get(column);
    String text = row.get(column);
    if (sum == null) {
      return text.isEmpty();
    }
    try {
      return isSpellingOf(sum, text)
          || is(
              sum,
              numberParser.number(text, column.type() == ValueType.INT),
              SheetValue.Kind.NUMBER);
    } catch (Refusal ambiguous) {
      return false;
    }
  }

  /** Whether a text is the value that a checksum was made of, as text, a number or a boolean. */
  static boolean isSpellingOf(String sum, String text) {
    String word = text.equals("1") ? "true" : text.equals("0") ? "false" : CellInput.bool(text);
    return is(sum, text, SheetValue.Kind.TEXT)
        || is(sum, Numbers.fromTyped(text), SheetValue.Kind.NUMBER)
        || is(sum, word, SheetValue.Kind.BOOLEAN);
  }

  private static boolean is(String sum, String text, SheetValue.Kind kind) {
    return Checksums.of(new SheetValue(text, kind)).equals(sum);
  }

  /** Whether the project's cell still has the value that a checksum was made of. */
  boolean isUnchangedInProject(Cell cell, String sum) {
    return isSpellingOf(sum, cell.text())
        || Stream.of(CellFormat.Style.values())
            .anyMatch(style -> Checksums.of(format.value(cell, style)).equals(sum));
  }
}
