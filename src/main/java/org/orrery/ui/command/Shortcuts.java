package org.orrery.ui.command;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/**
 * Runs commands for the keys that are pressed in a window. A key that belongs to a command is
 * always consumed, so the menus' accelerators only show the keys.
 */
public final class Shortcuts {
  /**
   * The style class of a text field in which every command runs, because it edits the selection.
   */
  public static final String VALUE_FIELD = "value-field";

  /** With Ctrl, these keys edit text. */
  private static final Set<KeyCode> EDITING_KEYS =
      Set.of(
          KeyCode.A,
          KeyCode.C,
          KeyCode.V,
          KeyCode.X,
          KeyCode.BACK_SPACE,
          KeyCode.DELETE,
          KeyCode.INSERT);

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

  private Optional<EditorCommand> commandFor(KeyEvent event) {
    return commands.stream().filter(command -> command.hasShortcut(event)).findFirst();
  }

  /** Runs navigation commands in the filter phase, before a list or split pane consumes the key. */
  private void runNavigation(KeyEvent event) {
    lastPressed = event.getCode();
    if (!isText(event)
        && commandFor(event)
            .filter(command -> command.isIn(CommandGroup.VIEW_NAVIGATE))
            .isPresent()) {
      onKeyPressed(event);
    }
  }

  private void onKeyPressed(KeyEvent event) {
    EditorCommand command = commandFor(event).orElse(null);
    if (command == null) {
      return;
    }
    event.consume();
    if (isText(event)) {
      return;
    }
    if (focusedText().filter(field -> !field.getStyleClass().contains(VALUE_FIELD)).isPresent()) {
      command.runWhileTyping();
    } else {
      command.run();
    }
  }

  /**
   * Whether a key types or edits the text that has the focus. Many keyboards report AltGr as Ctrl
   * with Alt.
   */
  private boolean isText(KeyEvent event) {
    if (focusedText().isEmpty() || event.getCode().isFunctionKey()) {
      return false;
    }
    return event.isShortcutDown() == event.isAltDown()
        || (event.isShortcutDown()
            && !event.isShiftDown()
            && EDITING_KEYS.contains(event.getCode()));
  }

  /** On layouts such as the French one, a digit is typed with Shift and a key that is no digit. */
  private void onDigitTyped(KeyEvent event) {
    if (event.getCharacter().matches("\\d")
        && !lastPressed.isDigitKey()
        && focusedText().isEmpty()) {
      KeyCombination digit = KeyCombination.valueOf(event.getCharacter());
      commands.stream()
          .filter(command -> command.shortcuts().contains(digit))
          .findFirst()
          .ifPresent(EditorCommand::run);
    }
  }

  private Optional<Node> focusedText() {
    return Optional.ofNullable(root.getScene())
        .map(Scene::getFocusOwner)
        .filter(
            node -> node instanceof TextInputControl || node.getStyleClass().contains("code-area"));
  }
}
