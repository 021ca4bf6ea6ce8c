package org.orrery.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Locale;
import org.orrery.document.LetterCase;

/**
 * The replacement, creation or deletion of one file in a {@link SaveBatch}. Until the batch ends,
 * the new content and the old content are each kept in a hidden file beside the target.
 *
 * @param staged the hidden file with the new content, which does not exist for a deletion
 * @param before the target's fingerprint before the save, or {@link #ABSENT}
 * @param after the target's fingerprint after the save, {@link #ABSENT} or {@link #UNKNOWN}
 */
record FileStep(Path target, Path staged, long before, long after) {
  /** The fingerprint of a file that does not exist. */
  static final long ABSENT = -1;

  /**
   * The fingerprint of the new content in a format 1 record, which did not store that fingerprint.
   */
  static final long UNKNOWN = -2;

  static long fingerprintOf(Path file) throws IOException {
    return Files.isRegularFile(file) ? Fingerprints.of(file) : ABSENT;
  }

  boolean isDeletion() {
    return after == ABSENT;
  }

  /**
   * Whether another staged step, whose target differs at most in letter case, has the same file.
   */
  boolean hasTargetOf(FileStep other) {
    // A target that does not exist yet cannot tell whether its disk ignores case, but its staged
    // file can.
    String upperCase = String.valueOf(other.staged.getFileName()).toUpperCase(Locale.ROOT);
    return target.equals(other.target)
        || LetterCase.isRespelling(target, other.target)
        || Files.exists(target.resolveSibling(upperCase));
  }

  Path backup() {
    return staged.resolveSibling(staged.getFileName() + ".old");
  }

  /**
   * Keeps the old content for {@link #undo}, as a hard link, which costs no space and keeps the
   * file's identity. Another user's file is copied instead, because in a folder with the sticky bit
   * a link to that file could not be deleted again. The same goes for any file on Windows while
   * another program has it open.
   */
  void backUp() throws IOException {
    if (isDeletion() || before == ABSENT) {
      return;
    }
    try {
      if (target.getFileSystem().supportedFileAttributeViews().contains("posix")
          && Files.getOwner(target).equals(Files.getOwner(staged))) {
        Files.createLink(backup(), target);
        return;
      }
    } catch (IOException | UnsupportedOperationException noHardLinks) {
      BestEffortIo.delete(backup());
    }
    Files.copy(target, backup(), StandardCopyOption.COPY_ATTRIBUTES);
  }

  void install() throws IOException {
    if (!isDeletion()) {
      AtomicFile.install(staged, target);
    } else if (before != ABSENT) {
      AtomicFile.install(target, backup());
    }
  }

  /** Reverses {@link #install}. */
  void undo() throws IOException {
    if (before != ABSENT) {
      AtomicFile.install(backup(), target);
    } else if (!isDeletion()) {
      RetryingFiles.delete(target);
    }
  }

  /** Whether an interrupted save has not installed this step yet, and still can. */
  boolean isWaiting() throws IOException {
    boolean ready =
        isDeletion()
            ? !Files.exists(backup(), LinkOption.NOFOLLOW_LINKS)
            : Files.exists(staged) && (after == UNKNOWN || fingerprintOf(staged) == after);
    return ready && fingerprintOf(target) == before;
  }

  /** Whether the target already has the state that the save intended. */
  boolean isDone() throws IOException {
    long now = fingerprintOf(target);
    return after == UNKNOWN
        ? !Files.exists(staged) && now != before && now != ABSENT
        : now == after;
  }

  void deleteTemporaryFiles() {
    BestEffortIo.deleteTree(staged);
    BestEffortIo.delete(backup());
  }
}
