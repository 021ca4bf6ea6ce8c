package org.orrery.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.orrery.document.Document;
import org.orrery.document.Documents;
import org.orrery.document.History;
import org.orrery.storage.DocumentStore;
import org.orrery.storage.FileFault;
import org.orrery.storage.FileMoves;

/** Brings the disk in line with a project's documents. */
public final class Saver {
  private final Documents documents;
  private final History history;
  private final DocumentStore store;
  private final FileMoves moves;
  private final Map<Path, Document> onDisk = new TreeMap<>();
  private final List<Runnable> listeners = new ArrayList<>();

  Saver(Documents documents, History history, DocumentStore store, FileMoves moves) {
    this.documents = documents;
    this.moves = moves;
    this.history = history;
    this.store = store;
    documents.all().forEach(document -> onDisk.put(document.path(), document));
  }

  /**
   * Reads a file that has appeared on disk into the project. That is no edit, so it has no undo.
   */
  public void takeIn(Path path) {
    if (documents.at(path) == null && Files.isRegularFile(path)) {
      history.finishGesture();
      Document document = store.load(path);
      onDisk.put(path, document);
      documents.takeIn(document);
    }
  }

  /** Runs after each save. */
  public void addListener(Runnable listener) {
    listeners.add(listener);
  }

  /** The documents that a save would write, or delete because their creation was undone. */
  public List<Document> unsaved() {
    return Stream.concat(
            onDisk.values().stream().filter(document -> documents.at(document.path()) == null),
            documents.all().stream().filter(Document::isModified))
        .toList();
  }

  /** For each moved file, from its new place to the old one that a save would give up. */
  public Map<Path, Path> unsavedMoves() {
    return documents.moves();
  }

  /** Why a save would fail halfway, as far as that can be told beforehand. */
  public List<String> obstacles() {
    return Stream.concat(
            unsaved().stream().map(Document::path),
            unsavedMoves().values().stream().map(Path::getParent))
        .filter(path -> Files.exists(path) && !Files.isWritable(path))
        .map(path -> path + " is read-only.")
        .distinct()
        .toList();
  }

  /**
   * Saves every document that can be saved. The others keep their edits.
   *
   * @param overwrite asked about each file that something else has changed since it was read
   * @return a line for each file that was not saved, naming it and the cause
   */
  public List<String> saveAll(Predicate<Document> overwrite) {
    history.finishGesture();
    List<String> failures = moves.secure();
    if (failures.isEmpty()) {
      failures = write(unsaved(), overwrite);
    }
    if (failures.isEmpty()) {
      failures = moves.finish();
    }
    listeners.forEach(Runnable::run);
    return failures;
  }

  /** As {@link #saveAll}, for some of the documents. */
  public List<String> save(List<Document> chosen, Predicate<Document> overwrite) {
    List<String> failures = moves.secure();
    if (failures.isEmpty()) {
      failures = write(chosen, overwrite);
    }
    listeners.forEach(Runnable::run);
    return failures;
  }

  private List<String> write(List<Document> chosen, Predicate<Document> overwrite) {
    List<String> failures = new ArrayList<>();
    for (Document document : chosen) {
      try {
        if (store.changedOutside(document) && !overwrite.test(document)) {
          failures.add(document.fileName() + " was not saved: it has changed on disk.");
        } else if (documents.contains(document)) {
          store.save(document);
          onDisk.put(document.path(), document);
        } else {
          Files.deleteIfExists(document.path());
          document.markUnsaved();
          onDisk.remove(document.path());
        }
      } catch (IOException failure) {
        failures.add(document.fileName() + " was not saved: " + FileFault.cause(failure) + ".");
      }
    }
    return failures;
  }
}
