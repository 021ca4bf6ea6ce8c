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
import org.orrery.schema.Settings;
import org.orrery.schema.ValueType;

/** Moves or renames an asset or a folder of them, and mends every path that led there. */
public record MoveAsset(ProjectModel model, AssetLocator locator, Path from, Path to)
    implements Refactoring {
  /** A move to a path typed from some folder. A file keeps its name if the path is a folder's. */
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
      mend(use, use.entity().document().folder(), after, writers, loss);
    }
    model
        .declarations()
        .flatMap(MoveAsset::defaultOf)
        .forEach(use -> mend(use, model.folder(), after, writers, loss));
    warnOfPathsWithoutExtension(uses, moves, loss);
    warnOfMeshes(moves, after, loss);
    moves.forEach(transaction::moveFile);
    transaction.flush();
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
   * Respells the paths whose file moves, and those that would find a moved file in place of theirs.
   */
  private void mend(
      PathValue use,
      Path folder,
      MovePreview after,
      Function<Entity, MemberWriter> writers,
      Consumer<String> loss) {
    List<PathValue.Found> concerned =
        use.find(locator, folder).stream()
            .filter(found -> after.affects(found.location().file()))
            .toList();
    if (concerned.isEmpty()) {
      return;
    }
    use.rewrite(
        writers.apply(use.entity()).xml(),
        concerned,
        found -> {
          Path file = found.location().file();
          Path place = after.destinationOf(file);
          if (place.equals(file) && place.equals(after.locate(folder, found.path()))) {
            return found.path();
          }
          String text = spelled(found.path(), folder, file, after);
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
   * Some games leave the extension out, as in {@code Things/Steel}. Some name a folder. What they
   * mean is a guess.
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

  /** The new path starts from where the old one did, if that can find it, and keeps its slashes. */
  private String spelled(String old, Path folder, Path file, MovePreview after) {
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
   * Meshes and material libraries are not rewritten, so each path in one must still find its file.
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
                  // A path that is right from the mesh's own folder must stay so: a game looks
                  // there.
                  boolean fromOwnFolder =
                      was.match() != PathMatch.EXACT
                          || way(holder, was.file())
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
                      || (fromOwnFolder && !way(holder, was.file()).equals(way(moved, place)))) {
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

  private static String way(Path holder, Path file) {
    return slashed(requireNonNull(holder.getParent()), file);
  }
}
