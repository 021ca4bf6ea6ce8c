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
import org.fxmisc.richtext.CodeArea;
import org.orrery.build.Build;
import org.orrery.document.Document;
import org.orrery.edit.MemberEdits;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.MemberPath;
import org.orrery.table.CellEdits;
import org.orrery.table.CellRange;
import org.orrery.table.EntityTable;
import org.orrery.table.TableQuery;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;

/**
 * Times operations on all entities at once: how long each takes, and the longest time that the
 * window does not respond.
 */
record LongWork(Scene scene, EditorContext context, WindowDriver driver) {
  static final List<String> NAMES =
      List.of(
          "set all",
          "undo all",
          "fill column",
          "merge",
          "compare",
          "search",
          "flatten",
          "table",
          "text",
          "play");
  static final String HOLD = " hold";

  void measureEdits() throws InterruptedException, IOException {
    EntityFile file = WindowDriver.read(() -> requireNonNull(context.workspace().activeFile()));
    List<Entity> rocks =
        WindowDriver.read(
            () -> file.entities().stream().filter(each -> each.name().startsWith("Rock")).toList());
    watch("set all", () -> lift(rocks));
    watch("undo all", () -> driver.choose("Undo"));
    watch("table", () -> driver.choose("Table"));
    EntityTable table = WindowDriver.read(() -> new EntityTable(file, TableQuery.initial(file)));
    CellRange column = new CellRange(rocks, List.of(requireNonNull(table.columnNamed("rotation"))));
    watch(
        "fill column", () -> new CellEdits(table, context.workspace().history()).fillDown(column));
    WindowDriver.run(() -> driver.choose("Undo"));
    WindowDriver.run(() -> driver.choose("Viewport"));
    WindowDriver.run(() -> lift(rocks.subList(0, 1)));
    WindowDriver.awaitIdle(1000);
    Path path = file.document().path();
    Files.writeString(path, Files.readString(path).replace(">Rock90000<", ">Stone<"));
    watch("merge", () -> {});
    if (WindowDriver.read(() -> file.named("Stone").isEmpty())) {
      throw new IllegalStateException("The change on disk was not merged");
    }
  }

  void measureViews() throws InterruptedException {
    watch("compare", () -> driver.choose("Compare"));
    WindowDriver.run(() -> driver.choose("Search"));
    WindowDriver.awaitIdle(200);
    watch("search", () -> ((TextField) scene.lookup("#search-query")).setText("stone"));
    watch("flatten", () -> new Build(context.project(), false));
    watch("text", () -> driver.choose("XML"));
    WindowDriver.run(() -> driver.choose("Viewport"));
    watch("play", () -> context.play().start(true));
    WindowDriver.run(context.play()::stop);
  }

  /** Types in the XML view, and times how long each pause then holds the window. */
  void measureTyping() throws InterruptedException {
    WindowDriver.run(() -> driver.choose("XML"));
    WindowDriver.awaitIdle(1000);
    CodeArea area = WindowDriver.read(() -> (CodeArea) scene.lookup("#text"));
    Document document =
        WindowDriver.read(() -> requireNonNull(context.workspace().activeFile()).document());
    int at = WindowDriver.read(() -> area.getText().indexOf(">Rock25000<") + ">Rock".length());
    WindowDriver.run(
        () -> {
          area.requestFocus();
          area.moveTo(at);
          area.requestFollowCaret();
        });
    Samples valid = new Samples();
    Samples broken = new Samples();
    for (int run = 0; run < 10; run++) {
      valid.add(pauseAfter(document, () -> area.insertText(at, "x")));
      broken.add(pauseAfter(document, () -> area.insertText(at, "<b>")));
      valid.add(pauseAfter(document, () -> area.deleteText(at, at + "<b>".length())));
    }
    Samples.report("typing pause", valid.percentile(0.95));
    Samples.report("typing pause, not well-formed", broken.percentile(0.95));
  }

  /**
   * The longest time without an answer, from some typing until its edit has had all its effects.
   */
  private static double pauseAfter(Document document, Runnable typing) throws InterruptedException {
    WindowDriver.awaitIdle(200);
    long revision = WindowDriver.read(document::revision);
    WindowDriver.run(typing);
    Thread.sleep(300);
    double longest = 0;
    // The selection and the journal follow within a second of the edit.
    for (long last = System.nanoTime(); Samples.millisSince(last) < 900; Thread.sleep(2)) {
      long asked = System.nanoTime();
      last = WindowDriver.read(document::revision) == revision ? System.nanoTime() : last;
      longest = Math.max(longest, Samples.millisSince(asked));
    }
    return longest;
  }

  private boolean isComparing() {
    return scene.lookup("#differences") instanceof ListView<?> list
        && list.getPlaceholder() instanceof Label label
        && label.getText().equals(Messages.of("compare.comparing"));
  }

  private void lift(List<Entity> rocks) {
    context.edit(
        "Lift",
        edit ->
            MemberEdits.editMany(
                edit,
                rocks,
                MemberPath.POSITION,
                () ->
                    rocks.forEach(
                        rock -> MemberEdits.setAt(edit, rock, MemberPath.POSITION, 0, "0 1 0"))));
  }

  /** Pings the JavaFX thread repeatedly, until it has responded promptly for a second. */
  private void watch(String name, Runnable action) throws InterruptedException {
    long start = System.nanoTime();
    CompletableFuture<Void> done = CompletableFuture.runAsync(action, Platform::runLater);
    double longest = 0;
    double total = 0;
    while (!done.isDone() || Samples.millisSince(start) < total + 1500) {
      long asked = System.nanoTime();
      boolean waiting =
          WindowDriver.read(
              () -> Platform.isNestedLoopRunning() || (name.equals("compare") && isComparing()));
      double held = Samples.millisSince(asked);
      longest = Math.max(longest, held);
      // A playing game goes on holding the window now and then.
      boolean busy = waiting || (held > 30 && !(name.equals("play") && done.isDone()));
      total = busy || total == 0 ? Samples.millisSince(start) : total;
      Thread.sleep(5);
    }
    done.join();
    Samples.report(name, total);
    Samples.report(name + HOLD, longest);
  }
}
