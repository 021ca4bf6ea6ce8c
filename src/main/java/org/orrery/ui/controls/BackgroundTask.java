package org.orrery.ui.controls;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Runs slow work off the window's thread. */
public final class BackgroundTask {
  private BackgroundTask() {}

  /** Hands the work's result to an action on the window's thread. */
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
