package org.orrery.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Content;
import org.orrery.document.Document;
import org.orrery.document.Documents;
import org.orrery.document.FileOperation;
import org.orrery.document.History;
import org.orrery.document.TrashFolder;
import org.orrery.event.Listeners;
import org.orrery.event.Subscription;
import org.orrery.storage.DocumentStore;
import org.orrery.storage.FileFault;
import org.orrery.storage.FileMoves;
import org.orrery.storage.NewFolders;
import org.orrery.storage.RecoveryFolder;
import org.orrery.storage.Respellings;
import org.orrery.storage.SaveBatch;

/** Saves a project's documents and file moves to disk. */
public final class Saver {
  private final Documents documents;
  private final History history;
  private final DocumentStore store;
  private final FileMoves moves;
  private final RecoveryFolder recoveryFolder;
  private final Map<Path, Document> onDisk = new TreeMap<>();
  private final Listeners<Runnable> listeners = new Listeners<>();
  private final Map<Document, String> blocked = new LinkedHashMap<>();
  private Consumer<String> warn = warning -> {};
  private Observer observer = new Observer() {};
  private @Nullable WholeFolders wholeFolders;
  private BiConsumer<List<Document>, Consumer<String>> afterSave = (saved, warnings) -> {};

  /** Observes the stages of a save. */
  interface Observer {
    default void saving() {}

    /**
     * Called after a file has been written or deleted. Null bytes mean that the file did not or
     * does not exist.
     */
    default void saved(
        Path path, byte @Nullable [] old, Instant oldTime, byte @Nullable [] bytes) {}
  }

  Saver(
      Documents documents,
      History history,
      DocumentStore store,
      FileMoves moves,
      RecoveryFolder recoveryFolder) {
    this.documents = documents;
    this.moves = moves;
    this.history = history;
    this.store = store;
    this.recoveryFolder = recoveryFolder;
    documents.all().forEach(document -> onDisk.put(document.path(), document));
  }

  /**
   * Adds a file that has appeared on disk to the project. This is not an edit, and cannot be
   * undone.
   */
  public void addFromDisk(Path path) {
    addFromDisk(List.of(path));
  }

  void addFromDisk(List<Path> paths) {
    List<Document> found =
        paths.stream()
            .filter(path -> documents.at(path) == null && Files.isRegularFile(path))
            .map(store::load)
            .toList();
    if (!found.isEmpty()) {
      history.finishGesture();
      found.forEach(document -> onDisk.put(document.path(), document));
      documents.addFromDisk(found);
    }
  }

  void setWholeFolders(WholeFolders replacement) {
    wholeFolders = replacement;
  }

  /**
   * What a save may copy to a path from a game's lower layer, before it writes the project's own
   * file there.
   */
  byte @Nullable [] inheritedBytes(Path path) {
    return wholeFolders == null ? null : wholeFolders.original(path);
  }

  /**
   * Sets what runs after documents are written. It is given those, and the receiver of warnings.
   */
  void setAfterSave(BiConsumer<List<Document>, Consumer<String>> action) {
    afterSave = action;
  }

  /** The document that each file on disk was last read into or written from. */
  Map<Path, Document> onDisk() {
    return onDisk;
  }

  /** A new document with the content that a file had when it was last read or written. */
  Document asSaved(Path path) {
    return Document.of(path, Objects.requireNonNullElse(savedBytes(path), new byte[0]));
  }

  /** The bytes of that content. They are the same array until the file is next read or written. */
  byte @Nullable [] savedBytes(Path path) {
    return store.knownBytes(path);
  }

  void setObserver(Observer replacement) {
    observer = replacement;
  }

  /**
   * Adds a listener that runs after each save, and whenever else the set of unsaved documents may
   * have changed.
   */
  public Subscription addListener(Runnable listener) {
    return listeners.add(listener);
  }

  void notifyListeners() {
    listeners.forEach(Runnable::run);
  }

  /** The documents that a save would write, or delete because their creation was undone. */
  public List<Document> unsaved() {
    return Stream.concat(
            onDisk.values().stream().filter(document -> documents.at(document.path()) == null),
            documents.all().stream().filter(Document::isModified))
        .toList();
  }

  /**
   * For each move that is not saved yet, maps the new path to the old path that a save would
   * delete.
   */
  public Map<Path, Path> unsavedMoves() {
    return documents.moves();
  }

  /** Describes a move of a file that is not a document, which may be to or from the trash. */
  public String describeMove(Path from, Path to, Function<Path, String> shown) {
    TrashFolder trash = documents.trash();
    return trash.holds(from)
        ? shown.apply(to)
        : new FileOperation(
                trash.holds(to) ? FileOperation.Kind.DELETE : FileOperation.Kind.MOVE, from, to)
            .describe(shown);
  }

  /** Sets the receiver of warnings about a save's side effects, such as a split hard link. */
  public void onWarning(Consumer<String> listener) {
    warn = listener;
  }

  /** The documents that stopped the last save. */
  public List<Document> blocked() {
    return List.copyOf(blocked.keySet());
  }

  /**
   * Saves every changed document and finishes every move. If any part fails, no file is changed.
   *
   * @param overwrite decides for each file that another program has changed since it was read
   * @return a line for each file that stopped the save, with its name and the cause
   */
  public List<String> saveAll(Predicate<Document> overwrite) {
    history.finishGesture();
    List<String> failures = write(unsaved(), true, overwrite);
    if (failures.isEmpty()) {
      failures = moves.finish();
    }
    notifyListeners();
    return failures;
  }

  /**
   * Like {@link #saveAll}, for only some documents. Moved files stay at both their old and new
   * paths.
   */
  public List<String> save(List<Document> chosen, Predicate<Document> overwrite) {
    List<String> failures = write(chosen, false, overwrite);
    if (failures.isEmpty()) {
      moves.keepCopies();
    }
    notifyListeners();
    return failures;
  }

  /**
   * Asks about overwriting before taking the save lock, so that no other Orrery waits for the
   * user's answer.
   */
  private List<String> write(
      List<Document> chosen, boolean withMoves, Predicate<Document> overwrite) {
    blocked.clear();
    List<String> failures = moves.ensureCopies();
    if (!failures.isEmpty() || (chosen.isEmpty() && documents.moves().isEmpty())) {
      return failures;
    }
    failures = wholeFolders == null ? List.of() : wholeFolders.copyAround(chosen, warn);
    if (!failures.isEmpty()) {
      return failures;
    }
    Map<Document, Optional<byte[]>> expected = new LinkedHashMap<>();
    for (Document document : chosen) {
      try {
        Path path = document.path();
        byte[] known = store.knownBytes(path);
        // The batch compares the content too, just before it replaces the file.
        byte[] onDiskNow = store.seemsUnchanged(path) ? known : DocumentStore.onDisk(path);
        if (document.content() instanceof Content.Unread && documents.contains(document)) {
          blocked.put(document, failure(document, "it was never read"));
        } else if (onDiskNow == null
            || Arrays.equals(onDiskNow, known)
            || overwrite.test(document)) {
          expected.put(document, Optional.ofNullable(onDiskNow));
          if (onDiskNow == null) {
            moves.noteArrival(path);
          } else if (!documents.contains(document)) {
            keepInTrash(document, onDiskNow);
          }
        } else {
          blocked.put(document, failure(document, SaveBatch.CHANGED));
        }
      } catch (IOException fault) {
        blocked.put(document, failure(document, FileFault.cause(fault)));
      }
    }
    observer.saving();
    return blocked.isEmpty() ? write(expected, withMoves) : List.copyOf(blocked.values());
  }

  private void keepInTrash(Document document, byte[] bytes) throws IOException {
    Path place = documents.trash().placeOf(document);
    if (place != null) {
      new NewFolders().createAbove(place);
      Files.write(place, bytes);
    }
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Pending(
      Document document, byte @Nullable [] old, Instant oldTime, byte @Nullable [] bytes) {}

  private List<String> write(Map<Document, Optional<byte[]>> expected, boolean withMoves) {
    Map<Path, Pending> pending = new LinkedHashMap<>();
    List<String> warnings = new ArrayList<>();
    Map<Path, IOException> faults =
        history.runInBackgroundUncancellable(
            "Saving",
            () ->
                recoveryFolder.withExclusiveLock(
                    () -> batch(expected, withMoves, pending).run(warnings::add)));
    warnings.forEach(warn);
    if (faults.isEmpty()) {
      pending.values().forEach(this::markSaved);
      afterSave.accept(List.copyOf(expected.keySet()), warn);
    }
    List<String> failures = new ArrayList<>();
    faults.forEach(
        (path, fault) -> {
          Pending failed = pending.get(path);
          if (failed == null) {
            failures.add(path + " was not moved: " + FileFault.cause(fault) + ".");
          } else {
            store.invalidateStamp(path);
            String line = failure(failed.document(), FileFault.cause(fault));
            blocked.put(failed.document(), line);
            failures.add(line);
          }
        });
    return failures;
  }

  private void markSaved(Pending saved) {
    Path path = saved.document().path();
    store.setKnownBytes(path, saved.bytes());
    store.invalidateStamp(path);
    if (saved.bytes() != null) {
      saved.document().markSaved();
      Document replaced = onDisk.put(path, saved.document());
      if (replaced != null && replaced != saved.document()) {
        // An undo may bring back the document that had this path before.
        replaced.markUnsaved();
        // On Windows the two documents may differ in letter case, and the file has kept the old
        // one.
        Respellings.respell(replaced.path(), path).forEach(warn);
      }
    } else {
      saved.document().markUnsaved();
      onDisk.remove(path);
      store.forget(path);
      moves.removeEmptyFoldersAbove(path);
    }
    observer.saved(path, saved.old(), saved.oldTime(), saved.bytes());
  }

  private SaveBatch batch(
      Map<Document, Optional<byte[]>> expected, boolean withMoves, Map<Path, Pending> pending) {
    SaveBatch batch = new SaveBatch(recoveryFolder);
    expected.forEach(
        (document, old) -> {
          Pending next =
              new Pending(
                  document,
                  old.orElse(null),
                  Instant.ofEpochMilli(document.path().toFile().lastModified()),
                  documents.contains(document) ? document.bytes() : null);
          pending.put(document.path(), next);
          batch.add(document.path(), next.old(), next.bytes());
        });
    if (withMoves) {
      moves.addTo(batch);
    }
    return batch;
  }

  private static String failure(Document document, String cause) {
    return document.fileName() + " was not saved: " + cause + ".";
  }
}
