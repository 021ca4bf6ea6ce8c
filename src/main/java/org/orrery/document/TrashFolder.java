package org.orrery.document;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A folder outside the project, for deleted files. Deleting one that is not a document moves it
 * here, and duplicating one moves a copy from here into the project. Both are therefore saved,
 * undone and recovered like any other move. A deleted document's file is copied here by the save.
 */
public final class TrashFolder {
  private final Path folder;

  /** Maps the place of each duplicate in this folder to the file that it is copied from. */
  private final Map<Path, Path> sources = new HashMap<>();

  /** The place in this folder of each document that was deleted. */
  private final Map<Document, Path> deleted = new HashMap<>();

  public TrashFolder(Path folder) {
    this.folder = folder;
  }

  public boolean holds(Path file) {
    return file.startsWith(folder);
  }

  /** The file to copy to a place in this folder before moving it from there, or null. */
  public @Nullable Path sourceOf(Path place) {
    return sources.get(place);
  }

  /** An unused folder for the files of one transaction. It is not created yet. */
  Path newBatch() {
    return folder.resolve(LocalDate.now(ZoneId.systemDefault()) + "-" + UUID.randomUUID());
  }

  void setSource(Path place, Path source) {
    sources.put(place, source);
  }

  /** Where a save must put the file of a deleted document before it removes the file, or null. */
  public @Nullable Path placeOf(Document document) {
    return deleted.get(document);
  }

  void setPlace(Document document, Path place) {
    deleted.put(document, place);
  }
}
