package org.orrery.session;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.document.Document;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.NewFiles;
import org.orrery.edit.NewGame;
import org.orrery.edit.schema.ScriptStarter;
import org.orrery.edit.variant.VariantEdits;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.project.DefinitionsFile;
import org.orrery.project.Project;

/**
 * The edits that add a file to the project. The new file opens in a tab, and is written to disk on
 * the next save.
 */
public final class FileActions {
  private final Workspace workspace;
  private final ProjectModel model;

  public FileActions(Workspace workspace) {
    this.workspace = workspace;
    model = workspace.model();
  }

  /** The path for a typed name, which may have folders and may leave out the kind's suffix. */
  public Path pathFor(String typed, Format format) {
    String name = typed.strip().replace('\\', '/');
    if (name.isEmpty() || name.endsWith("/")) {
      throw new Refusal("Type a name for the " + format.noun() + ".");
    }
    if (Pattern.compile("[\\p{Cntrl}<>:\"|?*]").matcher(name).find()) {
      throw new Refusal("A file's name cannot hold any of < > : \" | ? *");
    }
    if (name.startsWith("/") || name.startsWith(".") || name.contains("/.")) {
      throw new Refusal("The file must be in the project's folder, and not hidden.");
    }
    boolean complete = name.toLowerCase(Locale.ROOT).endsWith(format.suffix());
    try {
      return model.folder().resolve(complete ? name : name + format.suffix());
    } catch (InvalidPathException invalid) {
      throw new Refusal("This system cannot name a file " + Phrases.quote(name) + ".");
    }
  }

  public boolean exists(Path path) {
    return model.file(path) != null || Files.exists(path);
  }

  /** Returns the wanted name, with a number appended if a file of this format already has it. */
  public String freeName(String wanted, Format format) {
    String name = wanted;
    for (int number = 2; exists(model.folder().resolve(name + format.suffix())); number++) {
      name = wanted + "_" + number;
    }
    return name;
  }

  public void create(Format format, Path path) {
    if (exists(path)) {
      throw new Refusal(model.relative(path) + " already exists.");
    }
    add("New " + format.noun(), edit -> NewFiles.create(edit, model, format, path));
  }

  public void createVariant(EntityFile base, Path path) {
    if (exists(path)) {
      throw new Refusal(model.relative(path) + " already exists.");
    }
    add("New variant", edit -> VariantEdits.create(edit, base, path));
  }

  /** Creates a save from a template, replacing any save at the path. */
  public void startNewGame(EntityFile template, Path path) {
    refuseErrors(workspace.project(), template);
    workspace.project().saver().addFromDisk(path);
    add(
        "Start new game",
        edit -> NewGame.start(edit, template, path, workspace.project().locator()));
  }

  /** Creates a template from a save, replacing any template at the path. */
  public void saveAsTemplate(EntityFile save, Path path) {
    workspace.project().saver().addFromDisk(path);
    add(
        "Save as template",
        edit -> NewGame.asTemplate(edit, save, path, workspace.project().locator()));
  }

  /**
   * Gives a component a new script as one undo step, writes it and the definitions for Lua editors,
   * and opens it.
   *
   * @param component finds or adds the component's definition
   * @param warn receives a sentence for each file that could not be written
   */
  public void startScript(
      String step, Function<Transaction, Entity> component, Consumer<String> warn) {
    Document script =
        workspace.history().call(step, edit -> ScriptStarter.add(edit, component.apply(edit)));
    workspace.project().saver().save(List.of(script), overwritten -> false).forEach(warn);
    DefinitionsFile.writeOrWarn(workspace.model(), warn);
    workspace.showScript(script.path(), 1);
  }

  private void add(String step, Function<Transaction, EntityFile> edit) {
    workspace.show(workspace.history().call(step, edit).document());
  }

  /**
   * The errors in a file and in the bases, libraries, groups, schemas and settings that it is read
   * with. A fault of a script is not among them, as it switches off only its component.
   */
  public static List<Problem> errorsAffecting(Project project, EntityFile file) {
    List<EntityFile> chain = VariantEdits.withBases(file);
    return project.problems().all().stream()
        .filter(
            problem ->
                problem.severity() == Severity.ERROR && problem.code() != Code.MISSING_SCRIPT)
        .filter(
            problem -> {
              EntityFile other = project.model().file(problem.document());
              return other == null
                  || chain.contains(other)
                  || (other.has(Format.Trait.PREFABS) && file.has(Format.Trait.PREFABS))
                  || Stream.of(
                          Format.Trait.DESCRIPTORS,
                          Format.Trait.PARTS,
                          Format.Trait.SCHEMA,
                          Format.Trait.SETTINGS)
                      .anyMatch(other::has);
            })
        .toList();
  }

  /** Throws a refusal if errors affect the template, because a game cannot start from it then. */
  public static void refuseErrors(Project project, EntityFile template) {
    List<Problem> errors = errorsAffecting(project, template);
    if (!errors.isEmpty()) {
      throw new Refusal(
          "A game cannot start while there "
              + (errors.size() == 1 ? "is " : "are ")
              + Phrases.count(errors.size(), "error", "errors")
              + ". In "
              + errors.get(0).document().fileName()
              + ": "
              + errors.get(0).message());
    }
  }
}
