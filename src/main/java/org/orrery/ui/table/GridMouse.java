package org.orrery.ui.table;

import static java.util.Objects.requireNonNullElse;

import java.util.function.Consumer;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.orrery.check.rule.Problem;
import org.orrery.table.Cell;
import org.orrery.table.CellCursor;
import org.orrery.table.Column;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** The grid's mouse: selecting, sorting, resizing columns, tooltips and the context menu. */
final class GridMouse {
  private static final int RESIZE_MARGIN = 4;
  private static final int CHECK_BOX = 24;

  private final EditorContext context;
  private final OpenTable open;
  private final Grid grid;
  private final CellCommands commands;
  private final CellEditor editor;
  private final ColumnWidths widths;
  private final Tooltip tip = Views.tooltip("");
  private final ContextMenu menu = new ContextMenu();
  private int resizing = -1;
  private boolean selecting;

  GridMouse(
      EditorContext context,
      OpenTable open,
      CellCommands commands,
      CellEditor editor,
      ColumnWidths widths) {
    this.context = context;
    this.open = open;
    this.commands = commands;
    this.editor = editor;
    this.widths = widths;
    grid = open.grid();
  }

  /** Installs the handlers. The callback receives the column whose heading is clicked. */
  void install(Consumer<Column> sort) {
    menu.getItems().setAll(EditorCommand.menuItems(commands.groups()));
    grid.setOnMousePressed(event -> press(event, sort));
    grid.setOnMouseDragged(this::drag);
    grid.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> release());
    grid.addEventFilter(MouseEvent.MOUSE_MOVED, this::hover);
    grid.addEventFilter(ScrollEvent.SCROLL, event -> tip.hide());
    grid.setOnContextMenuRequested(
        event -> menu.show(grid.getScene().getWindow(), event.getScreenX(), event.getScreenY()));
  }

  private void press(MouseEvent event, Consumer<Column> sort) {
    if (!grid.covers(event.getX(), event.getY()) || !editor.finish()) {
      return;
    }
    context.pendingInput().commit();
    grid.requestFocus();
    int column = grid.columnAt(event.getX());
    boolean inside = column < open.table().columns().size();
    boolean primary = event.getButton() == MouseButton.PRIMARY;
    resizing = primary ? resizeColumnAt(event) : -1;
    if (resizing >= 0 && event.getClickCount() == 2) {
      widths.refit(open.table().columns().get(resizing));
    } else if (resizing < 0 && inside && event.getY() >= Grid.ROW) {
      pressCell(event, grid.rowAt(event.getY()), column);
    } else if (resizing < 0 && inside && primary && !event.isShortcutDown()) {
      sort.accept(open.table().columns().get(column));
    } else if (resizing < 0 && inside) {
      commands.selectColumn(column);
    }
    grid.repaint();
  }

  private void pressCell(MouseEvent event, int row, int column) {
    if (row >= open.table().rows().size()) {
      return;
    }
    CellCursor cursor = open.cursor();
    Cell cell = cellAt(row, column);
    if (event.getButton() != MouseButton.PRIMARY) {
      boolean inColumns = column >= cursor.firstColumn() && column <= cursor.lastColumn();
      if (!inColumns || !context.selection().entities().contains(cell.entity())) {
        cursor.moveTo(row, column);
      }
    } else if (event.isShortcutDown()) {
      cursor.toggle(row);
    } else {
      boolean onBox = cell.isBoolean() && event.getX() - grid.left(column) < CHECK_BOX;
      boolean edits = !event.isShiftDown() && (onBox || event.getClickCount() == 2);
      selecting = !edits;
      if (event.isShiftDown()) {
        cursor.extendTo(row, column);
      } else {
        cursor.moveTo(row, column);
      }
      if (edits) {
        commands.attempt(commands::edit);
      }
    }
  }

  private Cell cellAt(int row, int column) {
    return open.table().cell(open.table().rows().get(row), open.table().columns().get(column));
  }

  private void drag(MouseEvent event) {
    if (resizing >= 0) {
      widths.set(open.table().columns().get(resizing), event.getX() - grid.left(resizing));
      grid.repaint();
    } else if (selecting && !event.isStillSincePress()) {
      open.go(grid.rowAt(event.getY()), grid.columnAt(event.getX()), true);
    }
  }

  private void release() {
    resizing = -1;
    selecting = false;
  }

  /** The column whose heading's right edge is under the pointer, or -1. */
  private int resizeColumnAt(MouseEvent event) {
    int column = grid.columnAt(event.getX() - RESIZE_MARGIN);
    boolean onEdge =
        event.getY() < Grid.ROW
            && column < open.table().columns().size()
            && grid.right(column) - event.getX() <= RESIZE_MARGIN;
    return onEdge ? column : -1;
  }

  private void hover(MouseEvent event) {
    grid.setCursor(resizeColumnAt(event) >= 0 ? Cursor.H_RESIZE : null);
    Node node = event.getPickResult().getIntersectedNode();
    while (node != null && !(node instanceof GridCell)) {
      node = node.getParent();
    }
    if (node instanceof GridCell box) {
      String text = tipAt(event);
      tip.setText(text);
      box.setTooltip(text.isEmpty() ? null : tip);
    }
  }

  private String tipAt(MouseEvent event) {
    int row = grid.rowAt(event.getY());
    int column = grid.columnAt(event.getX());
    if (event.getY() < Grid.ROW) {
      return Messages.of("table.clickToSortRight");
    }
    if (row >= open.table().rows().size() || column >= open.table().columns().size()) {
      return "";
    }
    Cell cell = cellAt(row, column);
    return open.table().problemsAt(cell, context.project().problems()).stream()
        .map(Problem::message)
        .reduce((first, second) -> first + "\n" + second)
        .orElse(cell.applies() ? requireNonNullElse(cell.readOnlyReason(), "") : "");
  }
}
