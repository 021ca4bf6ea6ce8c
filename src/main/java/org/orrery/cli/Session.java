package org.orrery.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.store.Asset;
import org.orrery.check.rule.Problem;
import org.orrery.document.Document;
import org.orrery.format.ProjectFolder;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.platform.DeferredExecutor;
import org.orrery.platform.UserFolders;
import org.orrery.project.OutputFile;
import org.orrery.project.Project;
import org.orrery.session.FileActions;
import org.orrery.xml.Position;

/**
 * A project that is open for the length of one command, and the path that the command was given.
 */
final class Session implements AutoCloseable {
  private final DeferredExecutor inbox = new DeferredExecutor();
  private final Path given;
  private final Path path;
  private final Project project;
  private final Consumer<String> warn;

  Session(Path given, boolean writes, Consumer<String> warn) {
    this.given = given;
    this.warn = warn;
    try {
      if (Files.exists(given) && !Files.isReadable(given)) {
        throw new AccessDeniedException(given.toString());
      }
      UserFolders user = UserFolders.ofThisSystem();
      project = writes ? Project.open(given, user, inbox) : Project.openToRead(given, user, inbox);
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

  /** Waits for the assets that have been asked for, and so for the asset rules. */
  void settle() {
    inbox.drain(project.assets());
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
   * The given file, which must be a template or save that a game can start from.
   *
   * @param undone how the failure says what was not done
   */
  EntityFile soundHierarchy(String undone) {
    EntityFile file = entityFile();
    if (!file.has(Format.Trait.INSTANCES)) {
      throw new CommandFailure(
          CommandFailure.USAGE,
          given
              + ": is "
              + Phrases.withArticle(file.format().noun())
              + ", not a template or a save");
    }
    settle();
    List<Problem> errors = FileActions.errorsAffecting(project, file);
    if (!errors.isEmpty()) {
      throw refusal(
          errors,
          " "
              + undone
              + ", as the data has "
              + Phrases.count(errors.size(), "error", "errors")
              + ".");
    }
    return file;
  }

  /** The given file's world of a name. */
  Entity world(String name) {
    EntityFile file = file();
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

  /** The given file as a mesh, image or sky. */
  <T> T decoded(Function<Path, Asset<T>> load) {
    Asset<T> asset = load.apply(path);
    while (asset instanceof Asset.Loading) {
      settle();
      asset = load.apply(path);
    }
    if (asset instanceof Asset.Failed<T> failed) {
      throw new CommandFailure(
          CommandFailure.REFUSED, given + ": cannot be decoded: " + failed.reason());
    }
    return ((Asset.Ready<T>) asset).data();
  }

  /** A failure that names the first of some problems. */
  CommandFailure refusal(List<Problem> problems, String after) {
    String line = new ProblemReport(project.model(), problems.subList(0, 1)).lines().get(0);
    return new CommandFailure(CommandFailure.REFUSED, line + after);
  }

  /** A failure at an entity's place in its file. */
  CommandFailure refusal(Entity entity, String reason) {
    return new CommandFailure(CommandFailure.REFUSED, placeOf(entity) + ": " + reason);
  }

  String placeOf(Entity entity) {
    Position at =
        Position.ofNodes(entity.document().top(), Set.of(entity.element()))
            .getOrDefault(entity.element(), Position.START);
    return project.model().relative(entity.document().path()) + ":" + at.line() + ":" + at.column();
  }

  /** Names the first few errors that bear on the file, for a command that goes on regardless. */
  void warnOfErrors(EntityFile file, PrintWriter err) {
    settle();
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
   * Writes a command's result. It may not take the place of the input, or of a file of another
   * kind.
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

  /** Fails as {@link #write} would for the place, ahead of long work. */
  void refuseOutput(Path output, @Nullable Format kind) {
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
