package org.orrery.table;

import org.orrery.model.EntityFile;
import org.orrery.model.Member;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.schema.value.Numbers;
import org.orrery.table.spreadsheet.FormulaEscaping;
import org.orrery.table.spreadsheet.SheetValue;
import org.orrery.table.spreadsheet.SpreadsheetNumbers;

/** How cells are written for a spreadsheet. */
final class CellFormat {
  /** The spellings that exports and the clipboard use. */
  enum Style {
    POINTS,
    DECIMAL_COMMAS,
    /** Decimal points, and descriptors by label. */
    WORKBOOK
  }

  private final ReferenceText references;

  CellFormat(EntityFile file) {
    references = new ReferenceText(file);
  }

  /** A cell's value, and whether a spreadsheet should hold it as a number or a boolean. */
  SheetValue value(Cell cell, Style style) {
    Member member = cell.member();
    String text = references.format(cell, style == Style.WORKBOOK);
    if (member == null || text.isEmpty()) {
      return SheetValue.ofText("");
    }
    ValueType type = cell.type();
    if (member.values().size() > 1) {
      boolean respell =
          style == Style.DECIMAL_COMMAS
              && type == ValueType.FLOAT
              && member.values().stream().allMatch(Numbers::isFloat);
      return SheetValue.ofText(
          respell
              ? ListText.join(member.values().stream().map(SpreadsheetNumbers::withComma).toList())
              : text);
    }
    // Without a schema, 1.10 in a column of text is text.
    boolean typed = member.def().isDeclared() || !isText(cell.column());
    if (typed && (type == ValueType.INT || type == ValueType.FLOAT) && Numbers.isFloat(text)) {
      return new SheetValue(text, SheetValue.Kind.NUMBER);
    }
    return typed && type == ValueType.BOOL && type.syntax().expected(text) == null
        ? new SheetValue(String.valueOf(BoolSyntax.isTrue(text)), SheetValue.Kind.BOOLEAN)
        : SheetValue.ofText(text);
  }

  static boolean isText(Column column) {
    return !column.isNumeric() && column.type() != ValueType.BOOL;
  }

  /** A cell as it stands in CSV or on the clipboard. */
  String text(Cell cell, Style style) {
    return text(cell, value(cell, style), style);
  }

  /** Like {@link #text(Cell, Style)}, for a cell whose value is known. */
  static String text(Cell cell, SheetValue value, Style style) {
    if (style == Style.DECIMAL_COMMAS
        && cell.type() == ValueType.FLOAT
        && value.kind() == SheetValue.Kind.NUMBER) {
      return SpreadsheetNumbers.withComma(value.text());
    }
    return FormulaEscaping.escape(
        value.kind() == SheetValue.Kind.BOOLEAN ? cell.text() : value.text());
  }
}
