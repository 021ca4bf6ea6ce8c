package org.orrery.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Changes several files, or none of them. All new contents are first written beside their targets,
 * and then renamed into place. If a rename fails, the earlier renames are undone. A {@link
 * SaveRecord} lets {@link UnfinishedSave} recover from a crash.
 */
public final class SaveBatch {
  public static final String CHANGED = "it has changed on disk";

  private final SaveRecord record;
  private final Map<Path, FileStep> steps = new LinkedHashMap<>();
  private final Map<Path, byte[]> contents = new HashMap<>();
  private final Map<Path, IOException> failures = new LinkedHashMap<>();
  private final NewFolders folders = new NewFolders();

  /** Warnings for the user, which are given only if the batch succeeds. */
  private final List<String> sideEffects = new ArrayList<>();

  /** A batch must be used inside {@link RecoveryFolder#withExclusiveLock}. */
  public SaveBatch(RecoveryFolder recoveryFolder) {
    record = new SaveRecord(recoveryFolder);
  }

  /**
   * Adds a file with its current bytes and its new bytes. Null means that the file does not exist.
   */
  public void add(Path path, byte @Nullable [] old, byte @Nullable [] bytes) {
    attempt(path, () -> add(path, old == null ? FileStep.ABSENT : Fingerprints.of(old), bytes));
  }

  private void add(Path path, long before, byte @Nullable [] bytes) throws IOException {
    Path target = bytes == null ? path : AtomicFile.targetOf(path);
    long after = bytes == null ? FileStep.ABSENT : Fingerprints.of(bytes);
    steps.put(path, new FileStep(target, AtomicFile.siblingOf(target), before, after));
    if (bytes != null) {
      contents.put(path, bytes);
    }
  }

  /** Adds a file that is replaced by a copy of the source, or deleted if the source is null. */
  void replace(Path path, @Nullable Path source) {
    attempt(
        path,
        () -> {
          add(path, FileStep.fingerprintOf(path), source == null ? null : FileBytes.read(source));
          if (source == null) {
            FileMetadata.warnOfHardLinks(path, sideEffects::add);
          }
        });
  }

  /**
   * Runs the batch. Returns the files that stopped it, each with the cause; the map is empty on
   * success.
   *
   * @param warn receives side effects, such as a split hard link
   */
  public Map<Path, IOException> run(Consumer<String> warn) {
    if (steps.isEmpty() || !failures.isEmpty()) {
      return failures;
    }
    UnfinishedSave.recoverLocked(record).forEach(warn);
    // If the record cannot be written the save goes ahead, because a crash still leaves each single
    // file whole.
    boolean recorded = record.tryWrite(steps.values());
    if (prepare()) {
      if (recorded) {
        BestEffortIo.attempt(record::commit);
      }
      install(warn);
    }
    steps.values().forEach(FileStep::deleteTemporaryFiles);
    if (recorded) {
      BestEffortIo.attempt(record::delete);
    }
    if (failures.isEmpty()) {
      sideEffects.forEach(warn);
    } else {
      folders.deleteEmpty();
    }
    return failures;
  }

  /** Stages every file even after a failure, so that the user learns of all obstacles at once. */
  private boolean prepare() {
    steps.forEach((path, step) -> attempt(path, () -> stage(step, contents.get(path))));
    refuseTwoPathsToOneFile();
    // This check comes last, to give another program the least time to change a file unnoticed.
    steps.forEach(
        (path, step) ->
            attempt(
                path,
                () -> {
                  if (FileStep.fingerprintOf(step.target()) != step.before()) {
                    throw new FileSystemException(path.toString(), null, CHANGED);
                  }
                }));
    return failures.isEmpty();
  }

  /**
   * On a disk that ignores letter case, one step could otherwise replace or delete what another has
   * written.
   */
  private void refuseTwoPathsToOneFile() {
    Map<String, FileStep> byFoldedPath = new HashMap<>();
    steps.forEach(
        (path, step) -> {
          FileStep other =
              byFoldedPath.putIfAbsent(step.target().toString().toLowerCase(Locale.ROOT), step);
          if (other != null && step.hasTargetOf(other)) {
            failures.putIfAbsent(
                path,
                new FileSystemException(
                    path.toString(),
                    null,
                    "on this disk it is the same file as "
                        + other.target().getFileName()
                        + ", which this save changes too"));
          }
        });
  }

  private void stage(FileStep step, byte @Nullable [] bytes) throws IOException {
    if (bytes != null) {
      folders.createAbove(step.target());
      AtomicFile.stage(step.target(), step.staged(), bytes, sideEffects::add);
    }
    if (steps.size() > 1) {
      step.backUp();
    }
  }

  private void install(Consumer<String> warn) {
    Deque<Path> installed = new ArrayDeque<>();
    for (Map.Entry<Path, FileStep> each : steps.entrySet()) {
      attempt(each.getKey(), each.getValue()::install);
      if (!failures.isEmpty()) {
        installed.forEach(path -> undo(path, warn));
        return;
      }
      installed.push(each.getKey());
    }
  }

  private void undo(Path path, Consumer<String> warn) {
    FileStep step = requireNonNull(steps.get(path));
    try {
      step.undo();
    } catch (IOException failure) {
      // Dropping the step keeps its backup from being deleted.
      steps.remove(path);
      warn.accept(
          path
              + " was saved, and cannot be put back: "
              + FileFault.cause(failure)
              + (step.before() == FileStep.ABSENT
                  ? "."
                  : ". Its old content is in " + step.backup() + "."));
    }
  }

  private void attempt(Path path, BestEffortIo.Work work) {
    try {
      if (!failures.containsKey(path)) {
        work.run();
      }
    } catch (IOException failure) {
      failures.put(path, failure);
    }
  }
}
