package org.orrery.ui.window;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;
import org.orrery.format.Formats;
import org.orrery.format.ProjectFolder;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.preview.AssetScene;
import org.orrery.ui.controls.Messages;

/**
 * Handles files and folders dropped on the window from other programs. A project or a document is
 * opened, and art is imported into the open project.
 */
final class FileDropHandler {
  private static final int IMPORT = 0;
  private static final int OPEN = 1;

  private final MainWindow mainWindow;

  FileDropHandler(MainWindow mainWindow, Node target) {
    this.mainWindow = mainWindow;
    target.setOnDragOver(
        event -> {
          if (event.getDragboard().hasFiles()) {
            event.acceptTransferModes(TransferMode.COPY);
          }
        });
    target.setOnDragDropped(
        event -> {
          if (event.getDragboard().hasFiles()) {
            List<Path> files = event.getDragboard().getFiles().stream().map(File::toPath).toList();
            event.setDropCompleted(true);
            Platform.runLater(() -> handle(files));
          }
        });
  }

  void handle(List<Path> dropped) {
    Workbench workbench = mainWindow.workbench();
    Path first = dropped.get(0);
    if (dropped.stream().allMatch(FileDropHandler::isDocument)) {
      mainWindow.openAll(dropped);
    } else if (workbench == null) {
      mainWindow.open(first);
    } else if (dropped.size() == 1 && Files.isDirectory(first)) {
      int choice = isProject(first) ? OPEN : ask(first);
      if (choice == OPEN) {
        mainWindow.open(first);
      } else if (choice == IMPORT) {
        importInto(workbench, dropped);
      }
    } else {
      importInto(workbench, dropped);
    }
  }

  private static void importInto(Workbench workbench, List<Path> art) {
    workbench.context().play().stop();
    workbench.context().attempt(() -> workbench.importDialog().start(art));
  }

  private int ask(Path folder) {
    return mainWindow
        .dialogs()
        .choose(
            Messages.of("window.importArtIn", Phrases.quote(String.valueOf(folder.getFileName()))),
            List.of(Messages.of("window.folderHoldsNoEntity")),
            List.of(Messages.of("window.import"), Messages.of("window.openAsProject")));
  }

  private static boolean isDocument(Path path) {
    return Files.isRegularFile(path) && Formats.named(path) != null && !AssetScene.canShow(path);
  }

  private static boolean isProject(Path folder) {
    try {
      return ProjectFolder.files(folder).stream()
          .map(Formats::named)
          .anyMatch(format -> format != null && !format.has(Format.Trait.ELEMENTS));
    } catch (IOException unreadable) {
      // Opening the folder will report why it is unreadable.
      return true;
    }
  }
}
