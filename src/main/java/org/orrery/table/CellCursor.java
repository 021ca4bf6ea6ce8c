package org.orrery.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.session.Selection;

/**
 * The selected cells. Their rows are the workspace's selection, which the tree and the viewport
 * share, so only their columns are stored here. The active cell is in the row of the entity
 * selected last.
 */
public final class CellCursor {
  private final EntityTable table;
  private final Selection selection;
  private MemberPath active;
  private MemberPath farColumn;
  private @Nullable Entity farRow;

  public CellCursor(EntityTable table, Selection selection) {
    this.table = table;
    this.selection = selection;
    active = table.columns().get(0).path();
    farColumn = active;
  }

  /** The active cell's row, or -1 if the table does not show it. */
  public int row() {
    Entity lead = selection.lead();
    return lead == null ? -1 : table.rows().indexOf(lead);
  }

  public int column() {
    return Math.max(0, table.columnOf(active));
  }

  public @Nullable Cell cell() {
    int row = row();
    return row < 0 ? null : table.cell(table.rows().get(row), table.columns().get(column()));
  }

  /** The row of the corner that moves when the selection is extended. */
  public int farRow() {
    int far =
        farRow != null && selection.entities().contains(farRow) ? table.rows().indexOf(farRow) : -1;
    return far < 0 ? row() : far;
  }

  public int farColumn() {
    int far = table.columnOf(farColumn);
    return far < 0 ? column() : far;
  }

  public int firstColumn() {
    return Math.min(column(), farColumn());
  }

  public int lastColumn() {
    return Math.max(column(), farColumn());
  }

  public CellRange block() {
    return new CellRange(
        table.rows().stream().filter(selection.entities()::contains).toList(),
        table.columns().subList(firstColumn(), lastColumn() + 1));
  }

  /** Selects one cell. Indexes outside the table are clamped. */
  public void moveTo(int row, int column) {
    select(row, column, row, column);
  }

  public void extendTo(int row, int column) {
    select(row() < 0 ? row : row(), column(), row, column);
  }

  public void selectAll() {
    select(0, 0, Integer.MAX_VALUE, Integer.MAX_VALUE);
  }

  /** Adds a row to the selection, or removes it if it is selected. */
  public void toggle(int row) {
    farRow = null;
    selection.toggle(table.rows().get(row));
  }

  /** Narrows the selected cells to one column. */
  public void moveToColumn(int column) {
    active = pathAt(column);
    farColumn = active;
  }

  public void select(CellRange block) {
    active = block.columns().get(0).path();
    farColumn = block.columns().get(block.columns().size() - 1).path();
    selectRows(block.rows(), true);
  }

  private void select(int fromRow, int fromColumn, int toRow, int toColumn) {
    if (!table.rows().isEmpty()) {
      active = pathAt(fromColumn);
      farColumn = pathAt(toColumn);
      int from = clamp(fromRow, table.rows());
      int to = clamp(toRow, table.rows());
      selectRows(table.rows().subList(Math.min(from, to), Math.max(from, to) + 1), from <= to);
    }
  }

  private void selectRows(List<Entity> rows, boolean firstLeads) {
    List<Entity> leadLast = new ArrayList<>(rows);
    if (firstLeads) {
      Collections.reverse(leadLast);
    }
    farRow = leadLast.get(0);
    selection.set(leadLast);
  }

  private MemberPath pathAt(int column) {
    return table.columns().get(clamp(column, table.columns())).path();
  }

  private static int clamp(int index, List<?> list) {
    return Math.max(0, Math.min(list.size() - 1, index));
  }
}
