package org.orrery.ui.table;

import org.orrery.table.CellCursor;
import org.orrery.table.CellEdits;
import org.orrery.table.EntityTable;
import org.orrery.ui.context.EditorContext;

/** One file's open table, with its cursor, its edits and its grid. */
record OpenTable(EntityTable table, CellCursor cursor, CellEdits edits, Grid grid) {
  static OpenTable of(EditorContext context, EntityTable table, ColumnWidths widths) {
    CellCursor cursor = new CellCursor(table, context.selection());
    return new OpenTable(
        table,
        cursor,
        new CellEdits(table, context.workspace().history()),
        new Grid(context, table, cursor, widths));
  }

  void step(int rows, int columns) {
    go(cursor.row() + rows, cursor.column() + columns, false);
  }

  /** Selects a cell, or extends the selection to it, and brings it into view. */
  void go(int row, int column, boolean extend) {
    if (extend) {
      cursor.extendTo(row, column);
    } else {
      cursor.moveTo(row, column);
    }
    grid.reveal(cursor.farRow(), cursor.farColumn());
  }

  void revealActive() {
    grid.reveal(cursor.row(), cursor.column());
  }
}
