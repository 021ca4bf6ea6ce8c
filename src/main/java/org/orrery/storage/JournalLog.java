package org.orrery.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * One editor's journal file in the recovery folder. The file is locked while that editor runs, so
 * an unlocked journal was left by a crash. Written on one thread.
 */
public final class JournalLog {
  private static final String SUFFIX = ".journal";
  private static final String FOLDER = "journals";

  /**
   * The journals that this process has locked. Opening and closing a lock file a second time would
   * release the lock.
   */
  private static final Set<Path> LOCKED = ConcurrentHashMap.newKeySet();

  private final Path file;
  private @Nullable FileChannel lock;

  JournalLog(RecoveryFolder recoveryFolder) {
    this(recoveryFolder, FOLDER);
  }

  JournalLog(RecoveryFolder recoveryFolder, String folder) {
    this(recoveryFolder.folder().resolve(folder).resolve(UUID.randomUUID() + SUFFIX));
  }

  private JournalLog(Path file) {
    this.file = file;
  }

  /** Locks and returns the journals that no running editor owns, oldest first. */
  public static List<JournalLog> orphans(RecoveryFolder recoveryFolder) {
    return orphans(recoveryFolder, FOLDER);
  }

  static List<JournalLog> orphans(RecoveryFolder recoveryFolder, String folder) {
    List<JournalLog> found = new ArrayList<>();
    for (Path file : BestEffortIo.list(recoveryFolder.folder().resolve(folder))) {
      JournalLog log = new JournalLog(file);
      if (file.toString().endsWith(SUFFIX)) {
        BestEffortIo.attempt(
            () -> {
              if (log.tryLock()) {
                found.add(log);
              }
            });
      }
    }
    found.sort(Comparator.comparing(JournalLog::written));
    return found;
  }

  private Path lockFile() {
    return file.resolveSibling(file.getFileName() + ".lock");
  }

  private boolean tryLock() throws IOException {
    if (lock == null && LOCKED.add(file)) {
      try {
        Files.createDirectories(requireNonNull(file.getParent()));
        lock = FileChannel.open(lockFile(), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (lock.tryLock() == null) {
          release();
        }
      } catch (IOException failure) {
        release();
        throw failure;
      }
    }
    return lock != null;
  }

  public Path file() {
    return file;
  }

  public Instant written() {
    return Instant.ofEpochMilli(file.toFile().lastModified());
  }

  /** Appends a frame, or rewrites the journal with only this frame. */
  void write(byte[] frame, boolean rewrite) throws IOException {
    tryLock();
    if (rewrite) {
      AtomicFile.write(
          file,
          ByteBuffer.allocate(JournalFile.HEADING.length + frame.length)
              .put(JournalFile.HEADING)
              .put(frame)
              .array());
    } else {
      Files.write(file, frame, StandardOpenOption.APPEND, StandardOpenOption.DSYNC);
    }
  }

  public void delete() {
    BestEffortIo.delete(file);
    release();
    BestEffortIo.delete(lockFile());
  }

  /** Unlocks the journal and keeps it for a later start. */
  public void release() {
    BestEffortIo.close(lock);
    lock = null;
    LOCKED.remove(file);
  }
}
