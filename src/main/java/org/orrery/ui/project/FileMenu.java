package org.orrery.ui.project;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.context.RefactoringDialogs;
import org.orrery.ui.controls.Messages;

/** The Project panel's context menu and keys, which act on the selected file or folder. */
final class FileMenu {
  private final EditorContext context;
  private final ListView<FileRows.Row> list;
  private final List<EditorCommand> commands;

  private FileMenu(EditorContext context, ListView<FileRows.Row> list) {
    this.context = context;
    this.list = list;
    RefactoringDialogs refactor = context.refactor();
    commands =
        List.of(
            command(Messages.of("project.rename"), refactor::renameFile)
                .key("F2")
                .icon("mdi2r-rename-box"),
            command(Messages.of("project.move"), refactor::moveFile)
                .icon("mdi2f-file-move-outline"),
            command(Messages.of("project.duplicate"), refactor::duplicateFile)
                .key("Shortcut+D")
                .icon("mdi2c-content-duplicate"),
            command(Messages.of("project.delete"), refactor::deleteFile)
                .key("Delete")
                .key("Shortcut+Backspace")
                .icon("mdi2t-trash-can-outline"));
  }

  static void install(EditorContext context, ListView<FileRows.Row> list) {
    FileMenu files = new FileMenu(context, list);
    ContextMenu menu = new ContextMenu();
    menu.getItems().setAll(EditorCommand.menuItems(List.of(files.commands)));
    list.setOnContextMenuRequested(
        event -> {
          boolean onRow =
              event.isKeyboardTrigger()
                  || Stream.iterate(
                          event.getPickResult().getIntersectedNode(),
                          Objects::nonNull,
                          Node::getParent)
                      .anyMatch(node -> node instanceof ListCell<?> cell && !cell.isEmpty());
          if (onRow && files.selected() != null) {
            files.commands.forEach(EditorCommand::refresh);
            menu.show(list.getScene().getWindow(), event.getScreenX(), event.getScreenY());
          }
        });
    list.addEventFilter(KeyEvent.KEY_PRESSED, files::onKeyPressed);
  }

  /** The key is used up even on a heading, so that it never reaches the selected entity instead. */
  private void onKeyPressed(KeyEvent event) {
    for (EditorCommand command : commands) {
      if (command.hasShortcut(event)) {
        event.consume();
        command.run();
      }
    }
  }

  private EditorCommand command(String name, Consumer<Path> action) {
    return new EditorCommand(
            name,
            () -> {
              Path path = Objects.requireNonNull(selected());
              Platform.runLater(() -> context.attempt(() -> action.accept(path)));
            })
        .enabledWhen(() -> selected() != null)
        .disabledWhen(() -> context.play().isActive());
  }

  /** The selected file or folder, or null unless it is the project's own. */
  private @Nullable Path selected() {
    FileRows.Row row = list.getSelectionModel().getSelectedItem();
    return row == null || (row.file() != null && row.file().document().isReadOnly())
        ? null
        : row.path();
  }
}
