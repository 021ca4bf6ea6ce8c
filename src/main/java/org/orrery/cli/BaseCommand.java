package org.orrery.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.orrery.project.Project;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The base class of commands. It provides the help option, standard output and standard error. */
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
   * Opens the project that contains a path.
   *
   * @param writes whether the command writes game data. If it does, an interrupted save is
   *     recovered first; otherwise it is only reported
   */
  final Session open(Path path, boolean writes, Project.Option... more) {
    List<Project.Option> options = new ArrayList<>(List.of(more));
    options.add(Project.Option.CHECK_LATER);
    if (!writes) {
      options.add(Project.Option.READ_ONLY);
    }
    return new Session(path, this::warn, options.toArray(Project.Option[]::new));
  }
}
