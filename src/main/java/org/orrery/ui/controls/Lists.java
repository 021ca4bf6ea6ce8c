package org.orrery.ui.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;

/** Scrolling, refreshing and activation for list views. */
public final class Lists {
  private Lists() {}

  /**
   * Scrolls a row into view if it is not: to the edge if the row is adjacent, and otherwise to the
   * middle.
   */
  public static void reveal(ListView<?> list, int index) {
    if (index < 0 || !(list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow)) {
      return;
    }
    IndexedCell<?> row = flow.isNeedsLayout() ? null : flow.getVisibleCell(index);
    if (row != null
        && row.getLayoutY() >= 0
        && row.getLayoutY() + row.getHeight() <= flow.getHeight()) {
      return;
    }
    list.layout();
    IndexedCell<?> first = flow.getFirstVisibleCell();
    IndexedCell<?> last = flow.getLastVisibleCell();
    if (first == null || last == null) {
      list.scrollTo(index);
    } else if (index >= first.getIndex() - 1 && index <= last.getIndex() + 1) {
      flow.scrollTo(index);
    } else {
      list.scrollTo(Math.max(0, index - (last.getIndex() - first.getIndex()) / 2));
    }
  }

  /** The list's cells, including spare cells that are not on screen. */
  public static List<RowCell<?>> cells(ListView<?> list) {
    List<RowCell<?>> cells = new ArrayList<>();
    // Searching only for the cells' parent spares a search inside every cell.
    for (Node node :
        list.lookup(".sheet") instanceof Parent sheet
            ? sheet.getChildrenUnmodifiable()
            : List.<Node>of()) {
      if (node instanceof RowCell<?> cell) {
        cells.add(cell);
      }
    }
    return cells;
  }

  /** Updates the rows without rebuilding them. */
  public static void refresh(ListView<?> list) {
    cells(list).forEach(RowCell::refresh);
  }

  /**
   * Replaces the items. Scrolls up first if needed, because JavaFX logs a warning when the top row
   * ceases to exist.
   */
  public static <T> void replace(ListView<T> list, List<T> items) {
    if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow
        && flow.getLastVisibleCell() != null
        && flow.getLastVisibleCell().getIndex() >= items.size()
        && flow.getPosition() > 0) {
      flow.scrollToTop(
          Math.max(
              0,
              items.size()
                  - 1
                  - flow.getLastVisibleCell().getIndex()
                  + flow.getFirstVisibleCell().getIndex()));
      list.layout();
    }
    list.getItems().setAll(items);
  }

  /** Replaces the items if they differ, and refreshes the rows either way. */
  public static <T> void update(ListView<T> list, List<T> items) {
    if (!list.getItems().equals(items)) {
      replace(list, items);
    }
    refresh(list);
  }

  /** Runs an action on the row that is clicked, or on which Enter is pressed. */
  public static <T> void onActivate(ListView<T> list, Consumer<T> action) {
    Runnable activate =
        () -> Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(action);
    list.setOnMouseClicked(
        event -> {
          boolean onRow =
              Stream.iterate(
                      event.getPickResult().getIntersectedNode(), Objects::nonNull, Node::getParent)
                  .takeWhile(node -> !(node instanceof ButtonBase))
                  .anyMatch(node -> node instanceof ListCell<?> cell && !cell.isEmpty());
          if (onRow && event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 1) {
            activate.run();
          }
        });
    list.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER) {
            activate.run();
            event.consume();
          }
        });
  }
}
