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

/** Works a window from another thread, and times how long each thing holds the window's thread. */
final class Puppet {
  private final Scene scene;
  private final LongSupplier clock;
  private long layoutStart;
  private double laidOut;

  /** One that counts only the processor time of the window's thread, and so none of the drawing. */
  static Puppet drawingAside(Scene scene) {
    return new Puppet(scene, ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime);
  }

  Puppet(Scene scene, LongSupplier clock) {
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

  /** Waits until the process has had next to nothing to do for some milliseconds. */
  static void rest(int millis) throws InterruptedException {
    double before;
    do {
      before = processTime();
      Thread.sleep(millis);
    } while (processTime() - before > millis / 4.0);
  }

  /**
   * The milliseconds of an action, of all that it puts off, and of the styling and layout that
   * follow.
   */
  double time(Runnable action) throws InterruptedException {
    rest(40);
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

  /** Chooses the first menu item whose text starts so. */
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
