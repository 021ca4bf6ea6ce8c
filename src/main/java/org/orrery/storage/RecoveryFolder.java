package org.orrery.storage;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The folder, outside a project, that holds the project's unfinished saves, journals and earlier
 * versions. No file in a project can influence how these are recovered.
 */
public record RecoveryFolder(Path folder) {
  /** Excludes this process's other threads, because a file lock belongs to the whole process. */
  private static final ReentrantLock PROCESS_LOCK = new ReentrantLock();

  private static final int TRASH_DAYS = 30;

  public static RecoveryFolder of(Path userData, Path project) {
    return new RecoveryFolder(userData.resolve("projects").resolve(Fingerprints.nameFor(project)));
  }

  /**
   * Runs work while no other Orrery of this user is saving the project. If the recovery folder
   * cannot be written, the work runs without the lock.
   */
  public <T> T withExclusiveLock(Supplier<T> work) {
    return locked(false, work);
  }

  /**
   * Waits until no Orrery of this user is saving the project, and then runs read-only work. This
   * creates no file.
   */
  <T> T withSharedLock(Supplier<T> reading) {
    return locked(true, reading);
  }

  private <T> T locked(boolean shared, Supplier<T> work) {
    PROCESS_LOCK.lock();
    FileChannel lock = lock(shared);
    try {
      return work.get();
    } finally {
      BestEffortIo.close(lock);
      PROCESS_LOCK.unlock();
    }
  }

  private @Nullable FileChannel lock(boolean shared) {
    Path file = folder.resolve("save.lock");
    FileChannel channel = null;
    try {
      if (shared) {
        channel = FileChannel.open(file, StandardOpenOption.READ);
      } else {
        Files.createDirectories(folder);
        channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      }
      channel.lock(0, Long.MAX_VALUE, shared);
      return channel;
    } catch (IOException | OverlappingFileLockException unlockable) {
      BestEffortIo.close(channel);
      return null;
    }
  }

  /** Where deleted files are kept. */
  public Path trash() {
    return folder.resolve("trash");
  }

  /** Deletes what has been in the trash for more than 30 days. */
  public void pruneTrash() {
    long limit = Instant.now().minus(Duration.ofDays(TRASH_DAYS)).toEpochMilli();
    for (Path batch : BestEffortIo.list(trash())) {
      if (batch.toFile().lastModified() < limit) {
        BestEffortIo.deleteTree(batch);
      }
    }
  }

  /** Whether a journal or the record of an unfinished save is here. */
  public boolean hasPendingWork() {
    return !BestEffortIo.list(folder.resolve("journals")).isEmpty()
        || BestEffortIo.list(folder).stream()
            .anyMatch(each -> each.endsWith("save.staging") || each.endsWith("save.committed"));
  }
}
