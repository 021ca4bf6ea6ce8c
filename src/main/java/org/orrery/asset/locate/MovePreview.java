package org.orrery.asset.locate;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Predicts how asset paths will resolve after some files have moved. */
public final class MovePreview {
  private final AssetLocator locator;
  private final Map<Path, Path> moves;
  private final Set<Path> vacated;
  private final Set<Path> documents;
  private final UnaryOperator<Path> movedRoots;

  /** The destinations, keyed by their lower-case paths, because Windows ignores case. */
  private final Map<String, Path> destinations = new HashMap<>();

  private final Set<String> newNames = new HashSet<>();

  /**
   * Creates a prediction for a set of moves.
   *
   * @param moves maps each file to its destination
   * @param vacated the files that will be gone, although they stay on disk until the next save
   * @param documents the files that exist even if they are not on disk yet
   * @param movedRoots gives the new path of each asset folder
   */
  public MovePreview(
      AssetLocator locator,
      Map<Path, Path> moves,
      Set<Path> vacated,
      Set<Path> documents,
      UnaryOperator<Path> movedRoots) {
    this.locator = locator;
    this.moves = moves;
    this.vacated = vacated;
    this.documents = documents;
    this.movedRoots = movedRoots;
    for (Path destination : moves.values()) {
      destinations.put(FileIndex.foldCase(destination.toString()), destination);
      newNames.add(FileIndex.name(destination));
    }
  }

  /** A file's path after the moves. */
  public Path destinationOf(Path file) {
    return moves.getOrDefault(file, file);
  }

  /** The project's folder and the asset folders after the moves. */
  public List<Path> roots() {
    return locator.roots().stream().map(movedRoots).toList();
  }

  /** Whether a file moves, or a moved file gets the same name and could be found first. */
  public boolean affects(Path file) {
    return moves.containsKey(file) || newNames.contains(FileIndex.name(file));
  }

  /**
   * Whether a path will resolve to a file from a folder, and has the letter case of that file's own
   * path.
   */
  public boolean leadsTo(Path folder, String written, Path file) {
    if (!file.equals(locate(folder, written))) {
      return false;
    }
    String names = Path.of(written.strip().replace('\\', '/')).normalize().toString();
    String withoutParentSteps = names.replaceFirst("^(\\.\\..)+", "");
    return FileIndex.composed(file.toString()).endsWith(FileIndex.composed(withoutParentSteps));
  }

  /** The file that a path will resolve to exactly from a folder, or null if there will be none. */
  public @Nullable Path locate(Path folder, String written) {
    String text = written.strip().replace('\\', '/');
    for (Path base : AssetSearch.isRemote(text) ? List.<Path>of() : locator.bases(folder)) {
      Path file;
      try {
        file =
            (locator.roots().contains(base) ? movedRoots.apply(base) : base)
                .resolve(text)
                .normalize();
      } catch (InvalidPathException invalid) {
        return null;
      }
      Path destination = destinations.get(FileIndex.foldCase(file.toString()));
      if (destination != null) {
        return destination;
      }
      if (!vacated.contains(file)
          && (documents.contains(file) || locator.leadsTo(base, text, file))) {
        return file;
      }
    }
    return null;
  }
}
