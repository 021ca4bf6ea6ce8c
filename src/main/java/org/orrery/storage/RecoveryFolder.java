package org.orrery.storage;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The folder, outside a project, that holds what guards its work: unfinished saves, journals and
 * earlier versions. Nothing in a project says what is done with these.
 */
public record RecoveryFolder(Path folder) {
  /** One at a time in this process, as the system's lock belongs to the whole of it. */
  private static final ReentrantLock HERE = new ReentrantLock();

  public static RecoveryFolder of(Path userData, Path project) {
    return new RecoveryFolder(userData.resolve("projects").resolve(Fingerprints.nameFor(project)));
  }

  /**
   * Does something while no other Orrery of this user saves the project. Where the shelf cannot be
   * written, it is done regardless.
   */
  public <T> T alone(Supplier<T> work) {
    return locked(false, work);
  }

  /** Waits until no Orrery of this user saves the project, and then reads. It creates no file. */
  <T> T betweenSaves(Supplier<T> reading) {
    return locked(true, reading);
  }

  private <T> T locked(boolean shared, Supplier<T> work) {
    HERE.lock();
    FileChannel lock = lock(shared);
    try {
      return work.get();
    } finally {
      BestEffortIo.close(lock);
      HERE.unlock();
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
}
