package org.orrery.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import org.orrery.build.Build;
import org.orrery.edit.MemberEdits;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.MemberPath;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;

/**
 * Times operations on all entities at once: how long each takes, and the longest time that the
 * window does not respond.
 */
record LongWork(Scene scene, EditorContext context, WindowDriver driver) {
  static final List<String> NAMES =
      List.of(
          "set all", "undo all", "merge", "compare", "search", "flatten", "table", "text", "play");
  static final String HOLD = " hold";

  void measure() throws InterruptedException, IOException {
    EntityFile file = WindowDriver.read(() -> requireNonNull(context.workspace().activeFile()));
    List<Entity> rocks =
        WindowDriver.read(
            () -> file.entities().stream().filter(each -> each.name().startsWith("Rock")).toList());
    watch("set all", () -> lift(rocks));
    watch("undo all", () -> driver.choose("Undo"));
    WindowDriver.run(() -> lift(rocks.subList(0, 1)));
    Path path = file.document().path();
    Files.writeString(path, Files.readString(path).replace(">Rock1<", ">Stone<"));
    watch("merge", () -> {});
    if (WindowDriver.read(() -> file.named("Stone").isEmpty())) {
      throw new IllegalStateException("The change on disk was not merged");
    }
    watch("compare", () -> driver.choose("Compare"));
    WindowDriver.run(() -> driver.choose("Search"));
    WindowDriver.awaitIdle(200);
    watch("search", () -> ((TextField) scene.lookup("#search-query")).setText("stone"));
    watch("flatten", () -> new Build(context.project(), false));
    watch("table", () -> driver.choose("Table"));
    watch("text", () -> driver.choose("XML"));
    WindowDriver.run(() -> driver.choose("Viewport"));
    watch("play", () -> context.play().start(true));
  }

  private boolean isComparing() {
    return scene.lookup("#differences") instanceof ListView<?> list
        && list.getPlaceholder() instanceof Label label
        && label.getText().equals(Messages.of("compare.comparing"));
  }

  private void lift(List<Entity> rocks) {
    context.edit(
        "Lift",
        edit -> rocks.forEach(rock -> MemberEdits.set(edit, rock, MemberPath.POSITION, "0 1 0")));
  }

  /** Pings the JavaFX thread repeatedly, until it has responded promptly for a second. */
  private void watch(String name, Runnable action) throws InterruptedException {
    long start = System.nanoTime();
    CompletableFuture<Void> done = CompletableFuture.runAsync(action, Platform::runLater);
    double longest = 0;
    double total = 0;
    while (!done.isDone() || Samples.millisSince(start) < total + 1500) {
      long asked = System.nanoTime();
      boolean waiting = WindowDriver.read(() -> Platform.isNestedLoopRunning() || isComparing());
      double held = Samples.millisSince(asked);
      longest = Math.max(longest, held);
      total = waiting || held > 30 || total == 0 ? Samples.millisSince(start) : total;
      Thread.sleep(5);
    }
    done.join();
    Samples.report(name, total);
    Samples.report(name + HOLD, longest);
  }
}
