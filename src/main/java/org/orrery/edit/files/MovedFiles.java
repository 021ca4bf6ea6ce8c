package org.orrery.edit.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.asset.AssetKind;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.locate.CompanionFiles;
import org.orrery.document.LetterCase;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.model.EntityFile;
import org.orrery.model.ProjectModel;

/** Works out which files a move, a duplication or a deletion takes, and where each goes. */
final class MovedFiles {
  private final ProjectModel model;
  private final AssetLocator locator;
  private final Transaction transaction;
  private final Set<Path> vacated;

  /** The originals of the unsaved moves of files that are not documents. */
  private final Set<Path> awaitingSave;

  MovedFiles(ProjectModel model, AssetLocator locator, Transaction transaction) {
    this.model = model;
    this.locator = locator;
    this.transaction = transaction;
    vacated = transaction.vacated();
    awaitingSave = new HashSet<>(transaction.unsavedMoves().values());
  }

  /** Maps each file that moves to its destination. */
  Map<Path, Path> moves(Path from, Path to) {
    List<Path> files = filesOf(from);
    return LetterCase.spelledAlike(from, to) ? Map.of() : destinations(files, from, to, true);
  }

  /** Maps each file that is duplicated to its copy. */
  Map<Path, Path> copies(Path from, Path to) {
    return destinations(filesOf(from), from, to, false);
  }

  /** The file itself, or every file in the folder. */
  List<Path> filesOf(Path path) {
    if (AssetFiles.archiveOf(path) != null && !Files.isRegularFile(path)) {
      throw new Refusal("Files cannot be moved into or out of an archive.");
    }
    if (model.folder().startsWith(path)) {
      throw new Refusal(
          "The folder "
              + path.getFileName()
              + " holds the whole project, so it cannot be changed from here.");
    }
    refuseUnlessOwn(path);
    Set<Path> files = new TreeSet<>();
    model.files().stream()
        .map(file -> file.document().path())
        .filter(file -> file.startsWith(path))
        .forEach(files::add);
    if (Files.exists(path)) {
      try (Stream<Path> all = Files.walk(path)) {
        all.filter(
                file ->
                    !Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS) && !vacated.contains(file))
            .forEach(files::add);
      } catch (IOException | UncheckedIOException failure) {
        throw new Refusal(model.relative(path) + " cannot be read.");
      }
    }
    if (files.isEmpty()) {
      throw new Refusal(
          model.relative(path) + (Files.isDirectory(path) ? " holds no files." : " is not there."));
    }
    for (Path file : files) {
      if (Files.isSymbolicLink(file) && !Files.isRegularFile(file)) {
        throw new Refusal(
            model.relative(file)
                + " is a link to a folder or to nothing. Change it outside Orrery.");
      }
    }
    return List.copyOf(files);
  }

  /** A sky's other faces go with it, and so do the side files of a mesh that changes folder. */
  private Map<Path, Path> destinations(List<Path> files, Path from, Path wanted, boolean moving) {
    if (AssetFiles.archiveOf(Objects.requireNonNullElse(wanted.getParent(), wanted)) != null) {
      throw new Refusal("Files cannot be moved into or out of an archive.");
    }
    refuseUnlessOwn(wanted);
    if (model.relative(wanted).matches("(.*/)?\\.[^./].*")) {
      throw new Refusal(model.relative(wanted) + " would be hidden.");
    }
    boolean respelling = moving && LetterCase.isRespelling(from, wanted);
    Map<Path, Path> moves = new TreeMap<>();
    if (FilePaths.isFolder(model, from)) {
      if (wanted.startsWith(from) && !respelling) {
        throw new Refusal("A folder cannot go inside itself.");
      }
      files.forEach(file -> moves.put(file, wanted.resolve(from.relativize(file))));
    } else {
      refuseAnotherKind(from, wanted);
      moves.put(from, wanted);
      moves.putAll(companions(from, wanted));
    }
    for (Map.Entry<Path, Path> move : moves.entrySet()) {
      if (model.file(move.getKey()) != null && !move.getValue().startsWith(model.folder())) {
        throw new Refusal(model.relative(move.getKey()) + " must stay in the project's folder.");
      }
    }
    if (!respelling) {
      moves.forEach(
          (file, to) ->
              refuseUnlessFree(to, moving && to.equals(transaction.unsavedMoves().get(file))));
    }
    return moves;
  }

  private void refuseAnotherKind(Path from, Path to) {
    EntityFile file = model.file(from);
    if (file != null && PathUses.isProjectSettings(file)) {
      throw new Refusal(
          from.getFileName() + " marks the project's folder, so it keeps its name and place.");
    }
    String ending = FilePaths.endingOf(model, from).toLowerCase(Locale.ROOT);
    if (!String.valueOf(to.getFileName()).toLowerCase(Locale.ROOT).endsWith(ending)) {
      throw new Refusal("The new name must end in " + ending + " too, as that tells the format.");
    }
  }

  private Map<Path, Path> companions(Path from, Path wanted) {
    if (AssetKind.IMAGE.matches(from)
        && (CompanionFiles.isFaceOfSky(from)
            || new PathUses(model, locator, transaction).isSky(from))) {
      Map<Path, Path> faces = CompanionFiles.facesMoved(from, wanted);
      if (faces == null) {
        throw new Refusal(
            from.getFileName()
                + " is one face of a sky, so its new name must end in the same face's suffix.");
      }
      return faces;
    }
    return AssetKind.MESH.matches(from) && !Objects.equals(from.getParent(), wanted.getParent())
        ? CompanionFiles.sideFiles(from, locator).stream()
            .collect(
                Collectors.toMap(side -> side, side -> wanted.resolveSibling(side.getFileName())))
        : Map.of();
  }

  private void refuseUnlessOwn(Path path) {
    if (!locator.holds(path)) {
      throw new Refusal(path + " is outside the project and its asset folders.");
    }
    EntityFile file = model.file(path);
    if (file != null && file.document().isReadOnly()) {
      throw new Refusal(path.getFileName() + " is in a lower layer, which Orrery never changes.");
    }
  }

  /** A file may go back to the path that it still has on disk, and so may any document. */
  private void refuseUnlessFree(Path to, boolean goesBack) {
    if (awaitingSave.contains(to) && !goesBack) {
      throw new Refusal(model.relative(to) + " is taken until the project is saved.");
    }
    if (model.file(to) != null
        || (Files.exists(to, LinkOption.NOFOLLOW_LINKS) && !vacated.contains(to))) {
      throw new Refusal(model.relative(to) + " already exists.");
    }
    Path above = to.getParent();
    while (above != null && !Files.exists(above) && model.file(above) == null) {
      above = above.getParent();
    }
    if (above == null || !Files.isDirectory(above) || !Files.isWritable(above)) {
      throw new Refusal(
          model.relative(to)
              + " cannot be written, as "
              + above
              + " is not a folder that allows it.");
    }
  }
}
