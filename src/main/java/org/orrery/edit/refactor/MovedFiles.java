package org.orrery.edit.refactor;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.orrery.asset.AssetKind;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.locate.CompanionFiles;
import org.orrery.document.Refusal;
import org.orrery.model.ProjectModel;

/** Works out which files go where when an asset, or a folder of them, is moved. */
final class MovedFiles {
  private final ProjectModel model;
  private final AssetLocator locator;
  private final Map<Path, Path> unsaved;

  /**
   * Creates a planner for one move.
   *
   * @param unsaved maps the destination of each earlier, unsaved move to the file that is still on
   *     disk
   */
  MovedFiles(ProjectModel model, AssetLocator locator, Map<Path, Path> unsaved) {
    this.model = model;
    this.locator = locator;
    this.unsaved = unsaved;
  }

  /**
   * Maps each file that moves to its destination. A sky's other faces move with it, and so do the
   * side files of a mesh that changes folder.
   */
  Map<Path, Path> of(Path from, Path wanted, boolean usedAsSky) {
    if (AssetFiles.archiveOf(from) != null || AssetFiles.archiveOf(wanted) != null) {
      throw new Refusal("Files cannot be moved into or out of an archive.");
    }
    if (!Files.exists(from) || unsaved.containsValue(from)) {
      throw new Refusal(model.relative(from) + " is not there.");
    }
    if (from.equals(wanted)) {
      return Map.of();
    }
    Map<Path, Path> moves = new TreeMap<>();
    if (Files.isDirectory(from)) {
      filesIn(from, wanted).forEach(file -> moves.put(file, wanted.resolve(from.relativize(file))));
    } else {
      moves.put(from, wanted);
      if (!AssetKind.extension(from).equals(AssetKind.extension(wanted))) {
        throw new Refusal(
            "The new name must end in ."
                + AssetKind.extension(from)
                + " too, as that tells the format.");
      }
      if (AssetKind.IMAGE.matches(from) && (usedAsSky || CompanionFiles.isFaceOfSky(from))) {
        Map<Path, Path> faces = CompanionFiles.facesMoved(from, wanted);
        if (faces == null) {
          throw new Refusal(
              from.getFileName()
                  + " is one face of a sky, so its new name must end in the same face's suffix.");
        }
        moves.putAll(faces);
      } else if (AssetKind.MESH.matches(from)
          && !Objects.equals(from.getParent(), wanted.getParent())) {
        CompanionFiles.sideFiles(from, locator)
            .forEach(side -> moves.put(side, wanted.resolveSibling(side.getFileName())));
      }
    }
    moves.forEach(this::refuseUnlessFree);
    return moves;
  }

  private List<Path> filesIn(Path folder, Path to) {
    if (model.folder().startsWith(folder)
        || model.settings().assetFolders(model.folder()).stream()
            .anyMatch(root -> root.startsWith(folder))) {
      throw new Refusal(
          "Paths are taken from the folder "
              + folder.getFileName()
              + ", so it cannot be moved from here. The settings list the asset folders.");
    }
    if (to.startsWith(folder)) {
      throw new Refusal("A folder cannot go inside itself.");
    }
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> Files.isRegularFile(file) && !unsaved.containsValue(file)).toList();
    } catch (IOException | UncheckedIOException failure) {
      throw new Refusal(model.relative(folder) + " cannot be read.");
    }
  }

  private void refuseUnlessFree(Path from, Path to) {
    if (model.file(from) != null) {
      throw new Refusal(
          model.relative(from)
              + " is a "
              + requireNonNull(model.file(from)).format().noun()
              + ", not an asset.");
    }
    for (Path each : List.of(from, to)) {
      if (!locator.holds(each)) {
        throw new Refusal(each + " is outside the project and its asset folders.");
      }
    }
    if (model.relative(to).matches("(.*/)?\\.[^./].*")) {
      throw new Refusal(model.relative(to) + " would be hidden.");
    }
    if (Files.exists(to, LinkOption.NOFOLLOW_LINKS) && !to.equals(unsaved.get(from))) {
      throw new Refusal(
          model.relative(to)
              + (unsaved.containsValue(to)
                  ? " is taken until the project is saved."
                  : " already exists."));
    }
    Path above = to.getParent();
    while (above != null && !Files.exists(above)) {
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
