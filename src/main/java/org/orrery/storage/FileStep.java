package org.orrery.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * The replacement, creation or deletion of one file in a {@link SaveBatch}. The new content waits
 * in a hidden file beside the target, and the old content in another until the batch has ended.
 *
 * @param staged where the new content waits; a deletion has no such file
 * @param before the fingerprint of the target before the save, or {@link #ABSENT}
 * @param after its fingerprint after the save, {@link #ABSENT} or {@link #UNKNOWN}
 */
record FileStep(Path target, Path staged, long before, long after) {
  /** The fingerprint of a file that does not exist. */
  static final long ABSENT = -1;

  /** Stands for the new content in a record of format 1, which did not store its fingerprint. */
  static final long UNKNOWN = -2;

  static long fingerprintOf(Path file) throws IOException {
    return Files.isRegularFile(file) ? Fingerprints.of(file) : ABSENT;
  }

  boolean isDeletion() {
    return after == ABSENT;
  }

  Path backup() {
    return staged.resolveSibling(staged.getFileName() + ".old");
  }

  /**
   * Keeps the old content for {@link #undo}. A hard link costs no space and keeps the file's
   * identity. Another user's file is copied, because in a folder with the sticky bit a link to it
   * could not be deleted again.
   */
  void backUp() throws IOException {
    if (isDeletion() || before == ABSENT) {
      return;
    }
    try {
      if (Files.getOwner(target).equals(Files.getOwner(staged))) {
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

  /** Takes back {@link #install}. */
  void undo() throws IOException {
    if (before != ABSENT) {
      AtomicFile.install(backup(), target);
    } else if (!isDeletion()) {
      Files.deleteIfExists(target);
    }
  }

  /** Whether an interrupted save has yet to install this step, and still can. */
  boolean isWaiting() throws IOException {
    boolean ready =
        isDeletion()
            ? !Files.exists(backup(), LinkOption.NOFOLLOW_LINKS)
            : Files.exists(staged) && (after == UNKNOWN || fingerprintOf(staged) == after);
    return ready && fingerprintOf(target) == before;
  }

  /** Whether the target holds what the save was to leave there. */
  boolean isDone() throws IOException {
    long now = fingerprintOf(target);
    return after == UNKNOWN
        ? !Files.exists(staged) && now != before && now != ABSENT
        : now == after;
  }

  void deleteTemporaryFiles() {
    BestEffortIo.delete(staged);
    BestEffortIo.delete(backup());
  }
}
