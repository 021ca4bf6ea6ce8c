package org.orrery.bench;

import java.lang.management.ManagementFactory;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;

/**
 * Drives a window from another thread, and times how long each action occupies the JavaFX thread.
 */
final class WindowDriver {
  private final Scene scene;
  private final LongSupplier clock;
  private long layoutStart;
  private double laidOut;

  /** A driver that counts only the JavaFX thread's processor time, and so leaves out drawing. */
  static WindowDriver timingThreadOnly(Scene scene) {
    return new WindowDriver(scene, ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime);
  }

  WindowDriver(Scene scene, LongSupplier clock) {
    this.clock = clock;
    this.scene = scene;
    run(
        () -> {
          scene.addPreLayoutPulseListener(() -> layoutStart = clock.getAsLong());
          scene.addPostLayoutPulseListener(
              () -> laidOut += (clock.getAsLong() - layoutStart) / 1e6);
        });
  }

  static <T> T read(Supplier<T> reading) {
    return CompletableFuture.supplyAsync(reading, Platform::runLater).join();
  }

  static void run(Runnable action) {
    CompletableFuture.runAsync(action, Platform::runLater).join();
  }

  static void await(BooleanSupplier condition) throws InterruptedException {
    while (!read(condition::getAsBoolean)) {
      Thread.sleep(10);
    }
  }

  /** The processor time of the whole process, in milliseconds. */
  static double processTime() {
    return ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class)
            .getProcessCpuTime()
        / 1e6;
  }

  /** Waits until the process has been nearly idle for some milliseconds. */
  static void awaitIdle(int millis) throws InterruptedException {
    double before;
    do {
      before = processTime();
      Thread.sleep(millis);
    } while (processTime() - before > millis / 4.0);
  }

  /**
   * The milliseconds taken by an action, by the work that it defers, and by the styling and layout
   * that follow.
   */
  double time(Runnable action) throws InterruptedException {
    awaitIdle(40);
    CompletableFuture<Double> done = new CompletableFuture<>();
    Platform.runLater(
        () -> {
          long start = clock.getAsLong();
          try {
            action.run();
          } catch (RuntimeException failure) {
            done.completeExceptionally(failure);
          }
          Platform.runLater(
              () ->
                  Platform.runLater(
                      () -> {
                        double acting = (clock.getAsLong() - start) / 1e6;
                        laidOut = 0;
                        afterLayout(() -> done.complete(acting + laidOut));
                      }));
        });
    return done.join();
  }

  private void afterLayout(Runnable action) {
    scene.addPostLayoutPulseListener(
        new Runnable() {
          @Override
          public void run() {
            action.run();
            Platform.runLater(() -> scene.removePostLayoutPulseListener(this));
          }
        });
    Platform.requestNextPulse();
  }

  /** Chooses the first enabled menu item whose text starts with the given text. */
  void choose(String text) {
    ((MenuBar) scene.lookup(".menu-bar"))
        .getMenus().stream()
            .flatMap(menu -> menu.getItems().stream())
            .filter(
                item ->
                    item.getText() != null && item.getText().startsWith(text) && !item.isDisable())
            .findFirst()
            .ifPresentOrElse(
                MenuItem::fire,
                () -> {
                  throw new IllegalStateException("No menu offers " + text);
                });
  }
}
