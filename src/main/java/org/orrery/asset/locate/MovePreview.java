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

/** Tells where asset paths will lead once some files have moved, before any has. */
public final class MovePreview {
  private final AssetLocator locator;
  private final Map<Path, Path> moves;
  private final Set<Path> vacated;

  /** The new places by their paths in lower case, as Windows would open them in any case. */
  private final Map<String, Path> places = new HashMap<>();

  private final Set<String> newNames = new HashSet<>();

  /**
   * @param moves from each file to its new place
   * @param alreadyMoved the files of earlier moves that stay on disk until the next save
   */
  public MovePreview(AssetLocator locator, Map<Path, Path> moves, Collection<Path> alreadyMoved) {
    this.locator = locator;
    this.moves = moves;
    vacated = new HashSet<>(alreadyMoved);
    vacated.addAll(moves.keySet());
    for (Path place : moves.values()) {
      places.put(FileIndex.folded(place.toString()), place);
      newNames.add(FileIndex.name(place));
    }
  }

  /** Where a file will be. */
  public Path placeOf(Path file) {
    return moves.getOrDefault(file, file);
  }

  /** Whether a file moves, or gets a namesake that a path to it might find first. */
  public boolean concerns(Path file) {
    return moves.containsKey(file) || newNames.contains(FileIndex.name(file));
  }

  /** The file that a path will lead to exactly from a folder, or null if there will be none. */
  public @Nullable Path locate(Path folder, String written) {
    String text = written.strip().replace('\\', '/');
    for (Path base : AssetSearch.isRemote(text) ? List.<Path>of() : locator.bases(folder)) {
      Path file;
      try {
        file = base.resolve(text).normalize();
      } catch (InvalidPathException invalid) {
        return null;
      }
      Path place = places.get(FileIndex.folded(file.toString()));
      if (place != null) {
        return place;
      }
      if (!vacated.contains(file) && AssetSearch.exactly(List.of(base), text) != null) {
        return file;
      }
    }
    return null;
  }
}
