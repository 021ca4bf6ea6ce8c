package org.orrery.ui.window;

import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.orrery.platform.Preferences;

/** Saves and restores the window's size. */
final class WindowSize {
  private static final int MIN_WIDTH = 900;
  private static final int MIN_HEIGHT = 540;

  private WindowSize() {}

  /**
   * On X11, JavaFX can end its first exchange with the window manager at GTK's default size of 200
   * by 200 pixels. For the first seconds a shrunken window is therefore resized again, and the
   * minimum size is set only afterwards.
   */
  static void restore(Stage stage, Preferences preferences) {
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    double width =
        Math.min(screen.getWidth(), Math.max(MIN_WIDTH, preferences.number("window-width", 1440)));
    double height =
        Math.min(
            screen.getHeight(), Math.max(MIN_HEIGHT, preferences.number("window-height", 900)));
    Runnable resize =
        () -> {
          stage.setWidth(width);
          stage.setHeight(height);
        };
    ChangeListener<Number> shrinkListener =
        (size, before, now) -> {
          if (now.doubleValue() < 250) {
            Platform.runLater(resize);
          }
        };
    resize.run();
    stage.setMaximized(preferences.flag("window-maximized", false));
    stage.widthProperty().addListener(shrinkListener);
    PauseTransition settleTimer = new PauseTransition(Duration.seconds(8));
    settleTimer.setOnFinished(
        event -> {
          stage.widthProperty().removeListener(shrinkListener);
          stage.setMinWidth(Math.min(width, MIN_WIDTH));
          stage.setMinHeight(Math.min(height, MIN_HEIGHT));
        });
    settleTimer.play();
  }

  static void remember(Stage stage, Preferences preferences) {
    preferences.put("window-maximized", stage.isMaximized());
    if (!stage.isMaximized()) {
      preferences.put("window-width", (int) stage.getWidth());
      preferences.put("window-height", (int) stage.getHeight());
    }
  }
}
