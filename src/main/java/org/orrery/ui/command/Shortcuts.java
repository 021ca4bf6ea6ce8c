package org.orrery.ui.command;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** Handles the keys that JavaFX's menu accelerators miss, or would handle at the wrong time. */
public final class Shortcuts {
  private final Node root;
  private final List<EditorCommand> commands;
  private KeyCode lastPressed = KeyCode.UNDEFINED;

  private Shortcuts(Node root, List<EditorCommand> commands) {
    this.root = root;
    this.commands = commands;
  }

  public static void install(Node root, List<EditorCommand> commands) {
    Shortcuts shortcuts = new Shortcuts(root, commands);
    root.addEventFilter(KeyEvent.KEY_PRESSED, shortcuts::runNavigation);
    root.addEventHandler(KeyEvent.KEY_PRESSED, shortcuts::onKeyPressed);
    root.addEventHandler(KeyEvent.KEY_TYPED, shortcuts::onDigitTyped);
  }

  /** Runs navigation commands in the filter phase, before a list or split pane consumes the key. */
  private void runNavigation(KeyEvent event) {
    lastPressed = event.getCode();
    for (EditorCommand command : commands) {
      if (command.isIn(CommandGroup.VIEW_NAVIGATE) && command.hasShortcut(event)) {
        event.consume();
        command.run();
      }
    }
  }

  private void onKeyPressed(KeyEvent event) {
    if (isTyping() && isIgnoredWhileTyping(event)) {
      event.consume();
      return;
    }
    // A menu item has only one accelerator, so a command's other shortcuts are matched here.
    for (EditorCommand command : commands) {
      if (command.shortcuts().stream().skip(1).anyMatch(keys -> keys.match(event))) {
        event.consume();
        command.run();
      }
    }
  }

  private boolean isIgnoredWhileTyping(KeyEvent event) {
    boolean character =
        !event.isShortcutDown()
            && !event.isAltDown()
            && (event.getCode().isLetterKey() || event.getCode().isDigitKey());
    return character
        || event.getCode() == KeyCode.INSERT
        || commands.stream()
            .anyMatch(command -> !command.isAllowedWhileTyping() && command.hasShortcut(event));
  }

  /** On layouts such as the French one, a digit is typed with Shift and a key that is no digit. */
  private void onDigitTyped(KeyEvent event) {
    if (event.getCharacter().matches("\\d") && !lastPressed.isDigitKey() && !isTyping()) {
      KeyCombination digit = KeyCombination.valueOf(event.getCharacter());
      commands.stream()
          .filter(command -> command.shortcuts().contains(digit))
          .forEach(EditorCommand::run);
    }
  }

  private boolean isTyping() {
    Node focused = root.getScene() == null ? null : root.getScene().getFocusOwner();
    return focused instanceof TextInputControl
        || (focused != null && focused.getStyleClass().contains("code-area"));
  }
}
