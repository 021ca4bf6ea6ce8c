package org.orrery.ui.shell;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.orrery.platform.Preferences;

/** Opens the window at the size it last had. */
final class WindowSize {
  private static final int LEAST_WIDTH = 900;
  private static final int LEAST_HEIGHT = 540;

  private WindowSize() {}

  /**
   * On X11, JavaFX can end its first exchange with the window manager at GTK's default of 200 by
   * 200 pixels. Until that is over a shrunken window is put back, and only then gets its minimum.
   */
  static void restore(Stage stage, Preferences preferences) {
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    double width =
        Math.min(
            screen.getWidth(), Math.max(LEAST_WIDTH, preferences.number("window-width", 1440)));
    double height =
        Math.min(
            screen.getHeight(), Math.max(LEAST_HEIGHT, preferences.number("window-height", 900)));
    Runnable resize =
        () -> {
          stage.setWidth(width);
          stage.setHeight(height);
        };
    ChangeListener<Number> guard =
        (size, before, now) -> {
          if (now.doubleValue() < 250) {
            Platform.runLater(resize);
          }
        };
    resize.run();
    stage.setMaximized(preferences.flag("window-maximized", false));
    stage.widthProperty().addListener(guard);
    PauseTransition settling = new PauseTransition(Duration.seconds(8));
    settling.setOnFinished(
        event -> {
          stage.widthProperty().removeListener(guard);
          stage.setMinWidth(Math.min(width, LEAST_WIDTH));
          stage.setMinHeight(Math.min(height, LEAST_HEIGHT));
        });
    settling.play();
  }

  static void remember(Stage stage, Preferences preferences) {
    preferences.put("window-maximized", stage.isMaximized());
    if (!stage.isMaximized()) {
      preferences.put("window-width", (int) stage.getWidth());
      preferences.put("window-height", (int) stage.getHeight());
    }
  }
}
