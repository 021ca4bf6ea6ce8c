package org.orrery.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.Documents;
import org.orrery.document.History;
import org.orrery.document.Transaction;
import org.orrery.event.Subscription;
import org.orrery.merge.Merge;
import org.orrery.storage.DocumentStore;
import org.orrery.storage.FileFault;
import org.orrery.storage.FileMoves;
import org.orrery.storage.Journal;
import org.orrery.storage.JournalFile;
import org.orrery.storage.JournalLog;
import org.orrery.storage.RecoveryFolder;
import org.orrery.storage.SavedVersions;
import org.orrery.storage.TypedText;
import org.orrery.storage.TypedTextLog;

/**
 * Protects the work in an open project: journals unsaved edits, keeps saved versions, and recovers
 * edits after a crash.
 */
public final class RecoveryService implements AutoCloseable {
  /** How soon after an edit {@link #flushJournal} should be called. */
  public static final int PERIOD_MILLIS = 700;

  private final RecoveryFolder recoveryFolder;
  private final Documents documents;
  private final History history;
  private final DocumentStore store;
  private final Saver saver;
  private final ExternalChanges externalChanges;
  private final Journal journal;
  private final SavedVersions versions;
  private final TypedTextLog typedLog;
  private final Consumer<String> warn;
  private final List<Subscription> subscriptions;
  private final ExecutorService journalling = thread("orrery-journal");
  private final ExecutorService archiving = thread("orrery-versions");
  private List<TypedText> typed = List.of();

  /** The text that was being typed in an editor that crashed. */
  public record CrashedTyping(TypedTextLog log, List<TypedText> texts) {}

  /** The unsaved edits of an editor that crashed. */
  public record CrashedSession(
      JournalLog log, List<JournalFile.Unsaved> files, Map<Path, Path> moves) {}

  /**
   * The {@code warn} callback receives, on any thread, messages about data that could not be kept.
   */
  RecoveryService(
      RecoveryFolder recoveryFolder,
      Documents documents,
      History history,
      DocumentStore store,
      Saver saver,
      ExternalChanges externalChanges,
      Consumer<String> warn) {
    this.recoveryFolder = recoveryFolder;
    this.documents = documents;
    this.history = history;
    this.store = store;
    this.saver = saver;
    this.externalChanges = externalChanges;
    this.warn = warn;
    versions = new SavedVersions(recoveryFolder);
    typedLog = new TypedTextLog(recoveryFolder);
    archiving.execute(recoveryFolder::pruneTrash);
    journal =
        new Journal(
            recoveryFolder,
            documents,
            store,
            saver::unsaved,
            journalling,
            failure ->
                warn.accept(
                    "Unsaved edits would not survive a crash, as "
                        + recoveryFolder.folder()
                        + " cannot be written: "
                        + FileFault.cause(failure)
                        + "."));
    subscriptions = List.of(documents.addListener(journal), saver.addListener(this::flushJournal));
    saver.setObserver(
        new Saver.Observer() {
          /**
           * Flushes first, because after a crash a journal older than the saved file would offer to
           * revert the save.
           */
          @Override
          public void saving() {
            flushJournalAndWait();
          }

          @Override
          public void saved(
              Path path, byte @Nullable [] old, Instant oldTime, byte @Nullable [] bytes) {
            keep(path, old, oldTime);
            keep(path, bytes, Instant.now());
          }
        });
  }

  private static ExecutorService thread(String name) {
    return Executors.newSingleThreadExecutor(
        work -> {
          Thread thread = new Thread(work, name);
          thread.setDaemon(true);
          return thread;
        });
  }

  /** Journals the steps that have been made since the previous flush. */
  public void flushJournal() {
    journal.flush(history.isBusy());
  }

  /**
   * Replaces the text that is kept in case of a crash. Flush the journal first, so that a text
   * which has become an edit is always in one of the two.
   */
  public void keepTyped(List<TypedText> texts) {
    if (!texts.equals(typed)) {
      typed = texts;
      journalling.execute(() -> typedLog.write(texts));
    }
  }

  /** The text that crashes left. The caller must delete or release each log. */
  public List<CrashedTyping> crashedTyping() {
    List<CrashedTyping> all = new ArrayList<>();
    for (TypedTextLog log : TypedTextLog.orphans(recoveryFolder)) {
      try {
        all.add(new CrashedTyping(log, log.read()));
      } catch (IOException failure) {
        warn.accept(
            "Text that was being typed is left in "
                + log.file()
                + ", which cannot be read: "
                + FileFault.cause(failure)
                + ".");
        log.release();
      }
    }
    return all;
  }

  /** Like {@link #flushJournal}, but waits until the journal is on disk. */
  public void flushJournalAndWait() {
    flushJournal();
    history.runInBackgroundUncancellable(
        "Saving", () -> CompletableFuture.runAsync(() -> {}, journalling).join());
  }

  private void keep(Path path, byte @Nullable [] bytes, Instant time) {
    if (bytes != null) {
      archiving.execute(
          () -> {
            try {
              versions.keep(path, bytes, time);
            } catch (IOException failure) {
              warn.accept(
                  "An earlier version of "
                      + path.getFileName()
                      + " cannot be kept in "
                      + recoveryFolder.folder()
                      + ": "
                      + FileFault.cause(failure)
                      + ".");
            }
          });
    }
  }

  /** A file's earlier versions, newest first. */
  public List<SavedVersions.Saved> versionsOf(Path path) {
    CompletableFuture.runAsync(() -> {}, archiving).join();
    return versions.of(path);
  }

  /**
   * The edits that crashes left and that are not in the files already. The caller must recover,
   * discard or release each session.
   */
  public List<CrashedSession> crashedSessions() {
    List<CrashedSession> all = new ArrayList<>();
    for (JournalLog log : JournalLog.orphans(recoveryFolder)) {
      try {
        JournalFile.Contents contents = JournalFile.read(log.file());
        CrashedSession session =
            new CrashedSession(
                log,
                contents.files().stream()
                    .filter(file -> !Arrays.equals(file.bytes(), store.knownBytes(file.path())))
                    .toList(),
                new TreeMap<>(contents.moves()));
        session.moves().values().removeIf(old -> !Files.exists(old));
        if (session.files().isEmpty() && session.moves().isEmpty()) {
          log.delete();
        } else {
          all.add(session);
        }
      } catch (IOException failure) {
        warn.accept(
            "Unsaved edits are left in "
                + log.file()
                + ", which cannot be read: "
                + FileFault.cause(failure)
                + ".");
        log.release();
      }
    }
    return all;
  }

  /** Reapplies the edits as one undo step. A file that has changed since the crash is merged. */
  public ExternalChanges.Outcome recover(CrashedSession session) {
    ExternalChanges.Outcome outcome = new ExternalChanges.Outcome();
    FileMoves.takeBack(session.moves());
    history.runUninterruptibly(
        "Recover unsaved edits",
        edit -> {
          session.moves().forEach((place, old) -> edit.moveFile(old, place));
          session.files().forEach(file -> recover(edit, file, outcome));
        });
    flushJournalAndWait();
    session.log().delete();
    return outcome;
  }

  private void recover(
      Transaction edit, JournalFile.Unsaved file, ExternalChanges.Outcome outcome) {
    Path path = file.path();
    Document document = documents.at(path);
    byte[] bytes = file.bytes();
    if (bytes == null) {
      if (document != null && Arrays.equals(file.base(), document.bytes())) {
        edit.delete(document);
      }
    } else if (document == null) {
      Document read = Document.of(path, bytes);
      outcome
          .notes()
          .add(edit.create(path, read.encoding(), read.text()).fileName() + " was recovered");
    } else {
      // A new file with no base may have been copied from a lower layer by the save that was cut
      // short.
      boolean unchanged =
          Arrays.equals(
              file.base() == null ? saver.inheritedBytes(path) : file.base(), document.bytes());
      Merge merge =
          unchanged ? null : externalChanges.merge(path, file.base(), bytes, document.bytes());
      edit.replace(document, Document.of(path, merge == null ? bytes : merge.bytes()));
      if (merge != null) {
        ExternalChanges.report(document.fileName() + " was recovered", document, merge, outcome);
      } else if (unchanged) {
        outcome.notes().add(document.fileName() + " was recovered");
      } else {
        // The result lacks the file's current content, so a save must ask before overwriting the
        // file.
        store.setKnownBytes(path, file.base());
        outcome.unmerged().add(document);
      }
    }
  }

  /**
   * Discards the edits, but keeps them among their files' earlier versions in case discarding was a
   * mistake.
   */
  public void discard(CrashedSession session) {
    session.files().forEach(file -> keep(file.path(), file.bytes(), session.log().written()));
    CompletableFuture.runAsync(() -> {}, archiving).join();
    FileMoves.takeBack(session.moves());
    session.log().delete();
  }

  /**
   * Deletes the journal: the user closed the project deliberately, so its unsaved edits are not
   * wanted.
   */
  @Override
  public void close() {
    subscriptions.forEach(Subscription::unsubscribe);
    journal.discard();
    keepTyped(List.of());
    for (ExecutorService thread : List.of(journalling, archiving)) {
      CompletableFuture.runAsync(() -> {}, thread).join();
      thread.shutdown();
    }
  }
}
