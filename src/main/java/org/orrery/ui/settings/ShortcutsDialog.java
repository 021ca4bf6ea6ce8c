package org.orrery.ui.settings;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyCombination.Modifier;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.orrery.document.Refusal;
import org.orrery.model.Phrases;
import org.orrery.storage.FileFault;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.command.Keymap;
import org.orrery.ui.controls.FilterField;
import org.orrery.ui.controls.Lists;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.RowCell;
import org.orrery.ui.controls.Views;
import org.orrery.ui.dialogs.Dialogs;

/**
 * Lists the commands with their shortcuts, and records new ones. Nothing changes until it is saved.
 */
final class ShortcutsDialog {
  /** Without Ctrl or Alt, these keys operate lists, fields and buttons. */
  private static final Set<KeyCode> RESERVED =
      Set.of(KeyCode.TAB, KeyCode.ENTER, KeyCode.SPACE, KeyCode.CONTEXT_MENU, KeyCode.F10);

  private final Keymap keymap;
  private final TextField filter = new FilterField();
  private final ListView<EditorCommand> list = new ListView<>();
  private final Label note = Views.paragraph(Messages.of("shortcuts.help"));
  private final Button reassign = button(Messages.of("shortcuts.reassign"), this::reassign);
  private boolean recording;

  /** The keys that the selected command gets if the user accepts a clash. */
  private List<KeyCombination> wanted = List.of();

  ShortcutsDialog(Keymap keymap) {
    this.keymap = keymap;
  }

  void show(Dialogs dialogs) {
    filter.setId("shortcut-filter");
    filter.setPromptText(Messages.of("shortcuts.filter"));
    filter.textProperty().subscribe(this::applyFilter);
    filter.addEventFilter(KeyEvent.KEY_PRESSED, this::onFilterKey);

    list.setId("shortcuts");
    list.setAccessibleText(Messages.of("shortcuts.title"));
    list.getStyleClass().addAll("rows", "plan-lines");
    list.setPrefSize(560, 280);
    list.setMinHeight(100);
    list.setPlaceholder(Views.hint(Messages.of("common.nothingMatches")));
    list.setCellFactory(unused -> new CommandCell());
    list.getSelectionModel()
        .selectedItemProperty()
        .subscribe(() -> say(Messages.of("shortcuts.help")));
    Lists.onActivate(list, command -> record());
    VBox.setVgrow(list, Priority.ALWAYS);

    HBox ofCommand =
        new HBox(
            6,
            button(Messages.of("shortcuts.record"), this::record),
            button(Messages.of("shortcuts.remove"), () -> propose(List.of())),
            button(Messages.of("shortcuts.reset"), () -> propose(selected().defaultShortcuts())));
    ofCommand.disableProperty().bind(list.getSelectionModel().selectedItemProperty().isNull());
    Button resetAll =
        button(
            Messages.of("shortcuts.resetAll"),
            () -> {
              keymap.resetAll();
              say(Messages.of("shortcuts.help"));
            });

    note.setId("shortcut-note");
    note.setMinHeight(34);
    reassign.setVisible(false);
    HBox status = new HBox(8, note, Views.spacer(), reassign);
    status.setAlignment(Pos.CENTER_LEFT);

    VBox content = new VBox(8, filter, list, new HBox(ofCommand, Views.spacer(), resetAll), status);
    content.addEventFilter(KeyEvent.KEY_PRESSED, this::onKeyPressed);
    Platform.runLater(filter::requestFocus);
    dialogs.showCustom(
        Messages.of("shortcuts.title"), content, Messages.of("common.save"), this::save);
  }

  private static Button button(String text, Runnable action) {
    Button button = new Button(text);
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.setOnAction(event -> action.run());
    return button;
  }

  private EditorCommand selected() {
    return list.getSelectionModel().getSelectedItem();
  }

  private void applyFilter(String text) {
    List<String> words = List.of(text.strip().split("\\s+"));
    Lists.replace(
        list,
        keymap.commands().stream()
            .filter(
                command ->
                    words.stream()
                        .allMatch(
                            word ->
                                Phrases.containsIgnoreCase(
                                    command.name().text() + " " + keysOf(command), word)))
            .sorted(
                Comparator.comparing(
                    command -> command.name().text(), String.CASE_INSENSITIVE_ORDER))
            .toList());
    list.getSelectionModel().selectFirst();
  }

  private String keysOf(EditorCommand command) {
    return keymap.shortcutsOf(command).stream()
        .map(KeyCombination::getDisplayText)
        .collect(Collectors.joining(", "));
  }

  private void onFilterKey(KeyEvent event) {
    if (event.getCode() == KeyCode.DOWN) {
      event.consume();
      list.requestFocus();
    } else if (event.getCode() == KeyCode.ENTER) {
      event.consume();
      record();
    }
  }

  /** Shows a note, and ends any recording or question. */
  private void say(String text) {
    recording = false;
    note.setText(text);
    reassign.setVisible(false);
    Lists.refresh(list);
  }

  private void record() {
    if (selected() != null) {
      say(Messages.of("shortcuts.press", selected().name().text()));
      recording = true;
      list.requestFocus();
    }
  }

  private void onKeyPressed(KeyEvent event) {
    if (!recording) {
      return;
    }
    event.consume();
    KeyCode code = event.getCode();
    if (code == KeyCode.ESCAPE) {
      say(Messages.of("shortcuts.help"));
    } else if (!event.isShortcutDown()
        && !event.isAltDown()
        && (RESERVED.contains(code) || code.isNavigationKey())) {
      note.setText(Messages.of("shortcuts.reserved", code.getName()));
    } else if (code != KeyCode.UNDEFINED && !code.isModifierKey()) {
      propose(List.of(combination(event)));
    }
  }

  /** Uses the platform's shortcut key where it is down, as the default shortcuts do. */
  private static KeyCombination combination(KeyEvent event) {
    List<Modifier> held = new ArrayList<>();
    if (event.isShiftDown()) {
      held.add(KeyCombination.SHIFT_DOWN);
    }
    if (event.isAltDown()) {
      held.add(KeyCombination.ALT_DOWN);
    }
    if (event.isControlDown() && event.isMetaDown()) {
      held.addAll(List.of(KeyCombination.CONTROL_DOWN, KeyCombination.META_DOWN));
    } else if (event.isShortcutDown()) {
      held.add(KeyCombination.SHORTCUT_DOWN);
    } else if (event.isControlDown() || event.isMetaDown()) {
      held.add(event.isControlDown() ? KeyCombination.CONTROL_DOWN : KeyCombination.META_DOWN);
    }
    return new KeyCodeCombination(event.getCode(), held.toArray(Modifier[]::new));
  }

  /** Gives the selected command some keys, or asks first if another command has one of them. */
  private void propose(List<KeyCombination> keys) {
    wanted = keys;
    String clashes =
        keys.stream()
            .flatMap(
                key ->
                    keymap.clash(selected(), key).stream()
                        .map(
                            other ->
                                Messages.of(
                                    "shortcuts.clash", key.getDisplayText(), other.name().text())))
            .collect(Collectors.joining(" "));
    if (clashes.isEmpty()) {
      reassign();
    } else {
      say(clashes);
      reassign.setVisible(true);
      reassign.requestFocus();
    }
  }

  private void reassign() {
    keymap.assign(selected(), wanted);
    list.requestFocus();
    say(Messages.of("shortcuts.help"));
  }

  private void save() {
    if (reassign.isVisible()) {
      throw new Refusal(Messages.of("shortcuts.clashIsOpen"));
    }
    keymap.apply();
    try {
      keymap.store();
    } catch (IOException failure) {
      throw new Refusal(Messages.of("shortcuts.cannotBeSaved", FileFault.cause(failure)));
    }
  }

  private final class CommandCell extends RowCell<EditorCommand> {
    CommandCell() {
      row.getChildren().remove(icon);
      detail.setAlignment(Pos.CENTER_RIGHT);
    }

    @Override
    protected void show(EditorCommand command) {
      title.setText(command.name().text());
      detail.setText(keysOf(command));
      Views.setPseudoClass(this, "differs", keymap.isChanged(command));
    }
  }
}
