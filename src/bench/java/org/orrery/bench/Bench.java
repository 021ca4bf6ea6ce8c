package org.orrery.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The benchmark. Each part runs in a process of its own, next to its baseline. */
@Command(name = "packaging/bench.sh", mixinStandardHelpOptions = true)
public final class Bench implements Callable<Integer> {
  static final int FEW_CUBES = 10_000;
  private static final int DATA_COUNT = 100_000;
  private static final String AGENT = "-javaagent:target/bench/bench.jar=";

  enum Part {
    OPEN,
    CHECK,
    WINDOW,
    FRAMES,
    START,
    DATA,
    SHEET,
    BALANCE,
    VARIANT,
    PLAY,
    GROWTH,
    GAME
  }

  @Parameters(hidden = true)
  Path scratch = Path.of("");

  @Option(
      names = "--sizes",
      split = ",",
      description = "Entities, in thousands; 1,100,1000 unless given.")
  int[] thousands = {1, 100, 1000};

  @Option(
      names = "--fields",
      split = ",",
      description = "Of ${COMPLETION-CANDIDATES}; all unless given, or with --against only MIXED.")
  Set<GeneratedProject> projects = EnumSet.noneOf(GeneratedProject.class);

  @Option(names = "--parts", split = ",", description = "Of ${COMPLETION-CANDIDATES}.")
  Set<Part> parts = EnumSet.allOf(Part.class);

  @Option(
      names = "--against",
      paramLabel = "COMMIT",
      description =
          "Only compares open, edit and heap at 100,000 entities with an earlier commit's.")
  @Nullable String against;

  @Option(
      names = "--rounds",
      description = "How often --against measures each figure; 1 unless given.")
  int rounds = 1;

  private final Figures figures = new Figures();

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Bench()).setCaseInsensitiveEnumValuesAllowed(true).execute(arguments));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (projects.isEmpty()) {
      projects =
          against == null
              ? EnumSet.allOf(GeneratedProject.class)
              : EnumSet.of(GeneratedProject.MIXED);
    }
    if (against != null) {
      new CommitComparison(scratch, against).run(projects, Math.max(1, rounds));
      return 0;
    }
    Report report = new Report(figures);
    if (!EnumSet.of(
            Part.DATA, Part.SHEET, Part.BALANCE, Part.VARIANT, Part.PLAY, Part.GROWTH, Part.GAME)
        .containsAll(parts)) {
      measureScenes();
      report.printScenes();
    }
    if (parts.contains(Part.DATA)) {
      for (DataProject kind : DataProject.values()) {
        Path folder = scratch.resolve(kind.name());
        kind.write(folder, DATA_COUNT);
        figures.add(kind, DATA_COUNT, child(DataBench.class, folder, kind));
      }
      report.printData();
    }
    if (parts.contains(Part.SHEET)) {
      for (DataProject kind : DataProject.values()) {
        Path folder = scratch.resolve(kind + "-sheet");
        SheetBench.write(folder, kind);
        figures.add(kind, 0, child(SheetBench.class, folder, kind));
      }
      report.printSheet();
    }
    if (parts.contains(Part.BALANCE)) {
      for (BalanceBench.Kind kind : BalanceBench.Kind.values()) {
        Path folder = scratch.resolve(kind + "-balance");
        BalanceBench.write(folder, kind);
        figures.add(kind, 0, child(BalanceBench.class, folder));
      }
      report.printBalance();
    }
    if (parts.contains(Part.VARIANT)) {
      VariantBench.write(scratch.resolve("variants"));
      figures.add(Part.VARIANT, 0, child(VariantBench.class, scratch.resolve("variants")));
      report.printVariant();
    }
    if (parts.contains(Part.PLAY)) {
      figures.add(Part.PLAY, 0, child(PlayBench.class, scratch.resolve("play")));
      report.printPlay();
    }
    if (parts.contains(Part.GROWTH)) {
      GrowthBench.main(new String[] {scratch.resolve("growth").toString()});
    }
    if (parts.contains(Part.GAME)) {
      GameBench.run(scratch, Path.of("/usr/share/games/0ad"));
    }
    return 0;
  }

  private void measureScenes() throws IOException, InterruptedException {
    if (parts.contains(Part.START)) {
      start();
    }
    if (parts.contains(Part.FRAMES)) {
      frames(GeneratedProject.CUBES, FEW_CUBES, write(GeneratedProject.CUBES, FEW_CUBES));
    }
    for (int size : thousands) {
      for (GeneratedProject project : projects) {
        measure(project, 1000 * size);
      }
    }
  }

  private Path write(GeneratedProject project, int count) throws IOException {
    Path folder = scratch.resolve(project + "-" + count);
    project.write(folder, count);
    return folder;
  }

  private void measure(GeneratedProject project, int count)
      throws IOException, InterruptedException {
    Path folder = write(project, count);
    if (parts.contains(Part.OPEN)) {
      figures.add(project, count, child(OpenBench.class, folder, count));
    }
    for (int run = 0; parts.contains(Part.CHECK) && run < (count > 100_000 ? 1 : 3); run++) {
      Map<String, Double> check =
          Launch.run(new ProcessBuilder("./orrery", "check", folder.toString()));
      figures.add(project, count, Map.of("check", requireNonNull(check.get("process"))));
      if (count == 100_000) {
        figures.add(project, count, child(ReopenBench.class, folder));
      }
      if (project == GeneratedProject.CUBES && count == 100_000) {
        figures.add(project, count, Peers.godotFiles(scratch.resolve("godot"), count));
      }
    }
    if (parts.contains(Part.FRAMES)) {
      frames(project, count, folder);
    }
    if (parts.contains(Part.WINDOW)) {
      figures.add(project, count, child(WindowBench.class, folder, count));
    }
  }

  private void frames(GeneratedProject project, int count, Path folder)
      throws IOException, InterruptedException {
    figures.add(project, count, child(FrameBench.class, folder, count, project));
    if (project == GeneratedProject.CUBES && count == FEW_CUBES) {
      figures.add(project, count, Peers.godotFrames(scratch.resolve("godot"), count));
    }
    if (project == GeneratedProject.CUBES && (count == FEW_CUBES || count == 100_000)) {
      figures.add(project, count, Peers.irrlichtFrames(scratch.resolve("irrlicht"), count));
    }
  }

  /**
   * Measures start-up. Unmeasured runs come first, to write the class archive and fill the caches.
   */
  private void start() throws IOException, InterruptedException {
    Process first = new ProcessBuilder("./orrery").inheritIO().start();
    Thread.sleep(15_000);
    first.destroy();
    first.waitFor();
    for (int run = 0; run <= 5; run++) {
      ProcessBuilder editor = new ProcessBuilder("./orrery");
      editor.environment().put("ORRERY_JAVA_OPTIONS", AGENT + System.currentTimeMillis());
      Map<String, Double> ours = Launch.run(editor);
      Map<String, Double> bare =
          Launch.run(
              new ProcessBuilder(
                  Launch.java(List.of(AGENT + System.currentTimeMillis()), BareWindow.class)));
      if (run > 0) {
        figures.add(GeneratedProject.CUBES, 0, ours);
        figures.add(
            GeneratedProject.CUBES,
            0,
            Map.of("bare window", requireNonNull(bare.get("first frame"))));
      }
    }
  }

  /** A process that fails leaves a gap in the tables, and the run goes on. */
  private static Map<String, Double> child(Class<?> main, Object... arguments)
      throws InterruptedException {
    return Launch.optional(Path.of("."), Launch.java(List.of(), main, arguments));
  }
}
