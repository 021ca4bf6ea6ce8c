package org.orrery.ui.table;

import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.orrery.table.CellCursor;
import org.orrery.ui.command.EditorCommand;

/** Handles the grid's keys. Other keys, such as undo and save, pass on to the menus. */
final class GridKeys {
  private final OpenTable open;
  private final CellCommands commands;
  private final List<EditorCommand> shortcutCommands;

  GridKeys(OpenTable open, CellCommands commands) {
    this.open = open;
    this.commands = commands;
    shortcutCommands = commands.groups().stream().flatMap(List::stream).toList();
  }

  void install() {
    open.grid().setOnKeyPressed(this::onKeyPressed);
    open.grid().setOnKeyTyped(this::onKeyTyped);
  }

  private void onKeyPressed(KeyEvent event) {
    if (event.getTarget() == open.grid()
        && (run(event) || (!event.isAltDown() && move(event)) || isText(event))) {
      event.consume();
    }
  }

  /** A plain key starts an edit, and must not reach the viewport's one-key shortcuts. */
  private static boolean isText(KeyEvent event) {
    return !hasCommandKey(event) && !event.isAltDown() && !event.getText().isEmpty();
  }

  /**
   * Ctrl with Alt does not count, because many keyboards report AltGr so, and AltGr types
   * characters.
   */
  private static boolean hasCommandKey(KeyEvent event) {
    return event.isMetaDown() || (event.isControlDown() && !event.isAltDown());
  }

  private boolean run(KeyEvent event) {
    for (EditorCommand command : shortcutCommands) {
      if (command.shortcuts().stream().anyMatch(keys -> keys.match(event))) {
        command.run();
        return true;
      }
    }
    if (event.getCode() == KeyCode.DOWN && event.isAltDown()) {
      commands.attempt(commands::choose);
      return true;
    }
    return false;
  }

  private boolean move(KeyEvent event) {
    CellCursor cursor = open.cursor();
    boolean extend = event.isShiftDown();
    boolean far = event.isShortcutDown();
    int row = extend ? cursor.farRow() : cursor.row();
    int column = extend ? cursor.farColumn() : cursor.column();
    int lastRow = open.table().rows().size() - 1;
    int lastColumn = open.table().columns().size() - 1;
    switch (event.getCode()) {
      case DOWN -> open.go(far ? lastRow : row + 1, column, extend);
      case UP -> open.go(far ? 0 : row - 1, column, extend);
      case RIGHT -> open.go(row, far ? lastColumn : column + 1, extend);
      case LEFT -> open.go(row, far ? 0 : column - 1, extend);
      case PAGE_DOWN -> open.go(row + open.grid().page(), column, extend);
      case PAGE_UP -> open.go(row - open.grid().page(), column, extend);
      case HOME -> open.go(far ? 0 : row, 0, extend);
      case END -> open.go(far ? lastRow : row, lastColumn, extend);
      case ENTER -> open.step(extend ? -1 : 1, 0);
      case ESCAPE -> open.step(0, 0);
      case TAB -> {
        if (event.isControlDown()) {
          return false;
        }
        open.step(0, extend ? -1 : 1);
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private void onKeyTyped(KeyEvent event) {
    String text = event.getCharacter();
    boolean printable = !text.isEmpty() && !Character.isISOControl(text.charAt(0));
    boolean mnemonic = event.isAltDown() && !event.isControlDown() && text.matches("[a-zA-Z]");
    if (event.getTarget() == open.grid() && printable && !hasCommandKey(event) && !mnemonic) {
      event.consume();
      commands.attempt(text.equals(" ") ? commands::edit : () -> commands.type(text));
    }
  }
}
