package org.orrery.table.spreadsheet;

/** A value to export, with the kind of cell that a spreadsheet should hold it in. */
public record SheetValue(String text, Kind kind) {
  /** A number's text has a decimal point, and a boolean's is {@code true} or {@code false}. */
  public enum Kind {
    TEXT,
    NUMBER,
    BOOLEAN
  }

  public static SheetValue ofText(String text) {
    return new SheetValue(text, Kind.TEXT);
  }
}
