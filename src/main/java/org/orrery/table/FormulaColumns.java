package org.orrery.table;

import java.util.List;
import org.orrery.model.Entity;

final class FormulaColumns {
  List<Column> of(ColumnLayout layout, List<Entity> rows) {
    return List.of();
  }
}
