package org.orrery.app;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.orrery.platform.Release;
import org.orrery.platform.UserFolders;
import org.orrery.render.Renderer;
import org.orrery.ui.dialogs.WindowDialogs;
import org.orrery.ui.window.MainWindow;

/**
 * Starts JavaFX and the main window. The Linux menu entry identifies the window by this class's
 * name.
 */
public final class Editor extends Application {
  private static final MacEvents MAC_EVENTS = new MacEvents();

  private final Renderer renderer = new Renderer();

  /**
   * Runs the editor until its window closes, and returns null. If no window can open, returns the
   * reason.
   */
  static @Nullable String run(@Nullable Path path) {
    // JavaFX unpacks its native libraries, by default into a folder of its own in the user's home.
    Path cache = UserFolders.ofThisSystem().cache();
    System.setProperty(
        "javafx.cachedir", cache.resolve(Release.name().replace(' ', '-')).toString());
    try {
      MAC_EVENTS.listenIfInstalled();
      launch(Editor.class, Stream.ofNullable(path).map(Path::toString).toArray(String[]::new));
      return null;
    } catch (RuntimeException | LinkageError failure) {
      Throwable cause = requireNonNullElse(failure.getCause(), failure);
      return "JavaFX cannot start (" + cause.getMessage() + ")";
    }
  }

  @Override
  public void start(Stage stage) {
    Platform.setImplicitExit(false);
    stage.setOnHidden(event -> Platform.runLater(Platform::exit));
    MainWindow mainWindow =
        new MainWindow(stage, UserFolders.ofThisSystem(), new WindowDialogs(stage), renderer);
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> mainWindow.report(thrown));
    mainWindow.start(getParameters().getRaw().stream().findFirst().map(Path::of).orElse(null));
    MAC_EVENTS.deliverTo(mainWindow);
  }

  @Override
  public void stop() {
    renderer.close();
  }
}
