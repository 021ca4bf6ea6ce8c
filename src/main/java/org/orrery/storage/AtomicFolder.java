package org.orrery.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Creates a folder with its files, so that a reader, or a crash, finds either all of them or none.
 */
public final class AtomicFolder {
  private AtomicFolder() {}

  /** Writes the files. */
  public interface Contents {
    void writeInto(Path folder) throws IOException;
  }

  /**
   * Fills a hidden folder and renames it. That folder is recorded as a save that is not committed,
   * so {@link UnfinishedSave} deletes it after a crash. Must be called inside {@link
   * RecoveryFolder#withExclusiveLock}.
   */
  public static void create(RecoveryFolder recoveryFolder, Path target, Contents contents)
      throws IOException {
    FileStep step =
        new FileStep(target, AtomicFile.siblingOf(target), FileStep.ABSENT, FileStep.UNKNOWN);
    SaveRecord record = new SaveRecord(recoveryFolder);
    boolean recorded = record.tryWrite(List.of(step));
    NewFolders folders = new NewFolders();
    try {
      contents.writeInto(folders.create(step.staged()));
      RetryingFiles.rename(step.staged(), target);
    } finally {
      step.deleteTemporaryFiles();
      folders.deleteEmpty();
      if (recorded) {
        BestEffortIo.attempt(record::delete);
      }
    }
  }
}
