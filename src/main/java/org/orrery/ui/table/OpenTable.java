package org.orrery.ui.table;

import java.util.List;
import org.orrery.table.Cell;
import org.orrery.table.CellCursor;
import org.orrery.table.CellEdits;
import org.orrery.table.Column;
import org.orrery.table.EntityTable;
import org.orrery.table.stats.Series;
import org.orrery.table.stats.Summary;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;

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

  /** The column of the active cell. */
  Column activeColumn() {
    return table.columns().get(cursor.column());
  }

  /** The columns of the selected cells. */
  List<Column> selectedColumns() {
    return table.columns().subList(cursor.firstColumn(), cursor.lastColumn() + 1);
  }

  /** A sentence and a space that say why a cell is marked as an outlier, or an empty string. */
  String outlierNote(Cell cell) {
    Series series =
        cell.column().isQuantity() && table.query().display().colorScale()
            ? table.series(cell.column())
            : null;
    int side =
        series != null && series.isReady() ? series.summary().outlier(series.of(cell.entity())) : 0;
    if (series == null || side == 0) {
      return "";
    }
    return (side > 0
            ? Messages.of("table.highOutlier", Summary.text(series.summary().highFence()))
            : Messages.of("table.lowOutlier", Summary.text(series.summary().lowFence())))
        + " ";
  }
}
