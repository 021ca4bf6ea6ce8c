package org.orrery.storage;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * The file that lists the steps of a running save. It is named {@code save.staging} while the new
 * contents are written, and {@code save.committed} once targets may be replaced.
 */
record SaveRecord(RecoveryFolder recoveryFolder) {
  /** Format 1 lacks the fingerprint of each file's new content. */
  private static final int VERSION = 2;

  private Path staging() {
    return recoveryFolder.folder().resolve("save.staging");
  }

  private Path committed() {
    return recoveryFolder.folder().resolve("save.committed");
  }

  boolean exists() {
    return isCommitted() || Files.exists(staging());
  }

  boolean isCommitted() {
    return Files.exists(committed());
  }

  Path file() {
    return isCommitted() ? committed() : staging();
  }

  /** Writes the record, unless an earlier one is still here. Returns whether it was written. */
  boolean tryWrite(Collection<FileStep> steps) {
    return !exists() && BestEffortIo.attempt(() -> write(steps));
  }

  void write(Collection<FileStep> steps) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeInt(VERSION);
    out.writeInt(steps.size());
    for (FileStep step : steps) {
      out.writeUTF(step.target().toString());
      out.writeUTF(step.staged().toString());
      out.writeLong(step.before());
      out.writeLong(step.after());
    }
    AtomicFile.write(staging(), bytes.toByteArray());
  }

  void commit() throws IOException {
    AtomicFile.install(staging(), committed());
  }

  void delete() throws IOException {
    RetryingFiles.delete(file());
  }

  List<FileStep> read() throws IOException {
    try (DataInputStream in = new DataInputStream(Files.newInputStream(file()))) {
      int version = in.readInt();
      if (version < 1 || version > VERSION) {
        throw new IOException("a later Orrery began it");
      }
      List<FileStep> steps = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        Path target = Path.of(in.readUTF());
        Path staged = Path.of(in.readUTF());
        long before = in.readLong();
        long after = version == 1 ? FileStep.UNKNOWN : in.readLong();
        // Format 1 marks a deletion by naming the target twice.
        steps.add(
            staged.equals(target)
                ? new FileStep(target, AtomicFile.siblingOf(target), before, FileStep.ABSENT)
                : new FileStep(target, staged, before, after));
      }
      return steps;
    } catch (EOFException | InvalidPathException damaged) {
      throw new IOException("its record is damaged", damaged);
    }
  }
}
