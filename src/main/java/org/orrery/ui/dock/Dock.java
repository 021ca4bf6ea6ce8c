package org.orrery.ui.dock;

import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.orrery.platform.Preferences;
import org.orrery.ui.controls.CoalescedTask;

/**
 * A side panel that can be resized and hidden. Its size and visibility are saved in the
 * preferences.
 */
public final class Dock {
  private final String name;
  private final SplitPane split;
  private final Region panel;
  private final boolean first;
  private final Preferences preferences;
  private double size;

  /** The panel must be the first or the last item of the split pane. */
  public Dock(
      String name, SplitPane split, Region panel, double defaultSize, Preferences preferences) {
    this.name = name;
    this.split = split;
    this.panel = panel;
    this.preferences = preferences;
    first = split.getItems().get(0) == panel;
    size = preferences.number(name + "-size", defaultSize);
    SplitPane.setResizableWithParent(panel, false);
    CoalescedTask placeLater = new CoalescedTask(this::place);
    (isHorizontal() ? split.widthProperty() : split.heightProperty())
        .addListener((whole, before, now) -> placeLater.run());
    split.addEventFilter(
        MouseEvent.MOUSE_RELEASED,
        event -> {
          if (event.getTarget() instanceof Node node
              && node.getStyleClass().contains("split-pane-divider")) {
            size =
                isShown()
                    ? Math.max(1, isHorizontal() ? panel.getWidth() : panel.getHeight())
                    : size;
          }
        });
    if (!preferences.flag(name + "-shown", true)) {
      split.getItems().remove(panel);
    }
  }

  public boolean isShown() {
    return split.getItems().contains(panel);
  }

  public void setShown(boolean shown) {
    if (shown && !isShown()) {
      split.getItems().add(first ? 0 : split.getItems().size(), panel);
    } else if (!shown) {
      split.getItems().remove(panel);
    }
  }

  /** Gives the panel its size. The split pane must have been laid out. */
  public void place() {
    double whole = isHorizontal() ? split.getWidth() : split.getHeight();
    if (isShown() && whole > 0) {
      double share = Math.max(0.05, Math.min(0.45, size / whole));
      split.setDividerPosition(first ? 0 : split.getItems().size() - 2, first ? share : 1 - share);
    }
  }

  public void remember() {
    preferences.put(name + "-size", (int) size);
    preferences.put(name + "-shown", isShown());
  }

  private boolean isHorizontal() {
    return split.getOrientation() == Orientation.HORIZONTAL;
  }
}
