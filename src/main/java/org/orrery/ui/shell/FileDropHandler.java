package org.orrery.ui.shell;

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
import org.orrery.ui.common.Messages;

/**
 * Takes files and folders that other programs drop on the window. A project or a document opens,
 * and art is imported into the project that is open.
 */
final class FileDropHandler {
  private static final int IMPORT = 0;
  private static final int OPEN = 1;

  private final Shell shell;

  FileDropHandler(Shell shell, Node target) {
    this.shell = shell;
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
            Platform.runLater(() -> take(files));
          }
        });
  }

  void take(List<Path> dropped) {
    Workbench bench = shell.workbench();
    Path first = dropped.get(0);
    if (dropped.stream().allMatch(FileDropHandler::isDocument)) {
      shell.openAll(dropped);
    } else if (bench == null) {
      shell.open(first);
    } else if (dropped.size() == 1 && Files.isDirectory(first)) {
      int choice = isProject(first) ? OPEN : ask(first);
      if (choice == OPEN) {
        shell.open(first);
      } else if (choice == IMPORT) {
        importInto(bench, dropped);
      }
    } else {
      importInto(bench, dropped);
    }
  }

  private static void importInto(Workbench bench, List<Path> art) {
    bench.desk().play().stop();
    bench.desk().attempt(() -> bench.importing().start(art));
  }

  private int ask(Path folder) {
    return shell
        .dialogs()
        .choose(
            Messages.of("shell.importArtIn", Phrases.quote(String.valueOf(folder.getFileName()))),
            List.of(Messages.of("shell.folderHoldsNoEntity")),
            List.of(Messages.of("shell.import"), Messages.of("shell.openAsProject")));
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
      // Opening it tells why.
      return true;
    }
  }
}
