package org.orrery.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Measures open, edit and heap for an earlier commit and for the working tree, in turn. Each runs
 * its own benchmark classes, on the same generated projects.
 */
final class CommitComparison {

  private static final int COUNT = 100_000;
  private static final double LIMIT = 1.1;
  private static final List<String> FIGURES = List.of("open", "edit", "heap MB");

  private final Path scratch;
  private final String commit;
  private final Figures earlier = new Figures();
  private final Figures current = new Figures();

  CommitComparison(Path scratch, String commit) {
    this.scratch = scratch;
    this.commit = commit;
  }

  void run(Set<GeneratedProject> projects, int rounds) throws IOException, InterruptedException {
    Path checkout = buildEarlierCommit();
    boolean earlierFirst = true;
    for (GeneratedProject project : projects) {
      Path folder = scratch.resolve(project + "-compared");
      project.write(folder, COUNT);
      for (int round = 0; round < rounds; round++) {
        for (Class<?> main : List.of(OpenBench.class, WindowBench.class)) {
          for (boolean isEarlier : List.of(earlierFirst, !earlierFirst)) {
            (isEarlier ? earlier : current)
                .add(project, COUNT, measure(isEarlier ? checkout : Path.of("."), main, folder));
          }
        }
        earlierFirst = !earlierFirst;
      }
    }
    print(projects);
  }

  /** The checkout is kept under {@code target}, so that only the first run has to build it. */
  private Path buildEarlierCommit() throws IOException, InterruptedException {
    Process git =
        new ProcessBuilder(
                "git", "rev-parse", "--verify", "--quiet", "--end-of-options", commit + "^{commit}")
            .start();
    String hash = new String(git.getInputStream().readAllBytes(), UTF_8).strip();
    if (git.waitFor() != 0) {
      throw new IOException("--against: this repository has no commit '" + commit + "'");
    }
    Path checkout = Path.of("target", "bench-commits", hash);
    if (!Files.exists(checkout.resolve("target/bench/options"))) {
      Files.createDirectories(checkout);
      String archive = scratch.resolve("commit.tar").toString();
      Launch.run(new ProcessBuilder("git", "archive", "--output", archive, hash));
      Launch.run(new ProcessBuilder("tar", "-xf", archive, "-C", checkout.toString()));
      Launch.run(new ProcessBuilder("packaging/build-bench.sh", checkout.toString()));
    }
    return checkout;
  }

  private Map<String, Double> measure(Path checkout, Class<?> main, Path folder)
      throws IOException, InterruptedException {
    ProcessBuilder process =
        new ProcessBuilder(
                Launch.JAVA,
                "@target/bench/options",
                "-Dsteps=edit",
                main.getName(),
                folder.toString(),
                Integer.toString(COUNT))
            .directory(checkout.toFile());
    // Without fresh folders, a window would restore the previous window's camera and edits.
    String user = Files.createTempDirectory(scratch, "user").toString();
    process.environment().putAll(Map.of("XDG_CONFIG_HOME", user, "XDG_DATA_HOME", user));
    return Launch.run(process);
  }

  private void print(Set<GeneratedProject> projects) {
    System.out.printf(
        Locale.ROOT,
        "| Figure | %s | Working tree | Ratio | Over %.2f |%n|---|--:|--:|--:|---|%n",
        commit,
        LIMIT);
    for (GeneratedProject project : projects) {
      for (String name : FIGURES) {
        double before = earlier.get(project, COUNT, name);
        double now = current.get(project, COUNT, name);
        System.out.printf(
            Locale.ROOT,
            "| %s, %s | %s | %s | %.2f | %s |%n",
            name,
            project.name().toLowerCase(Locale.ROOT),
            Report.number(before),
            Report.number(now),
            now / before,
            now > LIMIT * before ? "yes" : "");
      }
    }
  }
}
