package org.orrery.ui.controls;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Runs slow work off the JavaFX thread. */
public final class BackgroundTask {
  private BackgroundTask() {}

  /** Runs work on a new thread, and passes its result to an action on the JavaFX thread. */
  public static <T> void run(String name, Supplier<T> work, Consumer<T> then) {
    Thread thread =
        new Thread(
            () -> {
              T result = work.get();
              Platform.runLater(() -> then.accept(result));
            },
            name);
    thread.setDaemon(true);
    thread.start();
  }
}
