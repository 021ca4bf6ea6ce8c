package org.orrery.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Documents;

/**
 * Carries a project's moved files out on disk. A move is a copy until the save, which then deletes
 * the original, so the files on disk agree with each other whether or not the edit is ever saved.
 */
public final class FileMoves {
  private final Documents documents;

  /** The copies that are ours to take back, each with its original. */
  private final Map<Path, Path> copies = new HashMap<>();

  private NewFolders folders = new NewFolders();
  private boolean needed;

  public FileMoves(Documents documents) {
    this.documents = documents;
  }

  /** Makes the copies that are due and drops those that were undone. Returns whether any were. */
  public boolean prepare() {
    if (copies.equals(documents.moves())) {
      return false;
    }
    for (Map.Entry<Path, Path> copy : Map.copyOf(copies).entrySet()) {
      if (!copy.getValue().equals(documents.moves().get(copy.getKey()))) {
        drop(copy.getKey(), copy.getValue());
      }
    }
    // A copy that fails now is tried again by the save, which reports it.
    documents.moves().forEach(this::copy);
    return true;
  }

  /**
   * Makes sure of every copy, ahead of saving the documents that name them. Returns the failures.
   */
  public List<String> secure() {
    List<String> failures = new ArrayList<>();
    Map<Path, Path> placeByOriginal = new HashMap<>();
    documents.moves().forEach((place, original) -> placeByOriginal.put(original, place));
    documents
        .moves()
        .forEach(
            (place, original) -> {
              // A place that another move has yet to give up is filled by the save itself.
              Path occupantsCopy = placeByOriginal.get(place);
              if (occupantsCopy == null) {
                Optional.ofNullable(copy(place, original)).ifPresent(failures::add);
              } else if (differs(occupantsCopy)) {
                failures.add(original + " was not moved: " + place + " has changed on disk.");
              }
            });
    return failures;
  }

  /** Keeps the copies even if their moves are never finished, as a saved document may name them. */
  public void keepCopies() {
    needed = !documents.moves().isEmpty();
  }

  /**
   * Adds the rest of each move to a save: its original is deleted, or replaced by the file that
   * moves there. An original that has come to differ from its copy is someone's work, and stays.
   */
  public void addTo(SaveBatch batch) {
    Map<Path, Path> moves = new TreeMap<>(documents.moves());
    moves.forEach(
        (place, original) -> {
          Path successor = moves.get(original);
          if (successor != null || (Files.exists(original) && !differs(place))) {
            batch.replace(original, successor);
          }
        });
  }

  /** Ends the moves, once the save has succeeded. Returns a line for each original that stayed. */
  public List<String> finish() {
    List<String> kept = new ArrayList<>();
    Map<Path, Path> moves = new TreeMap<>(documents.moves());
    moves.forEach(
        (place, original) -> {
          if (!Files.exists(original)) {
            removeEmpty(original, folder -> !place.startsWith(folder));
          } else if (!moves.containsKey(original)) {
            kept.add(
                original
                    + " and "
                    + place
                    + " have come to differ since the move, so both were kept.");
          }
          copies.remove(place);
          documents.markMoved(place);
        });
    needed = false;
    folders = new NewFolders();
    return kept;
  }

  /** Whether the copy at a place and its original no longer hold the same bytes. */
  private boolean differs(Path place) {
    Path original = copies.get(place);
    try {
      return original != null && Files.exists(original) && Files.mismatch(original, place) >= 0;
    } catch (IOException unreadable) {
      return true;
    }
  }

  /** Drops the copies of moves that are never saved, unless a saved document may name them. */
  public void abandon() {
    if (!needed) {
      Map.copyOf(copies).forEach(this::drop);
    }
  }

  /**
   * Deletes the copy that an editor made for a move and did not live to finish or take back, if it
   * is still a mere copy.
   */
  public static void dropStaleCopy(Path place, Path original) {
    BestEffortIo.attempt(
        () -> {
          if (!Files.isSameFile(place, original) && Files.mismatch(place, original) < 0) {
            Files.delete(place);
          }
        });
  }

  private @Nullable String copy(Path place, Path original) {
    if (original.equals(copies.get(place)) && Files.exists(place)) {
      return null;
    }
    try {
      folders.createAbove(place);
      Files.copy(original, place, StandardCopyOption.COPY_ATTRIBUTES);
      copies.put(place, original);
      return null;
    } catch (IOException fault) {
      folders.deleteEmpty();
      return original + " was not moved: " + FileFault.cause(fault) + ".";
    }
  }

  /** A copy that has changed, or whose original has, is someone's work and stays. */
  private void drop(Path copy, Path original) {
    copies.remove(copy);
    dropStaleCopy(copy, original);
    folders.deleteEmpty();
  }

  private static void removeEmpty(Path file, Predicate<Path> allowed) {
    Path folder = file.getParent();
    while (folder != null
        && allowed.test(folder)
        && !Files.isSymbolicLink(folder)
        && folder.toFile().delete()) {
      folder = folder.getParent();
    }
  }
}
