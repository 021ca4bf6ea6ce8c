package org.orrery.ui.table;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import org.orrery.check.rule.Problem;
import org.orrery.table.Cell;
import org.orrery.table.CellCursor;
import org.orrery.table.EntityTable;
import org.orrery.table.RowGroups;
import org.orrery.table.TableQuery;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/**
 * The grid's mouse: selecting, sorting, resizing and moving columns, collapsing groups, tooltips
 * and the context menus.
 */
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
  private final ContextMenu headingMenu = new ContextMenu();
  private final Region dropMark = new Region();
  private final Consumer<TableQuery> show;
  private int resizing = -1;

  /** The column whose heading is held down, or -1. */
  private int held = -1;

  /** The index that the held column would take if it were dropped, or -1 until it is dragged. */
  private int target = -1;

  private boolean selecting;

  GridMouse(
      EditorContext context,
      OpenTable open,
      CellCommands commands,
      CellEditor editor,
      ColumnWidths widths,
      Consumer<TableQuery> show) {
    this.show = show;
    this.context = context;
    this.open = open;
    this.commands = commands;
    this.editor = editor;
    this.widths = widths;
    grid = open.grid();
  }

  /** Installs the handlers. The supplier gives the menu of a heading, for the active column. */
  void install(Supplier<List<MenuItem>> headingItems) {
    menu.getItems().setAll(EditorCommand.menuItems(commands.groups()));
    dropMark.getStyleClass().add("grid-drop-mark");
    dropMark.setManaged(false);
    dropMark.setVisible(false);
    grid.overlay().getChildren().add(dropMark);
    grid.setOnMousePressed(this::press);
    grid.setOnMouseDragged(this::drag);
    grid.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> release());
    grid.addEventFilter(MouseEvent.MOUSE_MOVED, this::hover);
    grid.addEventFilter(ScrollEvent.SCROLL, event -> tip.hide());
    grid.setOnContextMenuRequested(
        event -> {
          boolean onHeading = !event.isKeyboardTrigger() && event.getY() < grid.headingHeight();
          if (onHeading) {
            headingMenu.getItems().setAll(headingItems.get());
          }
          (onHeading ? headingMenu : menu)
              .show(grid.getScene().getWindow(), event.getScreenX(), event.getScreenY());
        });
  }

  private void press(MouseEvent event) {
    if (!grid.covers(event.getX(), event.getY()) || !editor.finish()) {
      return;
    }
    context.pendingInput().commit();
    grid.requestFocus();
    int column = grid.columnAt(event.getX());
    boolean inside = column < open.table().columns().size();
    boolean primary = event.getButton() == MouseButton.PRIMARY;
    resizing = primary ? resizeColumnAt(event) : -1;
    RowGroups.Group group = grid.groupAt(event.getY());
    if (resizing >= 0 && event.getClickCount() == 2) {
      widths.refit(open.table().columns().get(resizing));
    } else if (group != null && primary && !event.isShortcutDown()) {
      open.table().groups().toggle(group);
    } else if (group != null) {
      context.selection().set(group.rows());
    } else if (inside && grid.isOnRow(event.getY())) {
      pressCell(event, grid.rowAt(event.getY()), column);
    } else if (resizing < 0 && inside && event.getY() < grid.headingHeight()) {
      pressHeading(event, column);
    }
    grid.repaint();
  }

  private void pressHeading(MouseEvent event, int column) {
    CellCursor cursor = open.cursor();
    if (event.getButton() != MouseButton.PRIMARY) {
      if (column < cursor.firstColumn() || column > cursor.lastColumn()) {
        cursor.moveToColumn(column);
      }
    } else if (event.isShortcutDown()) {
      commands.selectColumn(column);
    } else {
      held = column;
    }
  }

  private void pressCell(MouseEvent event, int row, int column) {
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
    } else if (held > 0 && !event.isStillSincePress()) {
      dragHeading(event.getX());
    } else if (selecting && !event.isStillSincePress()) {
      open.go(grid.rowAt(event.getY()), grid.columnAt(event.getX()), true);
    }
  }

  /** Marks the gap between columns that is nearest to the pointer. */
  private void dragHeading(double x) {
    grid.scrollTowards(x);
    int under = Math.min(grid.columnAt(x), open.table().columns().size() - 1);
    int gap = Math.max(1, x > (grid.left(under) + grid.right(under)) / 2 ? under + 1 : under);
    target = gap > held ? gap - 1 : gap;
    dropMark.resizeRelocate(
        (gap > under ? grid.right(under) : grid.left(under)) - 2, 0, 3, grid.footerTop());
    dropMark.setVisible(true);
  }

  private void release() {
    EntityTable table = open.table();
    if (held >= 0 && held < table.columns().size()) {
      show.accept(
          target < 0
              ? table.query().sortedBy(table.columns().get(held).title())
              : table.queryEdits().moving(held, target));
    }
    dropMark.setVisible(false);
    held = -1;
    target = -1;
    resizing = -1;
    selecting = false;
  }

  /** The column whose heading's right edge is under the pointer, or -1. */
  private int resizeColumnAt(MouseEvent event) {
    int column = grid.columnAt(event.getX() - RESIZE_MARGIN);
    boolean onEdge =
        event.getY() < grid.headingHeight()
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
    if (event.getY() < grid.headingHeight()) {
      return Messages.of("table.clickToSortRight");
    }
    RowGroups.Group group = grid.groupAt(event.getY());
    if (group != null) {
      return Messages.of(
          "table.groupTip",
          GridPainter.titleOf(open.table(), group),
          Messages.count("count.row", group.rows().size()));
    }
    if (!grid.isOnRow(event.getY()) || column >= open.table().columns().size()) {
      return "";
    }
    Cell cell = cellAt(row, column);
    return open.table().problemsAt(cell, context.project().problems()).stream()
        .map(Problem::message)
        .reduce((first, second) -> first + "\n" + second)
        .orElse(
            cell.applies()
                ? (open.outlierNote(cell) + requireNonNullElse(cell.readOnlyReason(), "")).strip()
                : "");
  }
}
