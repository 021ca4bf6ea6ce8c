package org.orrery.document;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.orrery.event.Listeners;
import org.orrery.event.Subscription;

/** The documents of one project, and their listeners. Confined to one thread. */
public final class Documents {
  /** Receives changes. A listener must not edit. */
  public interface Listener {
    /** Receives a batch of changes. More batches of the same transaction may follow. */
    void changed(List<Change> batch);

    /** Called when the transaction, undo or redo is complete. */
    void settled();
  }

  private final Map<Path, Document> byPath = new TreeMap<>();
  private final Listeners<Listener> listeners = new Listeners<>();
  private final List<Change> pending = new ArrayList<>();
  private final Map<Path, Path> moves = new TreeMap<>();
  private final Set<Path> removed = new HashSet<>();
  private @Nullable TrashFolder trash;
  private boolean notifying;
  private long editCount;
  private @Nullable Resolver resolver;

  public Documents(Collection<Document> loaded) {
    loaded.forEach(document -> byPath.put(document.path(), document));
  }

  /** Every document, ordered by path. */
  public Collection<Document> all() {
    return Collections.unmodifiableCollection(byPath.values());
  }

  public @Nullable Document at(Path path) {
    return byPath.get(path);
  }

  public boolean contains(Document document) {
    return byPath.get(document.path()) == document;
  }

  public Subscription addListener(Listener listener) {
    return listeners.add(listener);
  }

  /** Sets the resolver, and lets it make its first results before there is any listener. */
  public void setResolver(Resolver first) {
    resolver = first;
    first.refresh();
    pending.clear();
  }

  @Nullable Resolver resolver() {
    return resolver;
  }

  /** A transaction for a {@link Resolver} to update results with. It records nothing. */
  public Transaction unrecorded() {
    return new Transaction(this, () -> {}, false);
  }

  /** Adds documents that were found on disk. This cannot be undone. */
  public void addFromDisk(List<Document> found) {
    found.forEach(document -> apply(new Edit.SetPresent(document, true)));
    settle();
  }

  /** Removes a document without recording an undo step. */
  public void removeWithoutUndo(Document document) {
    apply(new Edit.SetPresent(document, false));
    settle();
  }

  /** Maps each moved file's path in the project to the path that the file still has on disk. */
  public Map<Path, Path> moves() {
    return Collections.unmodifiableMap(moves);
  }

  /**
   * The moves that make a second file. A change of letter case makes none on a disk that ignores
   * case.
   */
  public Map<Path, Path> copiedMoves() {
    Map<Path, Path> copied = new TreeMap<>(moves);
    copied.entrySet().removeIf(move -> LetterCase.isRespelling(move.getValue(), move.getKey()));
    return copied;
  }

  /** The paths whose documents have left the project. Their files stay on disk until a save. */
  Set<Path> removed() {
    return removed;
  }

  public void setTrash(TrashFolder replacement) {
    trash = replacement;
  }

  /** Only the documents of a project that was opened from disk have a trash folder. */
  public TrashFolder trash() {
    return requireNonNull(trash);
  }

  /** Records that a move has been carried out on disk. */
  public void markMoved(Path place) {
    moves.remove(place);
  }

  void move(Path from, Path to) {
    Path onDisk = requireNonNullElse(moves.remove(from), from);
    if (!LetterCase.spelledAlike(onDisk, to)) {
      moves.put(to, onDisk);
    }
  }

  void setPresent(Document document, boolean present) {
    if (present) {
      byPath.put(document.path(), document);
      removed.remove(document.path());
    } else {
      byPath.remove(document.path());
      removed.add(document.path());
    }
  }

  Edit apply(Edit edit) {
    if (notifying) {
      throw new IllegalStateException("A listener may not edit while it hears of an edit");
    }
    editCount++;
    // Another thread may be encoding the document, which records where its elements are.
    synchronized (requireNonNullElse(edit.document(), this)) {
      return edit.apply(this, this::report);
    }
  }

  /** Grows with every primitive edit, also those of an undo. */
  public long editCount() {
    return editCount;
  }

  private void report(Change change) {
    pending.add(change);
    if (resolver != null) {
      resolver.changed(change);
    }
  }

  void refreshResults() {
    if (resolver != null) {
      resolver.refresh();
    }
  }

  void flush() {
    if (!pending.isEmpty()) {
      List<Change> batch = List.copyOf(pending);
      pending.clear();
      notifyListeners(listener -> listener.changed(batch));
    }
  }

  void settle() {
    refreshResults();
    flush();
    notifyListeners(Listener::settled);
  }

  private void notifyListeners(Consumer<Listener> notification) {
    notifying = true;
    try {
      listeners.forEach(notification);
    } finally {
      notifying = false;
    }
  }
}
