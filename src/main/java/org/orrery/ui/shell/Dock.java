package org.orrery.ui.shell;

import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.orrery.platform.Preferences;
import org.orrery.ui.common.CoalescedTask;

/** A side of the window that can be resized and hidden, and is remembered. */
final class Dock {
  private final String name;
  private final SplitPane split;
  private final Region panel;
  private final boolean first;
  private final Preferences preferences;
  private double size;

  /** The panel is the split pane's first item or its last. */
  Dock(String name, SplitPane split, Region panel, double usual, Preferences preferences) {
    this.name = name;
    this.split = split;
    this.panel = panel;
    this.preferences = preferences;
    first = split.getItems().get(0) == panel;
    size = preferences.number(name + "-size", usual);
    SplitPane.setResizableWithParent(panel, false);
    CoalescedTask replace = new CoalescedTask(this::place);
    (isAcross() ? split.widthProperty() : split.heightProperty())
        .addListener((whole, before, now) -> replace.run());
    split.addEventFilter(
        MouseEvent.MOUSE_RELEASED,
        event -> {
          if (event.getTarget() instanceof Node node
              && node.getStyleClass().contains("split-pane-divider")) {
            size =
                isShown() ? Math.max(1, isAcross() ? panel.getWidth() : panel.getHeight()) : size;
          }
        });
    if (!preferences.flag(name + "-shown", true)) {
      split.getItems().remove(panel);
    }
  }

  boolean isShown() {
    return split.getItems().contains(panel);
  }

  void setShown(boolean shown) {
    if (shown && !isShown()) {
      split.getItems().add(first ? 0 : split.getItems().size(), panel);
    } else if (!shown) {
      split.getItems().remove(panel);
    }
  }

  /** Gives the panel its size. The split pane must have been laid out. */
  void place() {
    double whole = isAcross() ? split.getWidth() : split.getHeight();
    if (isShown() && whole > 0) {
      double share = Math.max(0.05, Math.min(0.45, size / whole));
      split.setDividerPosition(first ? 0 : split.getItems().size() - 2, first ? share : 1 - share);
    }
  }

  void remember() {
    preferences.put(name + "-size", (int) size);
    preferences.put(name + "-shown", isShown());
  }

  private boolean isAcross() {
    return split.getOrientation() == Orientation.HORIZONTAL;
  }
}
