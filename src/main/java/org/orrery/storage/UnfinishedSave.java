package org.orrery.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Reports or recovers a {@link SaveBatch} that a crash interrupted. An uncommitted save is rolled
 * back. A committed save is completed, unless one of its files has changed since. In that case all
 * files are left alone, because Orrery cannot know which state the user has built on.
 */
public final class UnfinishedSave {
  private static final String SUBJECT = "A save that was cut short ";
  private static final int MAX_NAMES = 3;

  private final List<FileStep> steps;
  private final List<FileStep> waiting = new ArrayList<>();
  private final List<FileStep> done = new ArrayList<>();
  private final List<FileStep> changed = new ArrayList<>();

  private UnfinishedSave(List<FileStep> steps) throws IOException {
    this.steps = steps;
    for (FileStep step : steps) {
      (step.isWaiting() ? waiting : step.isDone() ? done : changed).add(step);
    }
  }

  /** Describes the project's unfinished save, if there is one. Writes nothing. */
  public static List<String> report(RecoveryFolder recoveryFolder) {
    SaveRecord record = new SaveRecord(recoveryFolder);
    // Checks again under the lock, because the record may belong to a save that another Orrery is
    // still making.
    return record.exists()
        ? recoveryFolder.withSharedLock(
            () -> record.exists() ? List.of(describe(record)) : List.of())
        : List.of();
  }

  private static String describe(SaveRecord record) {
    String next = " Opening the project in the editor, or 'orrery check --fix', will ";
    try {
      List<FileStep> steps = record.read();
      if (!record.isCommitted()) {
        return SUBJECT + "is unfinished, and has changed no file." + next + "roll it back.";
      }
      UnfinishedSave save = new UnfinishedSave(steps);
      return save.changed.isEmpty()
          ? SUBJECT + "is unfinished. " + save.progress() + next + "complete it."
          : SUBJECT + "is unfinished, and will not be completed" + save.obstacle();
    } catch (IOException failure) {
      return describeFailure(record, failure);
    }
  }

  /** Recovers the project's unfinished save, if there is one, and describes what was done. */
  public static List<String> recover(RecoveryFolder recoveryFolder) {
    SaveRecord record = new SaveRecord(recoveryFolder);
    return record.exists()
        ? recoveryFolder.withExclusiveLock(() -> recoverLocked(record))
        : List.of();
  }

  /**
   * Like {@link #recover}, for a caller that is already inside {@link
   * RecoveryFolder#withExclusiveLock}.
   */
  static List<String> recoverLocked(SaveRecord record) {
    List<String> notes = new ArrayList<>();
    try {
      while (record.exists()) {
        List<FileStep> steps = record.read();
        String note =
            record.isCommitted()
                ? new UnfinishedSave(steps)
                    .completeOrAbandon(new SavedVersions(record.recoveryFolder()))
                : "has been rolled back.";
        steps.forEach(FileStep::deleteTemporaryFiles);
        record.delete();
        notes.add(SUBJECT + note);
      }
    } catch (IOException failure) {
      notes.add(describeFailure(record, failure));
    }
    return notes;
  }

  private String completeOrAbandon(SavedVersions versions) throws IOException {
    if (changed.isEmpty()) {
      for (FileStep step : waiting) {
        step.install();
      }
      return "has been completed.";
    }
    for (FileStep step : steps) {
      // Keeps whichever of the old and the new content the target does not hold.
      Path other = Files.exists(step.staged()) ? step.staged() : step.backup();
      if (Files.isRegularFile(other)) {
        versions.keep(step.target(), Files.readAllBytes(other), Instant.now());
      }
    }
    return "was not completed"
        + obstacle()
        + " What was still to be saved is among the files' earlier versions.";
  }

  private String obstacle() {
    return ", as " + names(changed) + " changed since. " + progress();
  }

  private String progress() {
    return done.isEmpty()
        ? "No file holds what it saved."
        : "It saved "
            + names(done)
            + (waiting.isEmpty() ? "." : ", but not " + names(waiting) + ".");
  }

  private static String names(List<FileStep> some) {
    return some.stream()
            .limit(MAX_NAMES)
            .map(step -> String.valueOf(step.target().getFileName()))
            .collect(Collectors.joining(", "))
        + (some.size() > MAX_NAMES ? " and " + (some.size() - MAX_NAMES) + " more" : "");
  }

  private static String describeFailure(SaveRecord record, IOException failure) {
    return SUBJECT
        + "cannot be finished: "
        + FileFault.cause(failure)
        + ". Its record is "
        + record.file()
        + ".";
  }
}
