package org.orrery.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.orrery.edit.MemberEdits;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.MemberPath;
import org.orrery.platform.DeferredExecutor;
import org.orrery.project.Project;
import org.orrery.session.Preview;
import org.orrery.session.Workspace;

/** Times opening a file of 100,000 entities, and opening a variant of it with 1,000 differences. */
public final class VariantBench {
  /** Opening a file in a project that is open, opening the project first, and one edit. */
  static final List<String> FIGURES =
      List.of("open its tab", "open the project and its tab", "edit");

  private static final int COUNT = 100_000;
  private static final int RUNS = 7;
  private static final String VARIANT = "hard.save.xml";

  private VariantBench() {}

  /** Writes a project with only the base, and one with the variant too. */
  static void write(Path folder) throws IOException {
    GeneratedProject.MIXED.write(folder.resolve("base"), COUNT);
    GeneratedProject.MIXED.write(folder.resolve("variant"), COUNT);
    StringBuilder text = new StringBuilder("<save extends=\"" + GeneratedProject.SAVE + "\">\n");
    for (int i = 0; i < 1000; i++) {
      text.append(
          i % 10 == 0
              ? "<add under=\"G0\"><entity type=\"3\" class=\"Rock\" id=\"%d\"><name>New%d</name></entity></add>\n"
                  .formatted(3 * COUNT + i, i)
              : "<change entity=\"G0/Rock%d\"><position>0 %d 0</position></change>\n"
                  .formatted(7 * i, i));
    }
    Files.writeString(folder.resolve("variant").resolve(VARIANT), text + "</save>\n");
  }

  /** Takes the folder that {@link #write} filled. */
  public static void main(String[] arguments) throws Exception {
    Path folder = Path.of(arguments[0]);
    Map<String, Samples> figures = new LinkedHashMap<>();
    for (int run = -3; run < RUNS; run++) {
      if (run == 0) {
        figures.clear();
      }
      for (Path file :
          List.of(
              folder.resolve("base").resolve(GeneratedProject.SAVE),
              folder.resolve("variant").resolve(VARIANT))) {
        Path project = requireNonNull(file.getParent());
        System.gc();
        measure(
            project,
            file,
            name ->
                figures.computeIfAbsent(
                    project.getFileName() + " " + name, absent -> new Samples()));
      }
    }
    figures.forEach((name, samples) -> Samples.report(name, samples.median()));
  }

  private static void measure(Path folder, Path path, Function<String, Samples> figure)
      throws Exception {
    long start = System.nanoTime();
    try (Project project = OpenBench.open(folder, new DeferredExecutor())) {
      EntityFile file = requireNonNull(project.model().file(path));
      Workspace workspace = new Workspace(project);
      Preview preview = new Preview(workspace);
      figure
          .apply(FIGURES.get(0))
          .time(
              () -> {
                workspace.show(file.document());
                return requireNonNull(preview.view()).camera(1);
              });
      figure.apply(FIGURES.get(1)).add(Samples.millisSince(start));
      for (int i = 0; i < 20; i++) {
        Entity rock = file.named("Rock" + (1 + 7 * i)).iterator().next();
        figure
            .apply(FIGURES.get(2))
            .time(
                () -> {
                  project
                      .history()
                      .run(
                          "Set", edit -> MemberEdits.set(edit, rock, MemberPath.POSITION, "1 2 3"));
                  return rock;
                });
      }
    }
  }
}
