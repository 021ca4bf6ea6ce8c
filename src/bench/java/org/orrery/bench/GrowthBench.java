package org.orrery.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.orrery.cli.Cli;

/**
 * Runs each command on each shape at two sizes, and prints how much longer ten times the input
 * takes.
 */
public final class GrowthBench {
  private static final double LIMIT = 20;

  /** A larger run that is quicker than this is not marked, as its ratio is mostly noise. */
  private static final double NOISE_MILLIS = 300;

  /** After a smaller run that is slower than this, the larger one might take many minutes. */
  private static final double MAX_SMALL_MILLIS = 500;

  /** Each command's arguments. A word that starts with a dot is a path in the project. */
  private static final List<String> COMMANDS =
      List.of(
          "check .",
          "check . --fix",
          "new-game ./t.newgame.xml -o ./../out.save.xml",
          "rename entity ./t.newgame.xml A B",
          "show ./t.newgame.xml --format json",
          "simulate ./t.newgame.xml --seconds 0.1 -o ./../out.save.xml",
          "build . -o ./../build");

  private GrowthBench() {}

  /** Takes a folder to work in, and the names of some shapes or else none for all. */
  public static void main(String[] arguments) throws IOException {
    List<GrowthShape> shapes =
        arguments.length == 1
            ? List.of(GrowthShape.values())
            : Stream.of(arguments).skip(1).map(GrowthShape::valueOf).toList();
    System.out.println(
        "| Shape | Sizes | check | --fix | new-game | rename | show | simulate | build |");
    System.out.println("|---|---" + "|--:".repeat(COMMANDS.size()) + "|");
    for (GrowthShape shape : shapes) {
      StringBuilder row =
          new StringBuilder(
              "| "
                  + shape.name().toLowerCase(Locale.ROOT).replace('_', ' ')
                  + " | "
                  + shape.smallCount
                  + ", "
                  + 10 * shape.smallCount);
      for (String command : COMMANDS) {
        Path scratch = Path.of(arguments[0]);
        double small =
            Math.min(millis(scratch, shape, 1, command), millis(scratch, shape, 1, command));
        if (small > MAX_SMALL_MILLIS) {
          row.append(String.format(Locale.ROOT, " | **%.0f ms at the smaller size**", small));
          continue;
        }
        double large = millis(scratch, shape, 10, command);
        boolean missed = large > LIMIT * small && large > NOISE_MILLIS;
        row.append(
            String.format(
                Locale.ROOT, missed ? " | **%.0f** (%.0f ms)" : " | %.0f", large / small, large));
      }
      System.out.println(row + " |");
    }
  }

  private static double millis(Path scratch, GrowthShape shape, int factor, String command)
      throws IOException {
    Path project =
        Files.createTempDirectory(Files.createDirectories(scratch), "growth").resolve("project");
    shape.write(project, factor * shape.smallCount);
    String[] words =
        Stream.of(command.split(" ", -1))
            .map(word -> word.startsWith(".") ? project.resolve(word).normalize().toString() : word)
            .toArray(String[]::new);
    StringWriter errors = new StringWriter();
    long start = System.nanoTime();
    // A shape with errors makes some commands refuse, which is measured too.
    if (Cli.run(Writer.nullWriter(), new PrintWriter(errors), words) > 1) {
      throw new IllegalStateException(shape + ": " + errors);
    }
    return Samples.millisSince(start);
  }
}
