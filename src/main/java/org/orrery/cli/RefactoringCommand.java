package org.orrery.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.document.Refusal;
import org.orrery.edit.refactor.FileChange;
import org.orrery.edit.refactor.Refactoring;
import org.orrery.edit.refactor.RefactoringPlan;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.project.Project;
import org.orrery.schema.Settings;
import picocli.CommandLine.Option;

/** The base class of the commands that make a refactoring, save it and print what changed. */
abstract class RefactoringCommand extends BaseCommand {
  @Option(names = "--dry-run", description = "Prints the changes, and makes none.")
  boolean dryRun;

  @Option(names = "--force", description = "Goes on although some use cannot be mended.")
  boolean force;

  /** Makes the refactoring and saves, as far as the options allow. Errors start with the path. */
  void run(Session session, Path path, Supplier<Refactoring> refactoring) {
    Project project = session.project();
    RefactoringPlan plan;
    try {
      plan = RefactoringPlan.of(refactoring.get(), project.model(), project.history());
    } catch (Refusal refusal) {
      throw new CommandFailure(CommandFailure.REFUSED, path + ": " + refusal.reason());
    }
    if (!plan.losses().isEmpty() && !force && !dryRun) {
      String more =
          plan.losses().size() == 1
              ? ""
              : " --dry-run lists " + Phrases.count(plan.losses().size() - 1, "more", "more") + ".";
      throw new CommandFailure(
          CommandFailure.REFUSED,
          path + ": " + plan.losses().get(0) + more + " To go on regardless, add --force.");
    }
    if (!dryRun) {
      plan.refactoring().applyTo(project.history());
      session.save();
    }
    print(plan, project.model());
  }

  /** The project's folder or the asset folder from which a typed path finds a file or a folder. */
  static Path rootOf(Project project, Path typedFolder, String typed) {
    for (Path root : project.locator().roots()) {
      Path file = Settings.resolve(root, typed);
      if (file != null && (Files.exists(file) || AssetFiles.isFile(file))) {
        return root;
      }
    }
    throw new CommandFailure(
        CommandFailure.USAGE,
        typed + ": there is no such file in " + typedFolder + " or its asset folders");
  }

  private void print(RefactoringPlan plan, ProjectModel model) {
    plan.operations().forEach(each -> out().println(each.describe(model::relative)));
    for (FileChange file : plan.files()) {
      for (FileChange.Hunk hunk : file.hunks()) {
        out().println(model.relative(file.path()) + ":" + hunk.line() + ":");
        hunk.removed().forEach(line -> out().println("- " + line.strip()));
        hunk.added().forEach(line -> out().println("+ " + line.strip()));
      }
    }
    out().println((dryRun ? "Would change: " : "Changed: ") + plan.summary() + ".");
    if (!plan.scriptUses().isEmpty()) {
      out().println("Scripts are not changed. Check these lines:");
      plan.scriptUses().forEach(out()::println);
    }
    plan.losses().forEach(this::warn);
  }
}
