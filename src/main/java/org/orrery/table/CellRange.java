package org.orrery.table;

import java.util.List;
import org.orrery.model.Entity;

/** The cells of some rows in some columns. Both lists are in the table's order. */
public record CellRange(List<Entity> rows, List<Column> columns) {
  public long size() {
    return (long) rows.size() * columns.size();
  }
}
