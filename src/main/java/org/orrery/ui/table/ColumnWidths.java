package org.orrery.ui.table;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.text.Text;
import org.orrery.model.Entity;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.schema.ValueType;
import org.orrery.table.Column;
import org.orrery.table.EntityTable;
import org.orrery.ui.controls.Fonts;

/**
 * The widths of one file's columns. Each is fitted to a sample of its cells until the user drags
 * it.
 */
final class ColumnWidths {
  private static final int SAMPLE = 150;
  private static final double MIN_WIDTH = 40;
  private static final double MAX_FITTED_WIDTH = 230;
  private static final double MAX_NAME_WIDTH = 320;
  private static final double MARGINS = 18;
  private static final double ICON = 20;

  /** Room for the mean in a group's header. */
  private static final double MEAN_WIDTH = 72;

  private final Map<MemberPath, Double> widths = new HashMap<>();
  private final Text measuringText = new Text();

  double of(EntityTable table, Column column) {
    return widths.computeIfAbsent(column.path(), path -> fit(table, column));
  }

  void set(Column column, double width) {
    widths.put(column.path(), Math.rint(Math.max(MIN_WIDTH, width)));
  }

  void refit(Column column) {
    widths.remove(column.path());
  }

  private double fit(EntityTable table, Column column) {
    List<Entity> rows = table.rows();
    double cells = 0;
    measuringText.setFont(Fonts.regular(12.5));
    for (int at = rows.size() - 1; at >= 0; at -= 1 + rows.size() / SAMPLE) {
      cells = Math.max(cells, measure(GridCell.textOf(table.cell(rows.get(at), column))));
    }
    boolean first = column.equals(table.columns().get(0));
    cells += first || column.type() == ValueType.BOOL || column.isQuantity() ? ICON : 0;
    cells = Math.max(cells, column.isQuantity() ? MEAN_WIDTH : 0);
    measuringText.setFont(Fonts.bold(12));
    double heading = measure(GridCell.headingOf(column)) + ICON;
    return Math.ceil(
        Math.max(
                first ? 120 : heading,
                Math.min(
                    first && table.file().has(Format.Trait.PREFABS)
                        ? MAX_NAME_WIDTH
                        : MAX_FITTED_WIDTH,
                    cells))
            + MARGINS);
  }

  private double measure(String text) {
    measuringText.setText(text);
    return measuringText.getLayoutBounds().getWidth();
  }
}
