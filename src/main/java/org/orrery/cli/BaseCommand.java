package org.orrery.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What every command has: help, and its two streams. */
abstract class BaseCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  boolean help;

  final PrintWriter out() {
    return new TerminalWriter(spec.commandLine().getOut(), false);
  }

  final PrintWriter err() {
    return new TerminalWriter(spec.commandLine().getErr());
  }

  final void warn(String message) {
    err().println("orrery: warning: " + message);
  }

  /**
   * Opens the project of a path.
   *
   * @param writes whether the command writes game data. If so it first recovers a save that was cut
   *     short; if not it only reports one
   */
  final Session open(Path path, boolean writes) {
    return new Session(path, writes, this::warn);
  }
}
