package org.orrery.bench;

import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.stage.Window;

/**
 * A Java agent that reports when a window first shows a picture, and when nothing in that picture
 * is still loading. The agent then ends the process.
 */
public final class FirstFrame {
  private FirstFrame() {}

  /** Takes the time at which the process was started, in milliseconds since 1970. */
  public static void premain(String started) {
    Thread watcher = new Thread(() -> watch(Long.parseLong(started)));
    watcher.setDaemon(true);
    watcher.start();
  }

  private static void watch(long started) {
    try {
      while (Thread.getAllStackTraces().keySet().stream()
          .noneMatch(each -> each.getName().equals("JavaFX Application Thread"))) {
        Thread.sleep(200);
      }
      WindowDriver.await(() -> Window.getWindows().stream().anyMatch(FirstFrame::hasPicture));
      Samples.report("first frame", (double) (System.currentTimeMillis() - started));
      WindowDriver.await(() -> Window.getWindows().stream().noneMatch(FirstFrame::isLoading));
      Samples.report("whole frame", (double) (System.currentTimeMillis() - started));
      Runtime.getRuntime().halt(0);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private static boolean hasPicture(Window window) {
    return window.getScene().lookup("#picture") instanceof ImageView view
        && view.getImage() != null;
  }

  private static boolean isLoading(Window window) {
    return window.getScene().lookup("#viewport-caption") instanceof Label caption
        && caption.getText().contains("loading");
  }
}
