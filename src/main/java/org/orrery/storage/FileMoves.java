package org.orrery.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Documents;
import org.orrery.document.LetterCase;

/**
 * Carries out a project's file moves on disk. A move first makes a copy, and the save then deletes
 * the original. Paths in the files on disk therefore stay valid whether or not the edit is saved. A
 * change of letter case needs no copy on a disk that ignores case, and is left to {@link
 * Respellings}.
 */
public final class FileMoves {
  private final Documents documents;
  private final Predicate<Path> removable;

  /** The folders that were empty before a file went into them, which an undo must leave. */
  private final Set<Path> emptyBefore = new HashSet<>();

  /** Maps each copy that this class made, and may therefore delete, to its original. */
  private final Map<Path, Path> copies = new HashMap<>();

  private final Respellings respellings = new Respellings();
  private Map<Path, Path> prepared = Map.of();
  private NewFolders folders = new NewFolders();
  private boolean copiesReferenced;

  /** The predicate says whether a folder may be deleted once its last file has left. */
  public FileMoves(Documents documents, Predicate<Path> removable) {
    this.removable = removable;
    this.documents = documents;
  }

  /**
   * Copies the files of new moves, and deletes the copies of undone moves. Returns whether the
   * moves had changed.
   */
  public boolean prepare() {
    if (LetterCase.spelledAlike(prepared, documents.moves())) {
      return false;
    }
    prepared = Map.copyOf(documents.moves());
    Set<String> destinations =
        prepared.keySet().stream().map(Path::toString).collect(Collectors.toSet());
    Map.copyOf(copies)
        .forEach(
            (copy, original) -> {
              if (!destinations.contains(copy.toString()) || !original.equals(prepared.get(copy))) {
                drop(copy, original);
              }
            });
    // If a rename or a copy fails now, the save tries again and reports the failure.
    respellings.follow(prepared);
    documents.copiedMoves().forEach(this::copy);
    return true;
  }

  /**
   * Ensures that every copy exists before the documents that refer to the copies are saved. Returns
   * the failures.
   */
  public List<String> ensureCopies() {
    List<String> failures = respellings.follow(documents.moves());
    Map<Path, Path> moves = documents.copiedMoves();
    Map<Path, Path> destinationByOriginal = new HashMap<>();
    moves.forEach((destination, original) -> destinationByOriginal.put(original, destination));
    moves.forEach(
        (destination, original) -> {
          // If the destination is still occupied by another move's original, the save itself
          // fills it.
          Path occupantsCopy = destinationByOriginal.get(destination);
          if (occupantsCopy == null) {
            Optional.ofNullable(copy(destination, original)).ifPresent(failures::add);
          } else if (differs(occupantsCopy)) {
            failures.add(original + " was not moved: " + destination + " has changed on disk.");
          }
        });
    return failures;
  }

  /**
   * Keeps the copies even if their moves are never finished, because a saved document may refer to
   * them.
   */
  public void keepCopies() {
    copiesReferenced = !documents.moves().isEmpty();
  }

  /**
   * Adds the second half of each move to a save: the original is deleted, or replaced by the file
   * that moves to its path. An original that now differs from its copy has been edited, and is
   * kept.
   */
  public void addTo(SaveBatch batch) {
    Map<Path, Path> moves = documents.copiedMoves();
    moves.forEach(
        (destination, original) -> {
          Path successor = moves.get(original);
          if (successor != null || (Files.exists(original) && !differs(destination))) {
            batch.replace(original, successor);
          }
        });
  }

  /**
   * Completes the moves after a successful save. Returns a message for each original that was kept.
   */
  public List<String> finish() {
    List<String> kept = new ArrayList<>();
    Map<Path, Path> moves = documents.copiedMoves();
    moves.forEach(
        (destination, original) -> {
          if (!Files.exists(original)) {
            removeEmptyFoldersAbove(original);
          } else if (!moves.containsKey(original)) {
            kept.add(
                original
                    + " and "
                    + destination
                    + " have come to differ since the move, so both were kept.");
          }
        });
    List.copyOf(documents.moves().keySet()).forEach(documents::markMoved);
    prepared = Map.of();
    copies.clear();
    respellings.keep();
    copiesReferenced = false;
    folders = new NewFolders();
    return kept;
  }

  /** Whether the copy at a place and its original no longer hold the same bytes. */
  private boolean differs(Path destination) {
    Path original = copies.get(destination);
    try {
      return original != null
          && Files.exists(original)
          && Files.mismatch(original, destination) >= 0;
    } catch (IOException unreadable) {
      return true;
    }
  }

  /** Deletes the copies of unsaved moves, unless a saved document may refer to them. */
  public void abandon() {
    if (!copiesReferenced) {
      Map.copyOf(copies).forEach(this::drop);
      respellings.follow(Map.of());
    }
  }

  /** Takes back what was done on disk for the unsaved moves of an editor that crashed. */
  public static void takeBack(Map<Path, Path> moves) {
    Map<Path, Path> reversed = new HashMap<>();
    moves.forEach(
        (destination, original) -> {
          dropStaleCopy(destination, original);
          reversed.put(original, destination);
        });
    new Respellings().follow(reversed);
  }

  /**
   * Deletes a copy that was made for an unfinished move, provided that the copy still equals the
   * original.
   */
  private static void dropStaleCopy(Path destination, Path original) {
    BestEffortIo.attempt(
        () -> {
          if (!LetterCase.isRespelling(original, destination)
              && !Files.isSameFile(destination, original)
              && Files.mismatch(destination, original) < 0) {
            RetryingFiles.delete(destination);
          }
        });
  }

  private @Nullable String copy(Path destination, Path original) {
    if (original.equals(copies.get(destination)) && Files.exists(destination)) {
      return null;
    }
    try {
      Path source = documents.trash().sourceOf(original);
      if (source != null && Files.notExists(original)) {
        folders.createAbove(original);
        Files.copy(source, original);
      }
      noteArrival(destination);
      folders.createAbove(destination);
      Files.copy(original, destination, StandardCopyOption.COPY_ATTRIBUTES);
      copies.put(destination, original);
      return null;
    } catch (IOException fault) {
      folders.deleteEmpty();
      return original + " was not moved: " + FileFault.cause(fault) + ".";
    }
  }

  /** Deletes the copy of an undone move, unless the copy or its original has been edited since. */
  private void drop(Path copy, Path original) {
    copies.remove(copy);
    dropStaleCopy(copy, original);
    folders.deleteEmpty();
  }

  /** Call this before a new file and its missing folders are made. */
  public void noteArrival(Path file) {
    Path folder = file.getParent();
    while (folder != null && Files.notExists(folder)) {
      folder = folder.getParent();
    }
    if (folder != null
        && !documents.trash().holds(folder)
        && !folders.contains(folder)
        && BestEffortIo.list(folder).isEmpty()) {
      emptyBefore.add(folder);
    }
  }

  /** Deletes the folders that a file has left empty, as far as they are removable. */
  public void removeEmptyFoldersAbove(Path file) {
    Path folder = file.getParent();
    while (folder != null
        && (documents.trash().holds(folder) || removable.test(folder))
        && !emptyBefore.contains(folder)
        && !Files.isSymbolicLink(folder)
        && folder.toFile().delete()) {
      folder = folder.getParent();
    }
  }
}
