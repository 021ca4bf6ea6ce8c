package org.orrery.ui.sheet;

import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.orrery.schema.MemberDef;

/**
 * Lays out the cells of a table row, or their headings. Each column has a least width and grows in
 * proportion to it. Columns that do not fit wrap onto further lines, alike in every row.
 */
final class ColumnsPane extends Region {
  private static final double GAP = 3;
  private final List<Region> cells;
  private final double[] widths;

  ColumnsPane(List<MemberDef> columns, List<Region> cells) {
    this.cells = cells;
    widths = columns.stream().mapToDouble(ColumnsPane::minWidthOf).toArray();
    getChildren().addAll(cells);
    setMinWidth(0);
    setPrefWidth(0);
    HBox.setHgrow(this, Priority.ALWAYS);
  }

  private static double minWidthOf(MemberDef column) {
    return Math.max(
        6.5 * column.name().length() + 8,
        switch (column.type()) {
          case BOOL -> 28;
          case INT, FLOAT -> 48;
          case STRING, ENUM -> 84;
          case VEC3, MESH, IMAGE, SKYBOX, SEQUENCE -> 150;
          default -> 110;
        });
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computePrefHeight(double width) {
    return flow(width < 0 ? Double.MAX_VALUE : width, false);
  }

  @Override
  protected double computeMinHeight(double width) {
    return computePrefHeight(width);
  }

  @Override
  protected void layoutChildren() {
    flow(getWidth(), true);
  }

  /** Returns the height needed, and places the cells if asked to. */
  private double flow(double width, boolean place) {
    double y = 0;
    int start = 0;
    while (start < widths.length) {
      int end = start + 1;
      double used = widths[start];
      while (end < widths.length && used + widths[end] + GAP * (end - start) <= width) {
        used += widths[end++];
      }
      double scale = Math.max(0, width - GAP * (end - start - 1)) / used;
      double x = 0;
      double height = 0;
      for (int i = start; i < end; i++) {
        Region cell = cells.get(i);
        double cellHeight = Math.ceil(Math.max(cell.minHeight(-1), cell.prefHeight(-1)));
        if (place) {
          cell.resizeRelocate(Math.rint(x), y, Math.rint(widths[i] * scale), cellHeight);
        }
        x += widths[i] * scale + GAP;
        height = Math.max(height, cellHeight);
      }
      y += height + (end < widths.length ? GAP : 0);
      start = end;
    }
    return y;
  }
}
