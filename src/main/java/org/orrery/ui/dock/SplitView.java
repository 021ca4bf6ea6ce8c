package org.orrery.ui.dock;

import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.layout.Region;

/** Shows a split's two areas, with a divider to drag. A side that is not visible takes no room. */
final class SplitView extends Region {
  private static final double DIVIDER = 4;
  private static final double MIN_SIZE = 48;

  /** In a window smaller than this, sizes in pixels shrink, though less than the window does. */
  private static final double FULL_WIDTH = 1440;

  private static final double FULL_HEIGHT = 860;

  private final DockArea.Split split;
  private final Region divider = new Region();
  private Region first = divider;
  private Region second = divider;

  SplitView(DockArea.Split split, Runnable onResized) {
    this.split = split;
    setMinSize(0, 0);
    divider.getStyleClass().add("dock-divider");
    divider.setCursor(split.vertical ? Cursor.V_RESIZE : Cursor.H_RESIZE);

    divider.setOnMouseDragged(
        event -> {
          Point2D at = sceneToLocal(event.getSceneX(), event.getSceneY());
          double firstSize = limited(split.vertical ? at.getY() : at.getX());
          double size = split.size < 0 ? firstSize - length() : firstSize;
          split.size = size / (Math.abs(split.size) < 1 ? length() : scale());
          requestLayout();
          onResized.run();
        });
    getChildren().add(divider);
  }

  void show(Region newFirst, Region newSecond) {
    first = newFirst;
    second = newSecond;
    getChildren().removeIf(child -> child != divider && child != first && child != second);
    if (first.getParent() != this) {
      getChildren().add(0, first);
    }
    if (second.getParent() != this) {
      getChildren().add(second);
    }
    divider.setVisible(first.isVisible() && second.isVisible());
    setVisible(first.isVisible() || second.isVisible());
    requestLayout();
  }

  @Override
  protected void layoutChildren() {
    if (!divider.isVisible()) {
      place(first.isVisible() ? first : second, 0, length() + DIVIDER);
      return;
    }
    double size = split.size * (Math.abs(split.size) < 1 ? length() : scale());
    double at = snapSizeX(limited(size < 0 ? length() + size : size));
    place(first, 0, at);
    place(divider, at, DIVIDER);
    place(second, at + DIVIDER, length() - at);
  }

  private void place(Region child, double from, double size) {
    if (split.vertical) {
      child.resizeRelocate(0, from, getWidth(), size);
    } else {
      child.resizeRelocate(from, 0, size, getHeight());
    }
  }

  private double length() {
    return Math.max(0, (split.vertical ? getHeight() : getWidth()) - DIVIDER);
  }

  private double limited(double size) {
    double least = Math.min(MIN_SIZE, length() / 2);
    return Math.max(least, Math.min(length() - least, size));
  }

  private double scale() {
    double share =
        split.vertical ? getScene().getHeight() / FULL_HEIGHT : getScene().getWidth() / FULL_WIDTH;
    return Math.sqrt(Math.max(0.25, Math.min(1, share)));
  }
}
