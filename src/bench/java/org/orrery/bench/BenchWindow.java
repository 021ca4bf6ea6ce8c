package org.orrery.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.image.ImageView;
import javafx.stage.Stage;
import org.orrery.platform.UserFolders;
import org.orrery.render.Renderer;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.dialogs.WindowDialogs;
import org.orrery.ui.window.MainWindow;

/** The real editor window, open on a project for the length of one measurement. */
record BenchWindow(MainWindow main, Scene scene, EditorContext context, Renderer renderer) {
  boolean hasPicture() {
    return scene.lookup("#picture") instanceof ImageView picture && picture.getImage() != null;
  }

  /** Work that drives the window from another thread. */
  interface Measurement {
    void run(BenchWindow window) throws InterruptedException, IOException;
  }

  /** Starts JavaFX, waits until the project is checked, runs the measurement, and ends JavaFX. */
  static void run(Path project, Measurement measurement) throws InterruptedException, IOException {
    Platform.startup(() -> {});
    try (Renderer renderer = new Renderer()) {
      Stage stage = WindowDriver.read(Stage::new);
      MainWindow window =
          WindowDriver.read(
              () ->
                  new MainWindow(
                      stage, UserFolders.ofThisSystem(), new WindowDialogs(stage), renderer));
      WindowDriver.run(() -> window.start(project));
      WindowDriver.await(
          () -> window.context() != null && !window.context().project().isChecking());
      measurement.run(
          new BenchWindow(window, stage.getScene(), requireNonNull(window.context()), renderer));
      WindowDriver.run(window::close);
    } finally {
      Platform.exit();
    }
  }
}
