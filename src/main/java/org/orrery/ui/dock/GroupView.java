package org.orrery.ui.dock;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import org.orrery.ui.controls.Views;

/** Shows a group's tabs, and the selected one's panel. */
final class GroupView extends Region {
  private static final double TABS_HEIGHT = 30;

  private final DockArea.Group group;
  private final Runnable onSelected;
  private final Rectangle clip = new Rectangle();
  private @Nullable TabPane tabs;
  private List<DockPanel> open = List.of();
  private @Nullable DockPanel selected;
  private boolean updating;

  GroupView(DockArea.Group group, Runnable onSelected) {
    this.group = group;
    this.onSelected = onSelected;
    getStyleClass().add("dock-group");
    setMinSize(0, 0);
    setClip(clip);
  }

  /** Shows the group's open panels. The others keep their content here, hidden. */
  void show(List<DockPanel> all, List<DockPanel> nowOpen) {
    open = nowOpen;
    selected =
        open.stream()
            .min(Comparator.comparing(panel -> !panel.name.equals(group.selected)))
            .orElse(null);
    setVisible(selected != null);
    if (selected != null && selected.content().getParent() != this) {
      getChildren().add(selected.content());
    }
    all.forEach(panel -> panel.setShown(panel == selected));
    List<Tab> wanted =
        open.size() == 1 && open.get(0).hasHeader
            ? List.of()
            : open.stream().map(panel -> panel.tab).toList();
    if (tabs != null || !wanted.isEmpty()) {
      showTabs(wanted);
    }
  }

  private void showTabs(List<Tab> wanted) {
    TabPane strip = tabs();
    updating = true;
    if (!strip.getTabs().equals(wanted)) {
      strip.getTabs().setAll(wanted);
      requestLayout();
    }
    strip.setTabClosingPolicy(
        wanted.size() == 1
            ? TabPane.TabClosingPolicy.ALL_TABS
            : TabPane.TabClosingPolicy.UNAVAILABLE);
    strip.setVisible(!wanted.isEmpty());
    Views.setPseudoClass(this, "tabbed", strip.isVisible());
    if (selected != null && strip.isVisible()) {
      strip.getSelectionModel().select(selected.tab);
    }
    updating = false;
  }

  /** Lets go of the tabs that have moved to another group, as a tab can be in only one. */
  void release(Predicate<DockPanel> moved) {
    updating = true;
    if (tabs != null) {
      tabs.getTabs().removeIf(tab -> moved.test((DockPanel) tab.getUserData()));
    }
    updating = false;
  }

  private TabPane tabs() {
    if (tabs == null) {
      tabs = new TabPane();
      tabs.getStyleClass().addAll("document-tabs", "dock-tabs");
      tabs.setFocusTraversable(false);
      tabs.getSelectionModel()
          .selectedItemProperty()
          .addListener(
              (value, before, now) -> {
                if (!updating && now != null) {
                  group.selected = ((DockPanel) now.getUserData()).name;
                  onSelected.run();
                }
              });
      getChildren().add(0, tabs);
    }
    return tabs;
  }

  @Nullable DockPanel selected() {
    return selected;
  }

  /** The panel whose tab or header holds a node, if the node is no control of its own. */
  @Nullable DockPanel handleOf(Node node) {
    for (Node each = node; each != null && each != this; each = each.getParent()) {
      if (each instanceof ButtonBase || each instanceof TextInputControl) {
        return null;
      }
      String id = each.getId();
      if (each.getStyleClass().contains("tab")) {
        return open.stream().filter(panel -> panel.tab.getId().equals(id)).findFirst().orElse(null);
      }
      if (each.getStyleClass().contains("panel-header")
          || each.getStyleClass().contains("sheet-header")) {
        return selected == null || selected.fixed ? null : selected;
      }
    }
    return null;
  }

  /** Whether a point of the screen is on the row of tabs. */
  boolean isOnTabs(Point2D point) {
    return tabs != null
        && tabs.isVisible()
        && tabs.localToScreen(tabs.getLayoutBounds()).contains(point);
  }

  /** The panel whose tab is at a point of the screen, or null. */
  @Nullable DockPanel tabAt(Point2D point) {
    return tabs == null
        ? null
        : tabs.lookupAll(".tab").stream()
            .filter(tab -> tab.localToScreen(tab.getLayoutBounds()).contains(point))
            .findFirst()
            .map(this::handleOf)
            .orElse(null);
  }

  @Override
  protected void layoutChildren() {
    clip.setWidth(getWidth());
    clip.setHeight(getHeight());
    double top = tabs != null && tabs.isVisible() ? TABS_HEIGHT : 0;
    for (Node child : getChildren()) {
      child.resizeRelocate(
          0,
          child == tabs ? 0 : top,
          getWidth(),
          child == tabs ? TABS_HEIGHT : Math.max(0, getHeight() - top));
    }
  }
}
