package org.orrery.app;

import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.orrery.render.Renderer;
import org.orrery.ui.common.WindowDialogs;
import org.orrery.ui.shell.Shell;
import org.orrery.workspace.UserFolders;

/** Starts JavaFX and the window, and returns when the window has closed. */
final class Editor {
  private Editor() {}

  /** Returns why no window could open, or null after one has been open. */
  static @Nullable String run(@Nullable Path path) {
    CountDownLatch closed = new CountDownLatch(1);

    try (Renderer renderer = new Renderer()) {
      try {
        Platform.startup(() -> open(path, renderer, closed));
      } catch (RuntimeException | LinkageError failure) {
        return "JavaFX cannot start (" + failure.getMessage() + ")";
      }
      closed.await();
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
    return null;
  }

  private static void open(@Nullable Path path, Renderer renderer, CountDownLatch closed) {
    Stage stage = new Stage();
    stage.setOnHidden(event -> Platform.runLater(closed::countDown));
    Platform.setImplicitExit(false);
    try {
      Shell shell =
          new Shell(stage, UserFolders.ofThisSystem(), new WindowDialogs(stage), renderer);
      Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> shell.report(thrown));
      shell.start(path);
    } finally {
      if (!stage.isShowing()) {
        closed.countDown();
      }
    }
  }
}
