package org.orrery.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.orrery.model.ProjectModel;
import org.orrery.project.DefinitionsFile;
import org.orrery.project.Project;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code orrery definitions}. */
@Command(
    name = "definitions",
    description = "Writes the script API and the project's members for Lua editors to complete.",
    footer = {"", "Example:", "  orrery definitions my-game"})
final class DefinitionsCommand extends BaseCommand {
  @Parameters(paramLabel = "DIR", description = "The project's folder.")
  Path folder;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The file to write; " + DefinitionsFile.NAME + " in the project unless given.")
  @Nullable Path output;

  @Override
  public Integer call() {
    try (Session session = open(folder, false, Project.Option.CHECK_LATER)) {
      ProjectModel model = session.project().model();
      Path file = output != null ? output : DefinitionsFile.pathIn(model);
      session.warnOfIncompleteValues();
      try {
        DefinitionsFile.write(model, file, this::warn);
      } catch (IOException failure) {
        throw CommandFailure.unusable(file, "written", failure);
      }
      out().println("Wrote " + (output != null ? output : DefinitionsFile.NAME) + ".");
      return 0;
    }
  }
}
