package org.orrery.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import org.orrery.edit.ComponentEdits;
import org.orrery.edit.Dependants;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.Place;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.TypeId;
import org.orrery.render.Renderer;
import org.orrery.ui.context.EditorContext;

/** Measures a generated project in the real window. This edits and saves the project. */
public final class WindowBench {
  private static final int IDLE_MILLIS = 5000;
  private static final int EDITING_MILLIS = 120_000;

  private final int count;
  private final Scene scene;
  private final EditorContext context;
  private final WindowDriver driver;
  private final Renderer renderer;

  private WindowBench(Scene scene, EditorContext context, Renderer renderer, int count) {
    this.scene = scene;
    this.context = context;
    this.renderer = renderer;
    this.count = count;
    driver = new WindowDriver(scene, System::nanoTime);
  }

  /** Takes the project's folder and entity count. */
  public static void main(String[] arguments) throws InterruptedException, IOException {
    BenchWindow.run(
        Path.of(arguments[0]),
        window -> {
          WindowDriver.await(window::hasPicture);
          new WindowBench(
                  window.scene(),
                  window.context(),
                  window.renderer(),
                  Integer.parseInt(arguments[1]))
              .measure();
        });
  }

  private void measure() throws InterruptedException, IOException {
    WindowDriver.awaitIdle(500);
    Samples.report("heap MB", Samples.heapMegabytes());
    // The property selects single steps, for profiling and for comparing commits.
    String steps = System.getProperty("steps", "idle,input,save,bulk,heap,all,views,typing");
    if (steps.contains("idle")) {
      idle();
    }
    long start = System.nanoTime();
    InputLatency latency = new InputLatency(scene, context, count);
    latency.frameFirstEntities(WindowDriver.read(() -> rock(0)));
    if (steps.contains("input") && !ScreenWatch.SCREEN_FILE.isEmpty()) {
      latency.measure();
    }
    if (steps.contains("edit")) {
      edit();
    }
    if (steps.contains("save")) {
      save();
    }
    if (steps.contains("bulk")) {
      bulk();
    }
    if (steps.contains("heap") && count == 100_000) {
      heapAfterEditing(start);
    }
    LongWork longWork = new LongWork(scene, context, driver);
    if (steps.contains("all") && count == 100_000) {
      longWork.measureEdits();
    }
    if (steps.contains("views") && count == 100_000) {
      longWork.measureViews();
    }
    if (steps.contains("typing") && count == 100_000) {
      longWork.measureTyping();
    }
  }

  /** Selects and edits entities all over the file, until two minutes after the first edit. */
  private void heapAfterEditing(long start) throws InterruptedException {
    Random random = new Random(1);
    for (int run = 0; Samples.millisSince(start) < EDITING_MILLIS; run++) {
      int number = run;
      driver.time(() -> context.reveal(rock(random.nextInt(count)), null));
      driver.time(() -> nudge(number));
    }
    WindowDriver.awaitIdle(1000);
    Samples.report("heap MB after editing", Samples.heapMegabytes());
  }

  private Entity named(String name) {
    return requireNonNull(context.workspace().activeFile()).named(name).iterator().next();
  }

  private Entity rock(int index) {
    return named("Rock" + index);
  }

  private static Samples repeat(WindowDriver in, int warm, int runs, IntConsumer action)
      throws InterruptedException {
    Samples samples = new Samples();
    for (int run = 0; run < warm + runs; run++) {
      int number = run;
      if (run == warm) {
        samples.clear();
      }
      samples.add(in.time(() -> action.accept(number)));
    }
    return samples;
  }

  private void idle() throws InterruptedException {
    // Thumbnails are drawn again a few seconds after the start.
    Thread.sleep(IDLE_MILLIS);
    WindowDriver.awaitIdle(1000);
    long frames = renderer.framesDrawn();
    double before = WindowDriver.processTime();
    Thread.sleep(IDLE_MILLIS);
    Samples.report("idle percent", 100 * (WindowDriver.processTime() - before) / IDLE_MILLIS);
    Samples.report("idle frames", (double) (renderer.framesDrawn() - frames));
  }

  private void nudge(int run) {
    Entity rock = requireNonNull(context.selection().lead());
    context.edit(
        "Move",
        edit ->
            MemberEdits.set(
                edit,
                rock,
                MemberPath.POSITION,
                GeneratedProject.x(0, count)
                    + " 0."
                    + (run + 1)
                    + "1 "
                    + GeneratedProject.z(0, count)));
  }

  /** The processor time of an edit on the window's thread, which earlier commits measure too. */
  private void edit() throws InterruptedException {
    WindowDriver.run(() -> context.selection().set(List.of(rock(0))));
    Samples.report(
        "edit",
        repeat(WindowDriver.timingThreadOnly(scene), 40, 100, this::nudge).percentile(0.95));
  }

  private void save() throws InterruptedException, IOException {
    Samples samples = new Samples();
    Samples plain = new Samples();
    Path file = context.project().folder().resolve(GeneratedProject.SAVE);
    for (int run = 0; run < 5; run++) {
      int number = 200 + run;
      WindowDriver.run(() -> nudge(number));
      WindowDriver.awaitIdle(800);
      samples.add(driver.time(() -> driver.choose("Save")));
      if (!WindowDriver.read(() -> context.project().saver().unsaved().isEmpty())) {
        throw new IllegalStateException("The field was not saved");
      }
      WindowDriver.awaitIdle(800);
      plain.add(plainWrite(file.resolveSibling(".plain.tmp"), Files.readAllBytes(file)));
    }
    Samples.report("save", samples.median());
    Samples.report("plain write", plain.median());
  }

  private static double plainWrite(Path path, byte[] bytes) throws IOException {
    long start = System.nanoTime();
    try (FileChannel channel =
        FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      for (int at = 0; at < bytes.length; ) {
        at += channel.write(ByteBuffer.wrap(bytes, at, Math.min(1 << 17, bytes.length - at)));
      }
      channel.force(true);
    }
    double millis = Samples.millisSince(start);
    Files.delete(path);
    return millis;
  }

  /** Times bulk operations on a tenth of the entities, but on no more than 10,000. */
  private void bulk() throws InterruptedException {
    List<Entity> many =
        WindowDriver.read(
            () -> IntStream.range(0, Math.min(10_000, count / 10)).mapToObj(this::rock).toList());
    TextField filter = WindowDriver.read(() -> (TextField) scene.lookup("#tree-filter"));
    Entity descriptor =
        WindowDriver.read(
            () ->
                requireNonNull(
                    context.model().catalog().descriptor(new TypeId(GeneratedProject.FIRST_TYPE))));
    Runnable undo = () -> driver.choose("Undo");
    // An undo in the library shows the library.
    Runnable showField = () -> context.reveal(many.get(0), null);
    Runnable selectOne = () -> context.selection().set(many.subList(0, 1));
    Runnable selectMany = () -> context.selection().set(many);
    Map<String, Samples> times = new LinkedHashMap<>();
    List<Step> steps =
        List.of(
            new Step("filter", () -> filter.setText("rock1")),
            new Step("", filter::clear),
            new Step("select all", () -> driver.choose("Select all")),
            new Step("", selectMany),
            new Step("delete", this::deleteWithoutAsking),
            new Step("undo delete", undo),
            new Step("", selectMany),
            new Step(
                "move",
                () ->
                    context
                        .actions()
                        .move(Place.lastIn(named("G" + (count / GeneratedProject.GROUP - 1))))),
            new Step("undo move", undo),
            new Step("", selectOne),
            new Step(
                "descriptor",
                () ->
                    context.edit(
                        "Resize",
                        edit -> MemberEdits.set(edit, descriptor, MemberPath.of("size"), "1.2"))),
            new Step("", undo),
            new Step("", showField),
            new Step(
                "component",
                () -> context.edit("Spin", edit -> ComponentEdits.add(edit, descriptor, "Spin"))),
            new Step("", undo),
            new Step("", showField));
    for (int run = 0; run < (count > 100_000 ? 3 : 5); run++) {
      for (Step step : steps) {
        times.computeIfAbsent(step.name(), name -> new Samples()).add(driver.time(step.action()));
      }
    }
    times.remove("");
    times.forEach((name, samples) -> Samples.report(name, samples.median()));
  }

  /** A timed action. A step without a name only prepares the next step. */
  private record Step(String name, Runnable action) {}

  /**
   * Does what the Delete command does, including computing its confirmation, as if the user had
   * confirmed.
   */
  private void deleteWithoutAsking() {
    Dependants.of(context.actions().topSelected());
    context.actions().delete("Delete");
  }
}
