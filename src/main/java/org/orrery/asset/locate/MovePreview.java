package org.orrery.asset.locate;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Predicts how asset paths will resolve after some files have moved. */
public final class MovePreview {
  private final AssetLocator locator;
  private final Map<Path, Path> moves;
  private final Set<Path> vacated;

  /** The destinations, keyed by their lower-case paths, because Windows ignores case. */
  private final Map<String, Path> destinations = new HashMap<>();

  private final Set<String> newNames = new HashSet<>();

  /**
   * Creates a prediction for a set of moves.
   *
   * @param moves maps each file to its destination
   * @param alreadyMoved the originals of earlier moves, which stay on disk until the next save
   */
  public MovePreview(AssetLocator locator, Map<Path, Path> moves, Collection<Path> alreadyMoved) {
    this.locator = locator;
    this.moves = moves;
    vacated = new HashSet<>(alreadyMoved);
    vacated.addAll(moves.keySet());
    for (Path destination : moves.values()) {
      destinations.put(FileIndex.foldCase(destination.toString()), destination);
      newNames.add(FileIndex.name(destination));
    }
  }

  /** A file's path after the moves. */
  public Path destinationOf(Path file) {
    return moves.getOrDefault(file, file);
  }

  /** Whether a file moves, or a moved file gets the same name and could be found first. */
  public boolean affects(Path file) {
    return moves.containsKey(file) || newNames.contains(FileIndex.name(file));
  }

  /** The file that a path will resolve to exactly from a folder, or null if there will be none. */
  public @Nullable Path locate(Path folder, String written) {
    String text = written.strip().replace('\\', '/');
    for (Path base : AssetSearch.isRemote(text) ? List.<Path>of() : locator.bases(folder)) {
      Path file;
      try {
        file = base.resolve(text).normalize();
      } catch (InvalidPathException invalid) {
        return null;
      }
      Path destination = destinations.get(FileIndex.foldCase(file.toString()));
      if (destination != null) {
        return destination;
      }
      if (!vacated.contains(file) && AssetSearch.resolveExactly(List.of(base), text) != null) {
        return file;
      }
    }
    return null;
  }
}
