package org.orrery.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.store.Asset;
import org.orrery.check.rule.Problem;
import org.orrery.document.Document;
import org.orrery.format.ProjectFolder;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.model.ProjectModel;
import org.orrery.platform.DeferredExecutor;
import org.orrery.platform.UserFolders;
import org.orrery.prefab.Prefab;
import org.orrery.project.OutputFile;
import org.orrery.project.Project;
import org.orrery.session.FileActions;
import org.orrery.xml.Position;

/**
 * A project that is open for the length of one command, and the path that the command was given.
 */
final class Session implements AutoCloseable {
  private final DeferredExecutor executor = new DeferredExecutor();
  private final Path given;
  private final Path path;
  private final Project project;
  private final Consumer<String> warn;

  Session(Path given, Consumer<String> warn, Project.Option... options) {
    this.given = given;
    this.warn = warn;
    try {
      if (Files.exists(given) && !Files.isReadable(given)) {
        throw new AccessDeniedException(given.toString());
      }
      UserFolders user = UserFolders.ofThisSystem();
      project = Project.open(given, user, executor, options);
      path = ProjectFolder.canonical(given);
    } catch (IOException failure) {
      throw CommandFailure.unusable(given, "read", failure);
    }
    project.notes().forEach(warn);
    project.saver().onWarning(warn);
  }

  Project project() {
    return project;
  }

  Path path() {
    return path;
  }

  /** Waits until the requested assets are decoded and the asset rules have run. */
  void awaitAssets() {
    project.problems();
    executor.drain(project.assets());
  }

  /** The file that the command was given. */
  EntityFile file() {
    EntityFile file = project.model().file(path);
    if (file == null) {
      String what =
          Files.isDirectory(path)
              ? "is a folder, but a file is needed"
              : "is not a kind of file that this command reads";
      throw new CommandFailure(CommandFailure.USAGE, given + ": " + what);
    }
    return file;
  }

  /** The given file, which must parse and hold entities, nodes or elements. */
  EntityFile entityFile() {
    EntityFile file = file();
    if (file.document().fault() != null) {
      throw refusal(
          project.problems().all().stream()
              .filter(each -> each.document() == file.document())
              .toList(),
          "");
    }
    if (!file.holdsData()) {
      throw new CommandFailure(
          CommandFailure.USAGE,
          given
              + ": is "
              + Phrases.withArticle(file.format().noun())
              + ", which holds no entities");
    }
    return file;
  }

  /**
   * Returns the given file, which must be a template or save with no errors.
   *
   * @param notDone says what was not done, for the failure's message
   */
  EntityFile validHierarchy(String notDone) {
    EntityFile file = entityFile();
    if (!file.has(Format.Trait.INSTANCES)) {
      throw new CommandFailure(
          CommandFailure.USAGE,
          given
              + ": is "
              + Phrases.withArticle(file.format().noun())
              + ", not a template or a save");
    }
    awaitAssets();
    List<Problem> errors = FileActions.errorsAffecting(project, file);
    if (!errors.isEmpty()) {
      throw refusal(
          errors,
          " "
              + notDone
              + ", as the data has "
              + Phrases.count(errors.size(), "error", "errors")
              + ".");
    }
    return file;
  }

  /** Returns the named world of the given file, or fails. */
  Entity world(String name) {
    return world(file(), name);
  }

  Entity world(EntityFile file, String name) {
    Entity world = file.world(name);
    if (world == null) {
      String known =
          file.worlds().isEmpty()
              ? "it has none"
              : "it has " + Phrases.firstFew(file.worlds(), 8, Entity::quoted);
      throw refusal(file.root(), "no world is called " + Phrases.quote(name) + "; " + known);
    }
    return world;
  }

  /** Decodes the given file as a mesh, image or sky, and waits for the result. */
  <T> T decoded(Function<Path, Asset<T>> load) {
    Asset<T> asset = load.apply(path);
    while (asset instanceof Asset.Loading) {
      awaitAssets();
      asset = load.apply(path);
    }
    if (asset instanceof Asset.Failed<T> failed) {
      throw new CommandFailure(
          CommandFailure.REFUSED, given + ": cannot be decoded: " + failed.reason());
    }
    return ((Asset.Ready<T>) asset).data();
  }

  /** Creates a failure whose message is the first of the problems. */
  CommandFailure refusal(List<Problem> problems, String after) {
    String line = new ProblemReport(project.model(), problems.subList(0, 1)).lines().get(0);
    return new CommandFailure(CommandFailure.REFUSED, line + after);
  }

  /** Creates a failure whose message starts with an entity's file, line and column. */
  CommandFailure refusal(Entity entity, String reason) {
    return new CommandFailure(CommandFailure.REFUSED, placeOf(entity) + ": " + reason);
  }

  String placeOf(Entity entity) {
    Position at = EntityFile.positionOf(entity.document(), entity.element());
    return project.model().relative(entity.document().path()) + ":" + at.line() + ":" + at.column();
  }

  /**
   * Prints the first few errors that affect the file, for a command that continues despite them.
   */
  void warnOfErrors(EntityFile file, PrintWriter err) {
    awaitAssets();
    List<Problem> errors = FileActions.errorsAffecting(project, file);
    List<Problem> first = errors.subList(0, Math.min(5, errors.size()));
    new ProblemReport(project.model(), first).lines().forEach(err::println);
    if (!errors.isEmpty()) {
      err.println(
          "orrery: warning: going on despite "
              + Phrases.count(errors.size(), "error", "errors")
              + "; 'orrery check' lists every problem");
    }
  }

  /** Says why effective values may be wrong or missing. This runs no rule, and so is quick. */
  void warnOfIncompleteValues() {
    ProjectModel model = project.model();
    PrefabIndex index = model.prefabIndex();
    model.settingsFaults().forEach(fault -> warn.accept(fault.message()));
    List<String> unparsed =
        Stream.concat(
                model.files().stream(),
                index == null ? Stream.empty() : index.readOnlyFiles().stream())
            .filter(file -> file.document().fault() != null && !file.has(Format.Trait.ELEMENTS))
            .map(file -> model.relative(file.document().path()))
            .toList();
    if (!unparsed.isEmpty()) {
      warn.accept(
          "left out, as the XML does not parse: " + Phrases.firstFew(unparsed, 3, name -> name));
    }
    List<Prefab> orphans =
        index == null
            ? List.of()
            : index.prefabs().active().stream()
                .filter(each -> each.ancestry() != Prefab.Ancestry.SOUND)
                .toList();
    if (!orphans.isEmpty()) {
      warn.accept(
          "some ancestors cannot be loaded, so values are missing from "
              + Phrases.firstFew(orphans, 3, Prefab::title));
    }
  }

  /** Saves every changed file, or fails having changed none. */
  void save() {
    List<Document> changedOutside = new ArrayList<>();
    List<String> failures =
        project
            .saver()
            .saveAll(
                document -> {
                  changedOutside.add(document);
                  return false;
                });
    if (!failures.isEmpty()) {
      throw new CommandFailure(
          changedOutside.isEmpty() ? CommandFailure.USAGE : CommandFailure.REFUSED,
          String.join(" ", failures));
    }
  }

  /**
   * Writes a command's result. It refuses to overwrite the input or a file of another format.
   *
   * @param kind the format of the result, or null for a picture
   */
  void write(Path output, byte[] bytes, @Nullable Format kind) {
    try {
      outputFile(output, kind).write(bytes, warn);
    } catch (IOException failure) {
      throw CommandFailure.unusable(output, "written", failure);
    }
  }

  /** Fails if {@link #write} would refuse the path, so that a command can fail before long work. */
  void checkOutput(Path output, @Nullable Format kind) {
    try {
      outputFile(output, kind);
    } catch (IOException failure) {
      throw CommandFailure.unusable(output, "written", failure);
    }
  }

  private OutputFile outputFile(Path output, @Nullable Format kind) throws IOException {
    if (Files.exists(output) && Files.isSameFile(output, path)) {
      throw new CommandFailure(
          CommandFailure.USAGE, output + ": is also the input, so it is not overwritten");
    }
    return kind == null ? OutputFile.picture(output) : OutputFile.of(output, kind);
  }

  @Override
  public void close() {
    project.close();
  }
}
