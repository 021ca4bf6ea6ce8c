package org.orrery.storage;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;

/**
 * Renames and deletes files. Windows refuses both while another program has the file open, as a
 * virus scanner or a game that reloads its data does for a moment after each write, so there a
 * refusal is retried for a second.
 */
public final class RetryingFiles {
  private static final String IN_USE = "another program has it open, or permission is denied";

  private static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");
  private static final int LONGEST_PAUSE_MILLIS = 512;

  private RetryingFiles() {}

  /** Renames a file or folder in one step, replacing a file that has the new name. */
  public static void rename(Path from, Path to) throws IOException {
    run(() -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
  }

  /** Moves a file or folder, and fails if its new path is taken. */
  public static void move(Path from, Path to) throws IOException {
    run(() -> Files.move(from, to));
  }

  /** Deletes a file if it is there, even a read-only one, which Windows would otherwise keep. */
  public static void delete(Path file) throws IOException {
    run(
        () -> {
          if (WINDOWS
              && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
              && !Files.isWritable(file)) {
            Files.setAttribute(file, "dos:readonly", false);
          }
          Files.deleteIfExists(file);
        });
  }

  private static void run(BestEffortIo.Work work) throws IOException {
    if (WINDOWS) {
      retry(work, millis -> LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis)));
    } else {
      work.run();
    }
  }

  static void retry(BestEffortIo.Work work, IntConsumer pause) throws IOException {
    for (int millis = 1; ; millis *= 2) {
      try {
        work.run();
        return;
      } catch (FileSystemException failure) {
        // An open target gives "access is denied". An open source gives a sharing violation, which
        // has no class of its own.
        boolean denied = failure instanceof AccessDeniedException;
        if (!denied && failure.getClass() != FileSystemException.class) {
          throw failure;
        }
        if (millis > LONGEST_PAUSE_MILLIS) {
          throw denied
              ? new FileSystemException(failure.getFile(), failure.getOtherFile(), IN_USE)
              : failure;
        }
        pause.accept(millis);
      }
    }
  }
}
