package org.orrery.cli;

import java.nio.file.Path;
import java.util.Objects;
import org.orrery.edit.files.DeleteFile;
import org.orrery.edit.files.DuplicateFile;
import org.orrery.edit.files.FilePaths;
import org.orrery.edit.files.MoveFile;
import org.orrery.edit.refactor.Refactoring;
import org.orrery.model.ProjectModel;
import org.orrery.project.Project;
import org.orrery.schema.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code orrery file}. */
@Command(
    name = "file",
    description = "Moves, duplicates or deletes a file or folder of a project, with its uses.",
    customSynopsis = {
      "orrery file move DIR PATH NEW [--dry-run] [--force]",
      "       orrery file duplicate DIR PATH NEW",
      "       orrery file delete DIR PATH"
    },
    footer = {"", "Example:", "  orrery file move my-game corvette.ent ships/ --dry-run"})
final class FileCommand extends RefactoringCommand {
  enum Verb {
    MOVE,
    DUPLICATE,
    DELETE
  }

  @Parameters(index = "0", paramLabel = "VERB", description = "move, duplicate or delete.")
  Verb verb;

  @Parameters(index = "1", paramLabel = "DIR", description = "The project's folder.")
  Path folder;

  @Parameters(
      index = "2",
      paramLabel = "PATH",
      description = "The file or folder, from the project's folder or an asset folder.")
  String old;

  @Parameters(
      index = "3",
      arity = "0..1",
      paramLabel = "NEW",
      description = "Its new path or its copy's, from the same folder.")
  String newPath = "";

  @Override
  public Integer call() {
    if (newPath.isEmpty() != (verb == Verb.DELETE)) {
      throw new CommandFailure(
          CommandFailure.USAGE,
          verb == Verb.DELETE ? "delete takes one PATH" : "the NEW path is missing");
    }
    try (Session session = open(folder, !dryRun)) {
      run(session, folder, () -> refactoring(session.project()));
      return 0;
    }
  }

  private Refactoring refactoring(Project project) {
    ProjectModel model = project.model();
    Path root = rootOf(project, folder, old);
    Path from = Objects.requireNonNull(Settings.resolve(root, old));
    return switch (verb) {
      case MOVE -> MoveFile.typed(model, project.locator(), from, root, newPath);
      case DUPLICATE ->
          new DuplicateFile(
              model, project.locator(), from, FilePaths.destination(model, from, root, newPath));
      case DELETE -> new DeleteFile(model, project.locator(), from);
    };
  }
}
