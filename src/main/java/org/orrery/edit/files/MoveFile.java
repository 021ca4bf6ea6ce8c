package org.orrery.edit.files;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.locate.MovePreview;
import org.orrery.document.LetterCase;
import org.orrery.document.Transaction;
import org.orrery.edit.refactor.PathValue;
import org.orrery.edit.refactor.Refactoring;
import org.orrery.model.Entity;
import org.orrery.model.ProjectModel;
import org.orrery.schema.Settings;

/** Moves or renames any file or folder, and rewrites every path to it and in it. */
public record MoveFile(ProjectModel model, AssetLocator locator, Path from, Path to)
    implements Refactoring {
  /**
   * Only the destination's last name may change its letter case. The rest is taken from the disk.
   */
  public MoveFile {
    from = onDisk(locator, from);
    to = to.getParent() == null ? to : onDisk(locator, to.getParent()).resolve(to.getFileName());
  }

  /** The project's folder and the asset folders stay as the locator spells them. */
  private static Path onDisk(AssetLocator locator, Path path) {
    return locator.roots().stream()
        .filter(path::startsWith)
        .max(Comparator.comparingInt(Path::getNameCount))
        .map(root -> LetterCase.onDisk(root, path))
        .orElse(path);
  }

  /**
   * Creates a move to a path that the user typed, relative to a base folder. If the path is a
   * folder, the file keeps its name.
   */
  public static MoveFile typed(
      ProjectModel model, AssetLocator locator, Path from, Path base, String typed) {
    return new MoveFile(model, locator, from, FilePaths.destination(model, from, base, typed));
  }

  @Override
  public String name() {
    return "Move " + model.relative(from) + " to " + model.relative(to);
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    PathUses uses = new PathUses(model, locator, transaction);
    Map<Path, Path> moves = new MovedFiles(model, locator, transaction).moves(from, to);
    if (moves.isEmpty()) {
      return;
    }
    Set<Path> vacated = new HashSet<>(transaction.vacated());
    vacated.addAll(moves.keySet());
    MovePreview after =
        new MovePreview(locator, moves, vacated, PathRewriter.documentsOf(model), this::moved);
    PathRewriter paths = new PathRewriter(transaction, model, locator, moves, after, loss);
    DefinitionsInFiles definitions = new DefinitionsInFiles(model, moves.keySet());
    List<PathValue> values = uses.all();
    values.forEach(use -> paths.rewrite(use, use.entity().document().path()));
    paths.warnOfPathsWithoutExtension(values, from);
    paths.warnOfMeshes(false);
    // A variant's text must hold the rewritten paths before that text is moved.
    transaction.complete();
    Map<Path, String> basePaths = paths.basePaths();
    List<PathUses.Setting> settings = uses.inSettings();
    moves.forEach(transaction::moveFile);
    basePaths.forEach(paths::setBasePath);
    settings.forEach(setting -> follow(setting, paths));
    transaction.complete();
    transaction.flush();
    definitions.reportGone(loss);
  }

  private Path moved(Path path) {
    return path.startsWith(from) ? to.resolve(from.relativize(path)) : path;
  }

  private void follow(PathUses.Setting setting, PathRewriter paths) {
    if (setting.path().startsWith(from)) {
      paths
          .editorOf(Objects.requireNonNull(Entity.enclosing(setting.element())).document())
          .setAttribute(
              setting.element(),
              setting.attribute(),
              Settings.pathFor(model.folder(), moved(setting.path())));
    }
  }
}
