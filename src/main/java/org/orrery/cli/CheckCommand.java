package org.orrery.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.orrery.check.BulkFixes;
import org.orrery.check.orrery.ScriptFaults;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.document.Document;
import org.orrery.document.FileNames;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code orrery check}. */
@Command(
    name = "check",
    description = "Runs the rules on a file or project.",
    footer = {"", "Example:", "  orrery check my-game --strict"})
final class CheckCommand extends BaseCommand {
  enum Output {
    TEXT,
    JSON,
    SARIF
  }

  @Parameters(paramLabel = "PATH", description = "A project's folder, or one of its files.")
  Path path;

  @Option(
      names = "--format",
      paramLabel = "text|json|sarif",
      description = "How to print the problems.")
  Output format = Output.TEXT;

  @Option(names = "--fix", description = "First applies the fixes that need no choice, and saves.")
  boolean fix;

  @Option(names = "--strict", description = "Fails on warnings too, but not on notes.")
  boolean strict;

  @Override
  public Integer call() {
    try (Session session = open(path, fix)) {
      if (fix) {
        fix(session);
      }
      ProblemReport report = new ProblemReport(session.project().model(), problems(session));
      switch (format) {
        case TEXT -> {
          if (isEmpty(session) && report.lines().isEmpty()) {
            out().println("Nothing to check: " + path + " holds no XML files of entities.");
          } else {
            report.text(out());
          }
        }
        case JSON -> Json.print(out(), report::json);
        case SARIF -> Json.print(out(), report::sarif);
      }
      ProjectModel model = session.project().model();
      if (isEmpty(session) && format != Output.TEXT) {
        warn("nothing to check: " + path + " holds no XML files of entities");
      } else if (!isEmpty(session)
          && Files.isDirectory(path)
          && model.files().stream()
              .allMatch(file -> file.has(Format.Trait.ELEMENTS) || file.has(Format.Trait.SCRIPT))) {
        err()
            .println(
                "orrery: note: no profile describes these files, so only their XML was checked");
      }
      boolean fails =
          report.count(Severity.ERROR) > 0 || (strict && report.count(Severity.WARNING) > 0);
      return fails ? CommandFailure.REFUSED : 0;
    }
  }

  private static List<Problem> problems(Session session) {
    Document only = Files.isDirectory(session.path()) ? null : session.file().document();
    if (only != null && session.file().has(Format.Trait.SCRIPT)) {
      return ScriptFaults.syntaxOf(only);
    }
    session.awaitAssets();
    return session.project().problems().all().stream()
        .filter(problem -> only == null || problem.document() == only)
        .toList();
  }

  private void fix(Session session) {
    int fixed = BulkFixes.applySafe(session.project().history(), () -> problems(session));
    session.save();
    err().println("Fixed " + Phrases.count(fixed, "problem", "problems") + ".");
  }

  private static boolean isEmpty(Session session) {
    return !FileNames.isScript(session.path())
        && session.project().model().files().stream()
            .allMatch(file -> file.has(Format.Trait.SETTINGS) || file.has(Format.Trait.SCRIPT));
  }
}
