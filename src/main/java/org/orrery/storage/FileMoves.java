package org.orrery.storage;

import static java.util.Objects.requireNonNull;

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
import java.util.stream.Stream;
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

  private final Set<Path> madeFolders = new HashSet<>();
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
    needed |= !documents.moves().isEmpty();
    return documents.moves().entrySet().stream()
        .filter(move -> !documents.moves().containsValue(move.getKey()))
        .flatMap(move -> Stream.ofNullable(copy(move.getKey(), move.getValue())))
        .toList();
  }

  /** Deletes the originals, once the documents are saved. Returns the failures. */
  public List<String> finish() {
    List<String> failures = new ArrayList<>();
    int before;
    do {
      // One move may wait for the place that another gives up.
      before = documents.moves().size();
      failures.clear();
      Map.copyOf(documents.moves())
          .forEach(
              (place, original) ->
                  Optional.ofNullable(finish(place, original)).ifPresent(failures::add));
    } while (!documents.moves().isEmpty() && documents.moves().size() < before);
    needed = !documents.moves().isEmpty();
    return failures;
  }

  private @Nullable String finish(Path place, Path original) {
    String failure = copy(place, original);
    if (failure != null) {
      return failure;
    }
    try {
      boolean differ = Files.exists(original) && Files.mismatch(original, place) >= 0;
      if (!differ) {
        Files.deleteIfExists(original);
        removeEmpty(original, folder -> !place.startsWith(folder));
      }
      copies.remove(place);
      documents.markMoved(place);
      return differ
          ? original + " and " + place + " have come to differ since the move, so both were kept."
          : null;
    } catch (IOException fault) {
      return original + " was copied, but not removed: " + FileFault.cause(fault) + ".";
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
    Quietly.attempt(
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
      for (Path folder = place.getParent();
          folder != null && !Files.exists(folder);
          folder = folder.getParent()) {
        madeFolders.add(folder);
      }
      Files.createDirectories(requireNonNull(place.getParent()));
      Files.copy(original, place, StandardCopyOption.COPY_ATTRIBUTES);
      copies.put(place, original);
      return null;
    } catch (IOException fault) {
      return original + " was not moved: " + FileFault.cause(fault) + ".";
    }
  }

  /** A copy that has changed, or whose original has, is someone's work and stays. */
  private void drop(Path copy, Path original) {
    copies.remove(copy);
    try {
      if (Files.mismatch(copy, original) < 0) {
        Files.delete(copy);
        removeEmpty(copy, madeFolders::contains);
      }
    } catch (IOException leftBehind) {
      madeFolders.removeIf(copy::startsWith);
    }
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
