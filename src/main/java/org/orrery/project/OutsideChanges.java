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
import org.orrery.merge.Merge;
import org.orrery.merge.MergeContext;
import org.orrery.model.EntityFile;
import org.orrery.model.ProjectModel;
import org.orrery.storage.DocumentStore;

/**
 * Applies the changes that other programs have made to a project's files. A file without edits is reloaded, and a file with edits is merged. The changes form one undo step, so earlier edits can still be undone.
 */
public final class OutsideChanges {
  private final ProjectModel model;
  private final Documents documents;
  private final History history;
  private final DocumentStore store;
  private final Saver saver;

  /**
 * The documents whose files were deleted. An undo may bring them back.
 */
  private final Map<Path, Document> departed = new HashMap<>();

  /**
 * The last bytes of each deleted file. They are the merge base for remaining edits if the file comes back.
 */
  private final Map<Path, byte[]> lastHeld = new HashMap<>();

  /**
 * Each external change that was applied, and whether the user has undone it.
 */
  private final Map<Intake, Boolean> intakes = new HashMap<>();

  /**
 * The files whose merge was cancelled. They are skipped until a save or another change on disk.
 */
  private final Set<Path> putOff = new HashSet<>();

  /**
 * A document, with the revision that an external change gave it.
 */
  private record Intake(Document document, long revision) {}

  /**
 * The result of applying external changes.
 *
 * @param notes a short message for each file
 *
 * @param clashed the documents that now contain conflicts
 *
 * @param unmerged the documents that were left unchanged because a version does not parse
 *
 * @param cancelled the documents that were left unchanged because their merge was cancelled
 *
 * @param renamed maps each document whose file was renamed to the document of the new file
 */
  public record Outcome(
      List<String> notes,
      List<Document> clashed,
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

  OutsideChanges(
      ProjectModel model, Documents documents, History history, DocumentStore store, Saver saver) {
    this.model = model;
    this.documents = documents;
    this.history = history;
    this.store = store;
    this.saver = saver;
    // New steps have higher revisions, so only a redo returns to the same revision.
    history.addListener(
        () ->
            intakes.replaceAll(
                (intake, undone) ->
                    intake.document().revision() < intake.revision()
                        || (undone && intake.document().revision() != intake.revision())));
    saver.addListener(
        () ->
            intakes
                .entrySet()
                .removeIf(
                    each ->
                        each.getValue() && !saver.unsaved().contains(each.getKey().document())));
  }

  /**
 * The documents in which the user undid another program's change. Saving them would revert that change on disk.
 */
  public List<Document> undone() {
    return saver.unsaved().stream()
        .filter(
            document ->
                intakes.entrySet().stream()
                    .anyMatch(each -> each.getValue() && each.getKey().document() == document))
        .toList();
  }

  private void noteIntake(Document document) {
    intakes.put(new Intake(document, document.revision()), false);
  }

  /**
 * Makes the next {@link #apply} retry the merges that were cancelled.
 */
  public void reconsider() {
    putOff.forEach(store::doubt);
    putOff.clear();
  }

  /**
 * Whether {@link #apply} would do anything.
 */
  public boolean isAnyDifferent(Collection<Path> listed) {
    return !different(listed).isEmpty();
  }

  private Set<Path> different(Collection<Path> listed) {
    Set<Path> paths = new TreeSet<>(listed);
    paths.addAll(saver.onDisk().keySet());
    paths.removeIf(
        path ->
            saver.onDisk().containsKey(path)
                ? !store.isTouched(path) || store.isUnchanged(path)
                : !Files.isRegularFile(path)
                    || (documents.at(path) != null && !store.isTouched(path)));
    return paths;
  }

  /**
 * Compares the project's known files and the listed files with their last read state, and applies the differences.
 */
  public Outcome follow(Collection<Path> listed) {
    Outcome outcome = new Outcome();
    Set<Path> paths = different(listed);
    if (paths.isEmpty()) {
      return outcome;
    }
    history.finishGesture();
    Map<Document, byte @Nullable []> added = new LinkedHashMap<>();
    Map<Document, Reading> changed = new LinkedHashMap<>();
    List<Document> gone = new ArrayList<>();
    for (Path path : paths) {
      Document known =
          Stream.of(documents.at(path), saver.onDisk().get(path), departed.get(path))
              .filter(Objects::nonNull)
              .findFirst()
              .orElse(null);
      if (!Files.isRegularFile(path)) {
        Optional.ofNullable(known).ifPresent(gone::add);
      } else if (known == null) {
        saver.takeIn(path);
        added.put(requireNonNull(documents.at(path)), store.seen(path));
      } else {
        Reading reading = reread(path);
        changed.put(known, reading);
        if (!documents.contains(known) && !saver.onDisk().containsKey(path)) {
          added.put(known, reading.bytes());
        }
      }
    }
    Map<Document, Document> heirs = FileRenameDetector.of(store, gone, added);
    List<Runnable> afterwards = new ArrayList<>();
    Map<Document, Optional<Merged>> merges = merges(changed, outcome);
    outcome.cancelled().forEach(changed::remove);
    history.runUnpaced(
        changed.size() + gone.size() == 1
            ? "Take in the outside change to "
                + (gone.isEmpty() ? changed.keySet().iterator().next() : gone.get(0)).fileName()
            : "Take in outside changes",
        edit -> {
          changed.forEach(
              (document, reading) ->
                  afterwards.addAll(change(edit, document, reading, merges, outcome)));
          gone.forEach(
              document -> depart(edit, document, heirs.get(document), outcome, afterwards));
        });
    afterwards.forEach(Runnable::run);
    added.keySet().stream()
        .filter(each -> !outcome.renamed().containsValue(each))
        .forEach(each -> outcome.notes().add(each.fileName() + " was added"));
    saver.announce();
    return outcome;
  }

  /**
 * A file's previous bytes, current bytes and newly parsed document. The current bytes are null if the file cannot be read.
 */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Reading(byte @Nullable [] base, byte @Nullable [] bytes, Document document) {}

  /**
 * Reads a file again. The store's known bytes stay unchanged until the new content is applied.
 */
  private Reading reread(Path path) {
    byte[] base = store.seen(path);
    Document fresh = store.load(path);
    byte[] bytes = store.seen(path);
    store.see(path, base);
    return new Reading(base != null ? base : lastHeld.get(path), bytes, fresh);
  }

  /**
 * A merge, and its result parsed as a document.
 */
  private record Merged(Merge merge, Document result) {}

  /**
 * Merges each document that has edits, and stops when the user cancels.
 */
  private Map<Document, Optional<Merged>> merges(Map<Document, Reading> changed, Outcome outcome) {
    Map<Document, Optional<Merged>> merges = new HashMap<>();
    List<Document> edited =
        changed.keySet().stream()
            .filter(document -> documents.contains(document) && document.isModified())
            .toList();
    try {
      for (Document document : edited) {
        Reading reading = requireNonNull(changed.get(document));
        merges.put(
            document,
            history.aside(
                "Merging the change on disk to " + document.fileName(),
                () -> merged(document, reading)));
      }
    } catch (Refusal cancelled) {
      outcome.cancelled().addAll(edited.subList(merges.size(), edited.size()));
      outcome.cancelled().forEach(document -> putOff.add(document.path()));
    }
    return merges;
  }

  private Optional<Merged> merged(Document document, Reading reading) {
    return Optional.ofNullable(reading.bytes())
        .map(theirs -> merge(document.path(), reading.base(), document.bytes(), theirs))
        .map(merge -> new Merged(merge, Document.of(document.path(), merge.bytes())));
  }

  /**
 * Applies one changed file. Returns the bookkeeping to run after the undo step is complete.
 */
  private List<Runnable> change(
      Transaction edit,
      Document document,
      Reading reading,
      Map<Document, Optional<Merged>> merges,
      Outcome outcome) {
    boolean edited = merges.containsKey(document);
    byte[] theirs = reading.bytes();
    Document result = reading.document();
    if (edited) {
      Merged merged = requireNonNull(merges.get(document)).orElse(null);
      if (merged == null) {
        outcome.unmerged().add(document);
        return List.of();
      }
      Merge merge = merged.merge();
      result = merged.result();
      edited = !Arrays.equals(merge.bytes(), theirs);
      report(document.fileName() + " was merged with your edits", document, merge, outcome);
    } else if (documents.contains(document) || saver.onDisk().containsKey(document.path())) {
      outcome.notes().add(document.fileName() + " was reloaded");
    }
    edit.replace(document, result);
    return List.of(taken(document, theirs, edited));
  }

  private Runnable taken(Document document, byte @Nullable [] bytes, boolean edited) {
    return () -> {
      store.see(document.path(), bytes);
      saver.onDisk().put(document.path(), document);
      noteIntake(document);
      departed.remove(document.path());
      lastHeld.remove(document.path());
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
      outcome.clashed().add(document);
    }
  }

  /**
 * Merges three versions. Returns null if a version does not parse.
 */
  @Nullable Merge merge(Path path, byte @Nullable [] base, byte[] ours, byte[] theirs) {
    EntityFile file = model.file(path);
    try {
      // An empty file is probably still being written, and must not be merged as a deletion of everything.
      return theirs.length == 0
          ? null
          : Merge.of(
              MergeContext.of(model, Formats::of),
              new MergeValidator(),
              path,
              file != null ? file.format() : Formats.of(Document.of(path, ours)),
              base == null ? new byte[0] : base,
              ours,
              theirs);
    } catch (Merge.Unreadable | Refusal unreadable) {
      return null;
    }
  }

  /**
 * Handles a deleted or renamed file. Edits move to the renamed file if they can be merged. Otherwise a document with edits stays in the project as an unsaved file.
 */
  private void depart(
      Transaction edit,
      Document document,
      @Nullable Document heir,
      Outcome outcome,
      List<Runnable> afterwards) {
    Path path = document.path();
    byte[] base = store.seen(path);
    boolean edited = documents.contains(document) && document.isModified();
    Merge merge = edited && heir != null ? merge(path, base, document.bytes(), heir.bytes()) : null;
    if (heir != null && merge != null) {
      edit.replace(heir, Document.of(heir.path(), merge.bytes()));
      afterwards.add(heir::markUnsaved);
      report(
          document.fileName() + " is now " + model.relative(heir.path()) + ", with your edits",
          heir,
          merge,
          outcome);
    } else if (edited) {
      outcome.notes().add(document.fileName() + " was deleted, and stays here with your edits");
    } else {
      outcome
          .notes()
          .add(
              document.fileName()
                  + (heir == null ? " was deleted" : " is now " + model.relative(heir.path())));
    }
    if (!edited || merge != null) {
      Optional.ofNullable(heir).ifPresent(other -> outcome.renamed().put(document, other));
      if (documents.contains(document)) {
        edit.delete(document);
        afterwards.add(() -> noteIntake(document));
      }
      departed.put(path, document);
    }
    afterwards.add(
        () -> {
          Optional.ofNullable(base).ifPresent(bytes -> lastHeld.put(path, bytes));
          store.forget(path);
          store.doubt(path);
          saver.onDisk().remove(path);
          document.markUnsaved();
        });
  }

  /**
 * Replaces a document's edits with the file's current content. Undo restores the edits.
 */
  public void reload(Document document) {
    Document fresh = store.load(document.path());
    byte[] bytes = store.seen(document.path());
    history.runUnpaced("Reload " + document.fileName(), edit -> edit.replace(document, fresh));
    taken(document, bytes, false).run();
    saver.announce();
  }
}
