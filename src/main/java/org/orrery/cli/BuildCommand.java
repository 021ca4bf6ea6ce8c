package org.orrery.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.orrery.build.Build;
import org.orrery.build.OutputFolder;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.model.Phrases;
import org.orrery.project.Project;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code orrery build}. */
@Command(
    name = "build",
    description =
        "Checks a project, then writes flat files and assets that a plain loader can read.",
    footer = {"", "Example:", "  orrery build my-game -o my-game/build"})
final class BuildCommand extends BaseCommand {
  @Parameters(paramLabel = "DIR", description = "The project's folder.")
  Path path;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "OUT",
      description = "The folder to write: a new one, an empty one or an earlier build.")
  Path output;

  @Option(
      names = "--split-worlds",
      description = "Writes one file a world, with the global entities in each.")
  boolean splitWorlds;

  @Override
  public Integer call() {
    if (Files.isRegularFile(path)) {
      throw new CommandFailure(
          CommandFailure.USAGE, path + ": is a file, but a project's folder is needed");
    }
    try (Session session = open(path, true)) {
      Project project = session.project();
      OutputFolder.at(output, project.folder());
      session.awaitAssets();
      List<Problem> errors = Build.errors(project);
      if (!errors.isEmpty()) {
        throw session.refusal(errors, " " + Build.refusal(errors));
      }
      Build.Result result = new Build(project, splitWorlds).writeTo(output);
      result.notes().forEach(this::warn);
      int warnings = project.problems().count(Severity.WARNING);
      if (warnings > 0) {
        warn(
            "built despite "
                + Phrases.count(warnings, "warning", "warnings")
                + "; 'orrery check' lists every problem");
      }
      out().println("Built " + result.summary() + " in " + output);
      return 0;
    } catch (IOException failure) {
      throw CommandFailure.unusable(output, "written", failure);
    }
  }
}
