package org.orrery.ui.dock;

import java.util.Comparator;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.EventHandler;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** Moves a panel that is dragged by its tab or header, and offers the same moves in a menu. */
final class PanelDrag {
  /** A drop this many pixels from the main window's edge takes that whole edge. */
  private static final double EDGE = 14;

  /** A drop in this outer share of a group goes beside it, and any other into its tabs. */
  private static final double BESIDE = 0.28;

  /** Where a drop would put the panel, with the part of a window to highlight. */
  private record Drop(
      @Nullable Region over, @Nullable Side side, double share, Consumer<DockLayout> move) {}

  private final DockHost host;
  private final GroupView source;
  private final Region highlight = new Region();
  private final EventHandler<KeyEvent> escape = this::onKey;
  private @Nullable DockPanel dragged;

  private PanelDrag(DockHost host, GroupView source) {
    this.host = host;
    this.source = source;
    highlight.getStyleClass().add("dock-highlight");
    highlight.setManaged(false);
    highlight.setMouseTransparent(true);
  }

  static GroupView install(DockHost host, GroupView group) {
    PanelDrag drag = new PanelDrag(host, group);
    group.addEventFilter(MouseEvent.DRAG_DETECTED, drag::start);
    group.addEventFilter(MouseEvent.MOUSE_DRAGGED, drag::follow);
    group.addEventFilter(MouseEvent.MOUSE_RELEASED, drag::drop);
    group.addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, drag::showMenu);
    return group;
  }

  private void start(MouseEvent event) {
    dragged =
        event.isPrimaryButtonDown() && event.getTarget() instanceof Node node
            ? source.handleOf(node)
            : null;
    if (dragged != null) {
      source.getScene().addEventFilter(KeyEvent.KEY_PRESSED, escape);
    }
  }

  private void onKey(KeyEvent event) {
    event.consume();
    if (event.getCode() == KeyCode.ESCAPE) {
      end();
    }
  }

  private void follow(MouseEvent event) {
    Drop drop =
        dragged == null
            ? null
            : dropAt(dragged, new Point2D(event.getScreenX(), event.getScreenY()));
    Region over = drop == null ? null : drop.over();
    if (highlight.getParent() instanceof Pane old
        && (over == null || old != over.getScene().getRoot())) {
      old.getChildren().remove(highlight);
    }
    if (drop == null || over == null) {
      return;
    }
    if (highlight.getParent() == null) {
      ((Pane) over.getScene().getRoot()).getChildren().add(highlight);
    }
    Bounds whole = over.localToScene(over.getLayoutBounds());
    Side side = drop.side();
    double width = whole.getWidth() * (side != null && side.isVertical() ? drop.share() : 1);
    double height = whole.getHeight() * (side != null && side.isHorizontal() ? drop.share() : 1);
    highlight.resizeRelocate(
        side == Side.RIGHT ? whole.getMaxX() - width : whole.getMinX(),
        side == Side.BOTTOM ? whole.getMaxY() - height : whole.getMinY(),
        width,
        height);
  }

  private void drop(MouseEvent event) {
    if (dragged != null) {
      Drop drop = dropAt(dragged, new Point2D(event.getScreenX(), event.getScreenY()));
      end();
      // The move may close the window that is still handling this event.
      Platform.runLater(() -> host.change(drop.move()));
    }
  }

  private void end() {
    dragged = null;
    source.getScene().removeEventFilter(KeyEvent.KEY_PRESSED, escape);
    if (highlight.getParent() instanceof Pane parent) {
      parent.getChildren().remove(highlight);
    }
  }

  private Drop dropAt(DockPanel panel, Point2D point) {
    GroupView group =
        host.groupsInView().stream()
            .filter(each -> onScreen(each).contains(point))
            .findFirst()
            .orElse(null);
    DockPanel other = group == null ? null : group.selected();
    if (group == null || other == null) {
      // A drop on a divider or a bar of the main window does nothing.
      boolean inside = onScreen(host.view().getScene().getRoot()).contains(point);
      return new Drop(
          null, null, 1, inside ? layout -> {} : layout -> toWindow(layout, panel, point));
    }
    if (group.isOnTabs(point)) {
      DockPanel next = group.tabAt(point);
      return new Drop(
          group,
          null,
          1,
          next == null
              ? layout -> layout.moveTo(panel.name, other.name, null)
              : layout -> layout.moveBefore(panel.name, next.name));
    }
    Bounds window = onScreen(host.view());
    Side edge = nearest(side -> distance(window, side, point));
    if (group.getScene() == host.view().getScene() && distance(window, edge, point) < EDGE) {
      return new Drop(host.view(), edge, 0.22, layout -> layout.moveToEdge(panel.name, edge));
    }
    Bounds area = onScreen(group);
    ToDoubleFunction<Side> share =
        side ->
            distance(area, side, point) / (side.isVertical() ? area.getWidth() : area.getHeight());
    Side side = other.fixed || share.applyAsDouble(nearest(share)) < BESIDE ? nearest(share) : null;
    return new Drop(group, side, 0.5, layout -> layout.moveTo(panel.name, other.name, side));
  }

  private void toWindow(DockLayout layout, DockPanel panel, Point2D point) {
    layout.moveToWindow(
        panel.name,
        new Rectangle2D(
            point.getX() - 40,
            point.getY() - 40,
            Math.max(360, source.getWidth()),
            Math.max(420, source.getHeight())));
  }

  private void showMenu(ContextMenuEvent event) {
    DockPanel panel = event.getTarget() instanceof Node node ? source.handleOf(node) : null;
    if (panel != null) {
      event.consume();
      Point2D point = new Point2D(event.getScreenX(), event.getScreenY());
      new ContextMenu(
              item(Messages.of("dock.toLeft"), layout -> layout.moveToEdge(panel.name, Side.LEFT)),
              item(
                  Messages.of("dock.toRight"), layout -> layout.moveToEdge(panel.name, Side.RIGHT)),
              item(
                  Messages.of("dock.toBottom"),
                  layout -> layout.moveToEdge(panel.name, Side.BOTTOM)),
              item(Messages.of("dock.toWindow"), layout -> toWindow(layout, panel, point)),
              new SeparatorMenuItem(),
              Views.menuItem(
                  Messages.of("dock.close", panel.title()),
                  () -> Platform.runLater(() -> host.close(panel))))
          .show(source.getScene().getWindow(), point.getX(), point.getY());
    }
  }

  private MenuItem item(String text, Consumer<DockLayout> move) {
    return Views.menuItem(text, () -> Platform.runLater(() -> host.change(move)));
  }

  private static Side nearest(ToDoubleFunction<Side> distance) {
    return Stream.of(Side.values()).min(Comparator.comparingDouble(distance)).orElseThrow();
  }

  private static double distance(Bounds box, Side side, Point2D point) {
    return switch (side) {
      case LEFT -> point.getX() - box.getMinX();
      case RIGHT -> box.getMaxX() - point.getX();
      case TOP -> point.getY() - box.getMinY();
      case BOTTOM -> box.getMaxY() - point.getY();
    };
  }

  private static Bounds onScreen(Node node) {
    return node.localToScreen(node.getLayoutBounds());
  }
}
