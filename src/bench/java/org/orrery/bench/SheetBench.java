package org.orrery.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.orrery.model.Entity;
import org.orrery.ui.context.EditorContext;

/** Times selecting an entity with few members and an entity with many, in the real window. */
public final class SheetBench {

  static final int FEW_MEMBERS = 40;
  static final int MANY_MEMBERS = 4000;

  private static final int WARM_UP_RUNS = 5;
  private static final int RUNS = 15;

  /** Once a sheet has taken this long, the runs so far are reported. */
  private static final int TIME_LIMIT_MILLIS = 40_000;

  private SheetBench() {}

  /** The name of the figure for the processor time of the window's thread. */
  static String threadFigure(int members) {
    return "select " + members;
  }

  /** The name of the figure for the processor time of the whole process. */
  static String processFigure(int members) {
    return "process " + members;
  }

  /** Writes a file of three entities, which have one member, few members and many members. */
  static void write(Path folder, DataProject kind) throws IOException {
    boolean plain = kind == DataProject.PLAIN;
    StringBuilder schema = new StringBuilder("<schema>\n");
    StringBuilder data = new StringBuilder();
    for (int members : new int[] {1, FEW_MEMBERS, MANY_MEMBERS}) {
      schema.append("<class name=\"Wide" + members + "\">\n");
      data.append(
          (plain ? "<unit name=\"Wide%1$s\"" : "<entity type=\"%1$s\" class=\"Wide%1$s\">")
              .formatted(members));
      for (int i = 0; i < members; i++) {
        schema.append("<member name=\"m" + i + "\" type=\"float\"/>\n");
        data.append((plain ? " m%1$s=\"%1$s\"" : "<m%1$s>%1$s</m%1$s>\n").formatted(i));
      }
      schema.append("</class>\n");
      data.append(plain ? "/>\n" : "</entity>\n");
    }
    Files.createDirectories(folder);
    Files.writeString(
        folder.resolve(kind.fileName()),
        "<%1$s>\n%2$s</%1$s>\n".formatted(plain ? "units" : "entities", data));
    if (!plain) {
      Files.writeString(folder.resolve("units.schema.xml"), schema + "</schema>\n");
    }
  }

  /** Takes the project's folder and the name of its {@link DataProject}. */
  public static void main(String[] arguments) throws InterruptedException, IOException {
    DataProject kind = DataProject.valueOf(arguments[1]);
    BenchWindow.run(Path.of(arguments[0]), window -> measure(window, kind));
  }

  private static void measure(BenchWindow window, DataProject kind) throws InterruptedException {
    EditorContext context = window.context();
    List<Entity> entities = WindowDriver.read(() -> kind.entitiesIn(context.project()));
    WindowDriver.run(() -> context.workspace().reveal(entities.get(0), null));
    WindowDriver driver = WindowDriver.timingThreadOnly(window.scene());
    Map<String, Samples> figures = new LinkedHashMap<>();
    long start = System.nanoTime();
    for (int run = -WARM_UP_RUNS;
        run < RUNS && Samples.millisSince(start) < TIME_LIMIT_MILLIS;
        run++) {
      if (run == 0) {
        figures.clear();
      }
      // The order alternates, so that the JIT compiler's work is charged to both sizes alike.
      for (int members :
          run % 2 == 0 ? List.of(FEW_MEMBERS, MANY_MEMBERS) : List.of(MANY_MEMBERS, FEW_MEMBERS)) {
        driver.time(() -> context.selection().set(List.of(entities.get(0))));
        WindowDriver.awaitIdle(100);
        double before = WindowDriver.processTime();
        Entity entity = entities.get(members == FEW_MEMBERS ? 1 : 2);
        double thread = driver.time(() -> context.selection().set(List.of(entity)));
        WindowDriver.awaitIdle(100);
        figures.computeIfAbsent(threadFigure(members), name -> new Samples()).add(thread);
        figures
            .computeIfAbsent(processFigure(members), name -> new Samples())
            .add(WindowDriver.processTime() - before);
      }
    }
    figures.forEach((name, samples) -> Samples.report(name, samples.median()));
  }
}
