package org.orrery.app;

import java.awt.Desktop;
import java.io.File;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.orrery.ui.window.MainWindow;

/**
 * Takes the files that are double-clicked on macOS, which arrive as events and not as arguments.
 * Only AWT passes them on, and only if it starts before JavaFX. It then also owns the application's
 * Quit item.
 */
final class MacEvents {
  private final CompletableFuture<MainWindow> window = new CompletableFuture<>();

  /** Must be called before JavaFX starts. Only the installed application is sent such events. */
  void listenIfInstalled() {
    if (System.getProperty("os.name").startsWith("Mac")
        && System.getProperty("jpackage.app-path") != null) {
      Desktop desktop = Desktop.getDesktop();
      desktop.setOpenFileHandler(event -> open(event.getFiles()));
      // AWT would end the process at once, without asking about unsaved edits.
      desktop.setQuitHandler(
          (event, response) ->
              whenOpen(
                  opened -> {
                    if (!opened.requestClose()) {
                      response.cancelQuit();
                    }
                  }));
    }
  }

  private void open(List<File> files) {
    whenOpen(opened -> opened.openAll(files.stream().map(File::toPath).toList()));
  }

  /** Passes the events so far, and all later ones, to the window. */
  void deliverTo(MainWindow mainWindow) {
    window.complete(mainWindow);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for the action.
  private void whenOpen(Consumer<MainWindow> action) {
    window.thenAccept(opened -> Platform.runLater(() -> action.accept(opened)));
  }
}
