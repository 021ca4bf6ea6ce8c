package org.orrery.ui.sheet;

import javafx.geometry.Orientation;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/**
 * Puts a member's name in a column to the left of its editor. The column widens for long names, up
 * to a limit. A name that is longer still goes on a line of its own above the editor, so that no
 * name is clipped.
 */
final class NameValuePane extends Region {
  private static final double MIN_COLUMN = 108;
  private static final double MAX_SHARE = 0.42;
  private final Label name;
  private final Region value;
  private double wantedColumn;
  private double indent;

  NameValuePane(Label name, Region value) {
    this.name = name;
    this.value = value;
    name.setWrapText(true);
    getStyleClass().add("member-line");
    getChildren().addAll(name, value);
  }

  /** Sets the width that the sheet's longest name needs, and how far this name is indented. */
  void setMetrics(double column, double nameIndent) {
    if (column != wantedColumn || nameIndent != indent) {
      wantedColumn = column;
      indent = nameIndent;
      requestLayout();
    }
  }

  private double column(double width) {
    return Math.ceil(Math.max(MIN_COLUMN, Math.min(wantedColumn, MAX_SHARE * width)));
  }

  private boolean isStacked(double width) {
    return indent + name.prefWidth(-1) > column(width);
  }

  private double nameHeight(double width) {
    return Math.ceil(Math.max(name.minHeight(-1), name.prefHeight(width)));
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computePrefHeight(double width) {
    double rest = Math.max(0, width - column(width));
    double valueHeight = Math.max(value.minHeight(rest), value.prefHeight(rest));
    return width > 0 && isStacked(width)
        ? nameHeight(width - indent) + valueHeight
        : Math.max(nameHeight(-1), valueHeight);
  }

  @Override
  protected double computeMinHeight(double width) {
    return computePrefHeight(width);
  }

  @Override
  protected void layoutChildren() {
    double column = column(getWidth());
    boolean stacked = isStacked(getWidth());
    double nameWidth = (stacked ? getWidth() : column) - indent;
    name.resizeRelocate(indent, 0, nameWidth, nameHeight(stacked ? nameWidth : -1));
    double top = stacked ? name.getHeight() : 0;
    value.resizeRelocate(column, top, Math.max(0, getWidth() - column), getHeight() - top);
  }
}
