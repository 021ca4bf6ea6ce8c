package org.orrery.project;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.check.MergeValidator;
import org.orrery.document.Document;
import org.orrery.document.Documents;
import org.orrery.document.History;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.format.Formats;
import org.orrery.merge.ExcerptMerge;
import org.orrery.merge.LinePatch;
import org.orrery.merge.Merge;
import org.orrery.merge.MergeContext;
import org.orrery.model.EntityFile;
import org.orrery.model.ProjectModel;
import org.orrery.storage.DocumentStore;

/**
 * Applies the changes that other programs have made to a project's files. A file without edits is
 * reloaded, and a file with edits is merged. The changes form one undo step, so earlier edits can
 * still be undone.
 */
public final class ExternalChanges {
  /** A file with fewer bytes is merged whole in a moment. */
  private static final int LONG_FILE = 1 << 20;

  private final ProjectModel model;
  private final Documents documents;
  private final History history;
  private final DocumentStore store;
  private final Saver saver;

  /** The documents whose files were deleted. An undo may bring them back. */
  private final Map<Path, Document> deleted = new HashMap<>();

  /**
   * The last bytes of each deleted file. They are the merge base for remaining edits if the file
   * comes back.
   */
  private final Map<Path, byte[]> lastBytesOfDeleted = new HashMap<>();

  /** Each external change that was applied, and whether the user has undone it. */
  private final Map<AppliedChange, Boolean> appliedChanges = new HashMap<>();

  /**
   * The files whose merge was cancelled. They are skipped until a save or another change on disk.
   */
  private final Set<Path> postponed = new HashSet<>();

  /** A document, with the revision that an external change gave it. */
  private record AppliedChange(Document document, long revision) {}

  /**
   * The result of applying external changes.
   *
   * @param notes a short message for each file
   * @param conflicted the documents that now contain conflicts
   * @param unmerged the documents that were left unchanged because a version does not parse
   * @param cancelled the documents that were left unchanged because their merge was cancelled
   * @param renamed maps each document whose file was renamed to the document of the new file
   */
  public record Outcome(
      List<String> notes,
      List<Document> conflicted,
      List<Document> unmerged,
      List<Document> cancelled,
      Map<Document, Document> renamed) {
    Outcome() {
      this(
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>(),
          new LinkedHashMap<>());
    }
  }

  ExternalChanges(
      ProjectModel model, Documents documents, History history, DocumentStore store, Saver saver) {
    this.model = model;
    this.documents = documents;
    this.history = history;
    this.store = store;
    this.saver = saver;
    // New steps have higher revisions, so only a redo returns to the same revision.
    history.addListener(
        () ->
            appliedChanges.replaceAll(
                (applied, undone) ->
                    applied.document().revision() < applied.revision()
                        || (undone && applied.document().revision() != applied.revision())));
    saver.addListener(
        () ->
            appliedChanges
                .entrySet()
                .removeIf(
                    each ->
                        each.getValue() && !saver.unsaved().contains(each.getKey().document())));
  }

  /**
   * The documents in which the user undid another program's change. Saving them would revert that
   * change on disk.
   */
  public List<Document> undone() {
    return saver.unsaved().stream()
        .filter(
            document ->
                appliedChanges.entrySet().stream()
                    .anyMatch(each -> each.getValue() && each.getKey().document() == document))
        .toList();
  }

  private void recordApplied(Document document) {
    appliedChanges.put(new AppliedChange(document, document.revision()), false);
  }

  /** Makes the next {@link #apply} retry the merges that were cancelled. */
  public void retryCancelledMerges() {
    postponed.forEach(store::invalidateStamp);
    postponed.clear();
  }

  /** Whether {@link #apply} would do anything. */
  public boolean isAnyDifferent(Collection<Path> listed) {
    return !different(listed).isEmpty();
  }

  private Set<Path> different(Collection<Path> listed) {
    Set<Path> paths = new TreeSet<>(listed);
    paths.addAll(saver.onDisk().keySet());
    paths.removeIf(path -> !isDifferent(path));
    return paths;
  }

  /** Whether one file differs from its last read state. */
  public boolean isDifferent(Path path) {
    return saver.onDisk().containsKey(path)
        ? store.mayHaveChanged(path) && !store.isUnchanged(path)
        : Files.isRegularFile(path) && (documents.at(path) == null || store.mayHaveChanged(path));
  }

  /**
   * Compares the project's known files and the listed files with their last read state, and applies
   * the differences.
   */
  public Outcome apply(Collection<Path> listed) {
    Outcome outcome = new Outcome();
    Set<Path> paths = different(listed);
    if (paths.isEmpty()) {
      return outcome;
    }
    history.finishGesture();
    Map<Document, byte @Nullable []> added = new LinkedHashMap<>();
    Map<Document, DiskVersion> changed = new LinkedHashMap<>();
    List<Document> gone = new ArrayList<>();
    for (Path path : paths) {
      Document known =
          Stream.of(documents.at(path), saver.onDisk().get(path), deleted.get(path))
              .filter(Objects::nonNull)
              .findFirst()
              .orElse(null);
      if (!Files.isRegularFile(path)) {
        Optional.ofNullable(known).ifPresent(gone::add);
      } else if (known == null) {
        saver.addFromDisk(path);
        added.put(requireNonNull(documents.at(path)), store.knownBytes(path));
      } else {
        DiskVersion version = reread(path);
        changed.put(known, version);
        if (!documents.contains(known) && !saver.onDisk().containsKey(path)) {
          added.put(known, version.bytes());
        }
      }
    }
    Map<Document, Document> renames = FileRenameDetector.of(store, gone, added);
    List<Runnable> afterwards = new ArrayList<>();
    Map<Document, Optional<Merged>> merges = merges(changed, outcome);
    outcome.cancelled().forEach(changed::remove);
    history.runUninterruptibly(
        changed.size() + gone.size() == 1
            ? "Take in the outside change to "
                + (gone.isEmpty() ? changed.keySet().iterator().next() : gone.get(0)).fileName()
            : "Take in outside changes",
        edit -> {
          changed.forEach(
              (document, version) ->
                  afterwards.addAll(applyChange(edit, document, version, merges, outcome)));
          gone.forEach(
              document ->
                  applyDeletion(edit, document, renames.get(document), outcome, afterwards));
        });
    afterwards.forEach(Runnable::run);
    added.keySet().stream()
        .filter(each -> !outcome.renamed().containsValue(each))
        .forEach(each -> outcome.notes().add(each.fileName() + " was added"));
    saver.notifyListeners();
    return outcome;
  }

  /**
   * A file's previous bytes, current bytes, and a parser of the latter. The current bytes are null
   * if the file cannot be read.
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record DiskVersion(
      byte @Nullable [] base, byte @Nullable [] bytes, Supplier<Document> document) {}

  /**
   * Reads a file again. The store's known bytes stay unchanged until the new content is applied.
   */
  private DiskVersion reread(Path path) {
    byte[] base = store.knownBytes(path);
    Supplier<Document> fresh = store.read(path);
    byte[] bytes = store.knownBytes(path);
    store.setKnownBytes(path, base);
    return new DiskVersion(base != null ? base : lastBytesOfDeleted.get(path), bytes, fresh);
  }

  /** A merge, and the edit that gives the document its result. */
  private record Merged(Merge merge, Consumer<Transaction> edit) {}

  /** Merges each document that has edits, and stops when the user cancels. */
  private Map<Document, Optional<Merged>> merges(
      Map<Document, DiskVersion> changed, Outcome outcome) {
    Map<Document, Optional<Merged>> merges = new HashMap<>();
    List<Document> edited =
        changed.keySet().stream()
            .filter(document -> documents.contains(document) && document.isModified())
            .toList();
    try {
      for (Document document : edited) {
        DiskVersion version = requireNonNull(changed.get(document));
        merges.put(
            document,
            history.runInBackground(
                "Merging the change on disk to " + document.fileName(),
                () -> merged(document, version)));
      }
    } catch (Refusal cancelled) {
      outcome.cancelled().addAll(edited.subList(merges.size(), edited.size()));
      outcome.cancelled().forEach(document -> postponed.add(document.path()));
    }
    return merges;
  }

  private Optional<Merged> merged(Document document, DiskVersion version) {
    return Optional.ofNullable(version.bytes())
        .map(theirs -> merge(document, version.base(), theirs))
        .map(
            merge ->
                new Merged(
                    merge,
                    replacement(
                        document,
                        merge.bytes(),
                        () -> Document.of(document.path(), merge.bytes()))));
  }

  /** The edit that gives a document some bytes, which the supplier parses whole. */
  private Consumer<Transaction> replacement(
      Document document, byte @Nullable [] bytes, Supplier<Document> parser) {
    LinePatch patch =
        bytes != null && bytes.length >= LONG_FILE && documents.contains(document)
            ? LinePatch.of(document, bytes)
            : null;
    if (patch != null) {
      return patch::apply;
    }
    Document parsed = parser.get();
    return edit -> edit.replace(document, parsed);
  }

  private @Nullable Merge merge(Document document, byte @Nullable [] base, byte[] theirs) {
    EntityFile file = model.file(document);
    Merge quick =
        file == null || base == null || theirs.length < LONG_FILE
            ? null
            : ExcerptMerge.of(
                MergeContext.of(model, Formats::of), new MergeValidator(), file, base, theirs);
    return quick != null ? quick : merge(document.path(), base, document.bytes(), theirs);
  }

  /** Applies one changed file. Returns the bookkeeping to run after the undo step is complete. */
  private List<Runnable> applyChange(
      Transaction edit,
      Document document,
      DiskVersion version,
      Map<Document, Optional<Merged>> merges,
      Outcome outcome) {
    boolean edited = merges.containsKey(document);
    byte[] theirs = version.bytes();
    if (edited) {
      Merged merged = requireNonNull(merges.get(document)).orElse(null);
      if (merged == null) {
        outcome.unmerged().add(document);
        return List.of();
      }
      Merge merge = merged.merge();
      merged.edit().accept(edit);
      edited = !Arrays.equals(merge.bytes(), theirs);
      report(document.fileName() + " was merged with your edits", document, merge, outcome);
    } else {
      if (documents.contains(document) || saver.onDisk().containsKey(document.path())) {
        outcome.notes().add(document.fileName() + " was reloaded");
      }
      replacement(document, theirs, version.document()).accept(edit);
    }
    return List.of(markApplied(document, theirs, edited));
  }

  private Runnable markApplied(Document document, byte @Nullable [] bytes, boolean edited) {
    return () -> {
      store.setKnownBytes(document.path(), bytes);
      saver.onDisk().put(document.path(), document);
      recordApplied(document);
      deleted.remove(document.path());
      lastBytesOfDeleted.remove(document.path());
      if (edited) {
        document.markUnsaved();
      } else {
        document.markSaved();
      }
    };
  }

  static void report(String done, Document document, Merge merge, Outcome outcome) {
    outcome
        .notes()
        .add(
            done
                + merge.notes().stream()
                    .limit(3)
                    .map(note -> ". " + note.substring(0, note.length() - 1))
                    .collect(Collectors.joining()));
    if (!merge.conflicts().isEmpty()) {
      outcome.conflicted().add(document);
    }
  }

  /** Merges three versions. Returns null if a version does not parse. */
  @Nullable Merge merge(Path path, byte @Nullable [] base, byte[] ours, byte[] theirs) {
    EntityFile file = model.file(path);
    try {
      // An empty file is probably still being written, and must not be merged as a deletion of
      // everything.
      return theirs.length == 0
          ? null
          : Merge.of(
              MergeContext.of(model, Formats::of),
              new MergeValidator(),
              path,
              file != null ? file.format().standalone() : Formats.of(Document.of(path, ours)),
              base == null ? new byte[0] : base,
              ours,
              theirs);
    } catch (Merge.Unreadable | Refusal unreadable) {
      return null;
    }
  }

  /**
   * Handles a deleted or renamed file. Edits move to the renamed file if they can be merged.
   * Otherwise a document with edits stays in the project as an unsaved file.
   */
  private void applyDeletion(
      Transaction edit,
      Document document,
      @Nullable Document renamedTo,
      Outcome outcome,
      List<Runnable> afterwards) {
    Path path = document.path();
    byte[] base = store.knownBytes(path);
    boolean edited = documents.contains(document) && document.isModified();
    Merge merge =
        edited && renamedTo != null ? merge(path, base, document.bytes(), renamedTo.bytes()) : null;
    if (renamedTo != null && merge != null) {
      edit.replace(renamedTo, Document.of(renamedTo.path(), merge.bytes()));
      afterwards.add(renamedTo::markUnsaved);
      report(
          document.fileName() + " is now " + model.relative(renamedTo.path()) + ", with your edits",
          renamedTo,
          merge,
          outcome);
    } else if (edited) {
      outcome.notes().add(document.fileName() + " was deleted, and stays here with your edits");
    } else {
      outcome
          .notes()
          .add(
              document.fileName()
                  + (renamedTo == null
                      ? " was deleted"
                      : " is now " + model.relative(renamedTo.path())));
    }
    if (!edited || merge != null) {
      Optional.ofNullable(renamedTo).ifPresent(other -> outcome.renamed().put(document, other));
      if (documents.contains(document)) {
        edit.delete(document);
        afterwards.add(() -> recordApplied(document));
      }
      deleted.put(path, document);
    }
    afterwards.add(
        () -> {
          Optional.ofNullable(base).ifPresent(bytes -> lastBytesOfDeleted.put(path, bytes));
          store.forget(path);
          store.invalidateStamp(path);
          saver.onDisk().remove(path);
          document.markUnsaved();
        });
  }

  /** Replaces a document's edits with the file's current content. Undo restores the edits. */
  public void reload(Document document) {
    Document fresh = store.load(document.path());
    byte[] bytes = store.knownBytes(document.path());
    history.runUninterruptibly(
        "Reload " + document.fileName(), edit -> edit.replace(document, fresh));
    markApplied(document, bytes, false).run();
    saver.notifyListeners();
  }
}
