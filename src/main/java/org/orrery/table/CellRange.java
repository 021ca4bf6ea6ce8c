package org.orrery.table;

import java.util.List;
import org.orrery.model.Entity;

/** Some cells: those of these rows in these columns, both in the table's order. */
public record CellRange(List<Entity> rows, List<Column> columns) {
  public long size() {
    return (long) rows.size() * columns.size();
  }
}
