package org.orrery.edit.refactor;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.asset.AssetKind;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.locate.CompanionFiles;
import org.orrery.asset.locate.MovePreview;
import org.orrery.asset.locate.PathMatch;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberWriter;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.model.SchemaDefault;
import org.orrery.schema.Settings;
import org.orrery.schema.ValueType;

/** Moves or renames an asset or a folder of assets, and rewrites every path to them. */
public record MoveAsset(ProjectModel model, AssetLocator locator, Path from, Path to)
    implements Refactoring {
  /**
   * Creates a move to a path that the user typed, relative to a base folder. If the path is a
   * folder, the file keeps its name.
   */
  public static MoveAsset typed(
      ProjectModel model, AssetLocator locator, Path from, Path base, String typed) {
    String text = typed.strip();
    Path to =
        text.isEmpty() || Pattern.compile("[\\p{Cntrl}<>\"|?*]").matcher(text).find()
            ? null
            : Settings.resolve(base, text);
    if (to == null) {
      throw new Refusal(Phrases.quote(text) + " cannot be a file's path.");
    }
    boolean into = !Files.isDirectory(from) && (text.endsWith("/") || Files.isDirectory(to));
    return new MoveAsset(model, locator, from, into ? to.resolve(from.getFileName()) : to);
  }

  @Override
  public String name() {
    return "Move " + model.relative(from) + " to " + model.relative(to);
  }

  @Override
  public void apply(Transaction transaction, Consumer<String> loss) {
    List<PathValue> uses =
        model.files().stream()
            .filter(EntityFile::holdsData)
            .flatMap(file -> file.entities().stream())
            .flatMap(entity -> PathValue.in(entity).stream())
            .toList();
    boolean sky =
        uses.stream()
            .filter(use -> use.type() == ValueType.SKYBOX)
            .flatMap(use -> use.find(locator, use.entity().document().folder()).stream())
            .anyMatch(found -> from.equals(found.location().file()));
    Map<Path, Path> moves =
        new MovedFiles(model, locator, transaction.unsavedMoves()).of(from, to, sky);
    MovePreview after = new MovePreview(locator, moves, transaction.unsavedMoves().values());
    Function<Entity, MemberWriter> writers = RefactoringEdits.writers(transaction);
    for (PathValue use : uses) {
      rewritePaths(use, use.entity().document().folder(), after, writers, loss);
    }
    Stream.concat(
            model.declarations().flatMap(MoveAsset::defaultOf),
            SchemaDefault.allIn(model).stream().flatMap(MoveAsset::pathsIn))
        .forEach(use -> rewritePaths(use, model.folder(), after, writers, loss));
    warnOfPathsWithoutExtension(uses, moves, loss);
    warnOfMeshes(moves, after, loss);
    moves.forEach(transaction::moveFile);
    transaction.flush();
  }

  private static Stream<PathValue> pathsIn(SchemaDefault values) {
    ValueType type = values.def().type();
    return values.fields().stream()
        .filter(field -> type.isAsset())
        .map(
            field ->
                new PathValue(
                    values.declaration(),
                    field.element(),
                    Objects.requireNonNullElse(field.attribute(), ""),
                    type,
                    field.value()));
  }

  private static Stream<PathValue> defaultOf(Entity member) {
    ValueType type = ValueType.named(RefactoringEdits.get(member, "type"));
    return type == null || !type.isAsset()
        ? Stream.empty()
        : Stream.of(
            new PathValue(
                member,
                member.element(),
                "default",
                type,
                RefactoringEdits.get(member, "default")));
  }

  /**
   * Rewrites the paths in a value whose file moves, and those that would resolve to a moved file
   * instead of their own.
   */
  private void rewritePaths(
      PathValue use,
      Path folder,
      MovePreview after,
      Function<Entity, MemberWriter> writers,
      Consumer<String> loss) {
    List<PathValue.Found> affected =
        use.find(locator, folder).stream()
            .filter(found -> after.affects(found.location().file()))
            .toList();
    if (affected.isEmpty()) {
      return;
    }
    use.rewrite(
        writers.apply(use.entity()).xml(),
        affected,
        found -> {
          Path file = found.location().file();
          Path place = after.destinationOf(file);
          if (place.equals(file) && place.equals(after.locate(folder, found.path()))) {
            return found.path();
          }
          String text = newPath(found.path(), folder, file, after);
          if (use.isCertain(found) && found.piece().matcher(text).matches()) {
            return text;
          }
          if (use.isCertain(found)) {
            loss.accept(
                use.subject(found.path())
                    + " is an item of a list, which the new path would split. It stays as it is.");
          } else if (endsWith(file, found.path()) && !endsWith(place, found.path())) {
            loss.accept(
                use.subject(found.path())
                    + " may be the path of "
                    + model.relative(file)
                    + " from some other folder. It stays as it is.");
          }
          return found.path();
        });
  }

  private static boolean endsWith(Path file, String path) {
    return file.toString()
        .replace('\\', '/')
        .toLowerCase(Locale.ROOT)
        .endsWith("/" + path.replace('\\', '/').replaceFirst("^/", "").toLowerCase(Locale.ROOT));
  }

  /**
   * Warns of values that may name a moved file without its extension, as in {@code Things/Steel},
   * or a moved folder. They are not rewritten, because their meaning is only a guess.
   */
  private void warnOfPathsWithoutExtension(
      List<PathValue> uses, Map<Path, Path> moves, Consumer<String> loss) {
    Map<String, List<Path>> byStem =
        moves.keySet().stream()
            .collect(Collectors.groupingBy(file -> AssetKind.stem(file).toLowerCase(Locale.ROOT)));
    for (PathValue use : uses) {
      if (use.text().contains("/")
          && Files.isDirectory(from)
          && endsWith(from, use.text().replaceFirst("/$", ""))) {
        loss.accept(
            use.subject(use.text())
                + " may name the folder "
                + model.relative(from)
                + ". It stays as it is.");
      }
      String stem = use.text().substring(use.text().lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
      for (Path file : byStem.getOrDefault(stem, List.of())) {
        String path = use.text() + "." + AssetKind.extension(file);
        if (endsWith(file, path) && !endsWith(requireNonNull(moves.get(file)), path)) {
          loss.accept(
              use.subject(use.text())
                  + " may name "
                  + model.relative(file)
                  + " without its extension. It stays as it is.");
        }
      }
    }
  }

  /**
   * The path to a moved file. It is relative to the same folder as the old path if possible, and
   * uses the same kind of slash.
   */
  private String newPath(String old, Path folder, Path file, MovePreview after) {
    Path place = after.destinationOf(file);
    List<Path> bases = new ArrayList<>(List.of(folder, model.folder()));
    bases.addAll(model.settings().assetFolders(model.folder()));
    String slashed = old.replace('\\', '/');
    bases.sort(Comparator.comparing(base -> !slashed(base, file).equalsIgnoreCase(slashed)));
    String text =
        bases.stream()
            .filter(place::startsWith)
            .map(base -> slashed(base, place))
            .filter(each -> place.equals(after.locate(folder, each)))
            .findFirst()
            .orElse(slashed(folder, place));
    return old.contains("\\") && !old.contains("/") ? text.replace('/', '\\') : text;
  }

  private static String slashed(Path base, Path file) {
    return (Objects.equals(base.getRoot(), file.getRoot()) ? base.relativize(file) : file)
        .toString()
        .replace(File.separatorChar, '/');
  }

  /**
   * Warns of each path inside a mesh or a material library that would no longer find its file.
   * Those files are never rewritten.
   */
  private void warnOfMeshes(Map<Path, Path> moves, MovePreview after, Consumer<String> loss) {
    boolean onlyMeshes = moves.keySet().stream().allMatch(AssetKind.MESH::matches);
    for (Path holder : locator.files()) {
      if ((AssetKind.MESH.matches(holder) || AssetKind.extension(holder).equals("mtl"))
          && (!onlyMeshes || moves.containsKey(holder))) {
        Path moved = after.destinationOf(holder);
        CompanionFiles.namedIn(holder, locator)
            .forEach(
                (path, was) -> {
                  Path place = after.destinationOf(was.file());
                  Path found = after.locate(requireNonNull(moved.getParent()), path);
                  // A path that is correct from the mesh's own folder must stay correct, because
                  // that is where a game looks.
                  boolean fromOwnFolder =
                      was.match() != PathMatch.EXACT
                          || relativePath(holder, was.file())
                              .equals(path.replace('\\', '/').replaceFirst("^\\./", ""));
                  if (found != null && !found.equals(place)) {
                    loss.accept(
                        model.relative(holder)
                            + " names "
                            + path
                            + " inside itself, which would then lead to "
                            + model.relative(found)
                            + ".");
                  } else if ((found == null && was.match() == PathMatch.EXACT)
                      || (fromOwnFolder
                          && !relativePath(holder, was.file())
                              .equals(relativePath(moved, place)))) {
                    loss.accept(
                        model.relative(holder)
                            + " names "
                            + was.file().getFileName()
                            + " inside itself. That is not rewritten, so the game may not find it.");
                  }
                });
      }
    }
  }

  private static String relativePath(Path holder, Path file) {
    return slashed(requireNonNull(holder.getParent()), file);
  }
}
