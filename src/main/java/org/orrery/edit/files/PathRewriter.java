package org.orrery.edit.files;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.orrery.asset.AssetKind;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.locate.CompanionFiles;
import org.orrery.asset.locate.MovePreview;
import org.orrery.asset.locate.PathMatch;
import org.orrery.document.Document;
import org.orrery.document.Transaction;
import org.orrery.edit.refactor.PathValue;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.ProjectModel;
import org.orrery.schema.Settings;
import org.orrery.variant.Structure;
import org.orrery.variant.Variant;
import org.orrery.variant.Variants;
import org.orrery.xml.Element;

/**
 * Rewrites paths so that they find the same files, or their copies, once files are in new places.
 */
final class PathRewriter {
  private final Transaction transaction;
  private final ProjectModel model;
  private final AssetLocator locator;
  private final PathUses uses;
  private final Map<Path, Path> moves;
  private final MovePreview after;
  private final Consumer<String> loss;
  private final Map<Document, XmlEditor> editors = new HashMap<>();

  PathRewriter(
      Transaction transaction,
      ProjectModel model,
      AssetLocator locator,
      Map<Path, Path> moves,
      MovePreview after,
      Consumer<String> loss) {
    this.transaction = transaction;
    this.model = model;
    this.locator = locator;
    this.moves = moves;
    this.after = after;
    this.loss = loss;
    uses = new PathUses(model, locator, transaction);
  }

  /** The paths of the project's documents. */
  static Set<Path> documentsOf(ProjectModel model) {
    return model.files().stream().map(file -> file.document().path()).collect(Collectors.toSet());
  }

  /**
   * Rewrites the paths in a value whose file moves, those that would resolve to a moved file
   * instead of their own, and those that would not be found from their document's new folder.
   *
   * @param writtenAt the path of the document that the value was written for
   */
  void rewrite(PathValue use, Path writtenAt) {
    Path before = uses.folderOf(use, writtenAt);
    Path folder = uses.folderOf(use, after.destinationOf(writtenAt));
    List<PathValue.Found> affected =
        uses.find(use, before).stream()
            .filter(
                found ->
                    after.affects(found.location().file())
                        || (!folder.equals(before)
                            && !found.location().equals(uses.locate(folder, found.path()))))
            .toList();
    if (!affected.isEmpty()) {
      use.rewrite(
          editorOf(use.entity().document()),
          affected,
          found -> rewritten(use, found, before, folder));
    }
  }

  private String rewritten(PathValue use, PathValue.Found found, Path before, Path folder) {
    Path file = found.location().file();
    Path place = after.destinationOf(file);
    if (after.leadsTo(folder, found.path(), place)) {
      return found.path();
    }
    String text = newPath(found.path(), before, folder, file);
    boolean certain = PathUses.isCertain(use, found);
    if (certain && found.piece().matcher(text).matches()) {
      return text;
    }
    if (certain) {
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
  }

  /**
   * The path to a moved file. It is relative to the same folder as the old path if possible, and
   * uses the same kind of slash.
   */
  private String newPath(String old, Path before, Path folder, Path file) {
    Path place = after.destinationOf(file);
    List<Path> oldBases = Stream.concat(Stream.of(before), locator.roots().stream()).toList();
    List<Path> bases = Stream.concat(Stream.of(folder), after.roots().stream()).toList();
    String slashed = old.replace('\\', '/');
    String text =
        IntStream.range(0, bases.size())
            .boxed()
            .sorted(
                Comparator.comparing(
                    index ->
                        !Settings.relativize(oldBases.get(index), file).equalsIgnoreCase(slashed)))
            .map(bases::get)
            .filter(place::startsWith)
            .map(base -> Settings.relativize(base, place))
            .filter(each -> place.equals(after.locate(folder, each)))
            .findFirst()
            .orElse(Settings.relativize(folder, place));
    return old.contains("\\") && !old.contains("/") ? text.replace('/', '\\') : text;
  }

  /**
   * The new {@code extends} of each variant whose own path or base's path changes, by its path now.
   */
  Map<Path, String> basePaths() {
    Map<Path, String> texts = new TreeMap<>();
    for (Variant variant : model.variants().all()) {
      Path path = variant.document().path();
      Path base = Variants.basePathOf(variant.document());
      if (base != null && (moves.containsKey(path) || moves.containsKey(base))) {
        String text = relativePath(after.destinationOf(path), after.destinationOf(base));
        if (!text.equals(relativePath(path, base))) {
          texts.put(path, text);
        }
      }
    }
    return texts;
  }

  /** Gives a variant one of the {@link #basePaths}, once it is in its new place. */
  void setBasePath(Path variant, String text) {
    Document document = requireNonNull(transaction.documentAt(after.destinationOf(variant)));
    Element root = document.fault() == null ? Structure.variantRoot(document.storedTop()) : null;
    if (root != null) {
      editorOf(document).setAttribute(root, Structure.EXTENDS, text);
    }
  }

  XmlEditor editorOf(Document document) {
    return editors.computeIfAbsent(document, absent -> new XmlEditor(transaction, document));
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
  void warnOfPathsWithoutExtension(List<PathValue> values, Path from) {
    Map<String, List<Path>> byStem =
        moves.keySet().stream()
            .collect(Collectors.groupingBy(file -> AssetKind.stem(file).toLowerCase(Locale.ROOT)));
    for (PathValue use : values) {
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
   * Warns of each path inside a mesh or a material library that would no longer find its file.
   * Those files are never rewritten.
   *
   * @param onlyMoved whether to read only the meshes that go to a new place
   */
  void warnOfMeshes(boolean onlyMoved) {
    boolean noneNamed =
        onlyMoved
            || moves.keySet().stream()
                .noneMatch(
                    file -> AssetKind.IMAGE.matches(file) || CompanionFiles.isSideFile(file));
    for (Path holder : locator.files()) {
      if ((AssetKind.MESH.matches(holder) || AssetKind.extension(holder).equals("mtl"))
          && (!noneNamed || moves.containsKey(holder))) {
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
    return Settings.relativize(requireNonNull(holder.getParent()), file);
  }
}
