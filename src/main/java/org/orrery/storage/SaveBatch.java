package org.orrery.storage;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A save of several files that a crash cannot leave half done. A record on the shelf lists the
 * siblings before they are written, and is renamed once all are. The next start drops the siblings
 * of a record with the first name, and puts those of one with the second in place.
 */
public final class SaveBatch {
  public static final String CHANGED = "it has changed on disk";

  private static final int VERSION = 1;
  private static final String STAGING = "save.staging";
  private static final String COMMITTED = "save.committed";
  private static final long ABSENT = -1;

  private final Shelf shelf;
  private final Map<Path, Step> steps = new LinkedHashMap<>();
  private final Map<Path, byte[]> contents = new HashMap<>();
  private final Map<Path, IOException> failures = new LinkedHashMap<>();

  /**
   * One file's part in a batch.
   *
   * @param sibling the target itself where that is to be deleted
   * @param was the fingerprint of the target beforehand
   */
  private record Step(Path target, Path sibling, long was) {
    boolean isAsItWas() throws IOException {
      return was == (Files.isRegularFile(target) ? Fingerprints.of(target) : ABSENT);
    }

    void finish() throws IOException {
      if (sibling.equals(target)) {
        Files.deleteIfExists(target);
      } else {
        AtomicFile.install(sibling, target);
      }
    }

    void drop() {
      if (!sibling.equals(target)) {
        Quietly.delete(sibling);
      }
    }
  }

  /** Use it inside {@link Shelf#alone}. */
  public SaveBatch(Shelf shelf) {
    this.shelf = shelf;
  }

  /** Adds a file, with what it holds now and what it is to hold. Null stands for no file. */
  public void add(Path path, byte @Nullable [] old, byte @Nullable [] bytes) {
    try {
      Path target = bytes == null ? path : AtomicFile.targetOf(path);
      steps.put(
          path,
          new Step(
              target,
              bytes == null ? target : AtomicFile.siblingOf(target),
              old == null ? ABSENT : Fingerprints.of(old)));
      if (bytes != null) {
        contents.put(path, bytes);
      }
    } catch (IOException failure) {
      failures.put(path, failure);
    }
  }

  /** Returns why each file that was not saved was not. Those are as they were. */
  public Map<Path, IOException> run() {
    if (steps.isEmpty()) {
      return failures;
    }
    Path staging = shelf.folder().resolve(STAGING);
    Path committed = shelf.folder().resolve(COMMITTED);
    // With no record each file is still written whole, which is better than no save.
    Quietly.attempt(() -> AtomicFile.write(staging, record()));
    steps.forEach(
        (path, step) ->
            attempt(
                path,
                step,
                () -> {
                  byte[] bytes = contents.get(path);
                  if (bytes != null) {
                    AtomicFile.stage(step.target(), step.sibling(), bytes);
                  }
                }));
    // The last look is as late as it can be.
    steps.forEach(
        (path, step) ->
            attempt(
                path,
                step,
                () -> {
                  if (!step.isAsItWas()) {
                    throw new FileSystemException(path.toString(), null, CHANGED);
                  }
                }));
    Quietly.attempt(() -> AtomicFile.install(staging, committed));
    steps.forEach((path, step) -> attempt(path, step, step::finish));
    Quietly.delete(staging);
    Quietly.delete(committed);
    return failures;
  }

  private void attempt(Path path, Step step, Quietly.Work work) {
    try {
      if (!failures.containsKey(path)) {
        work.run();
      }
    } catch (IOException failure) {
      failures.put(path, failure);
      step.drop();
    }
  }

  private byte[] record() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeInt(VERSION);
    out.writeInt(steps.size());
    for (Step step : steps.values()) {
      out.writeUTF(step.target().toString());
      out.writeUTF(step.sibling().toString());
      out.writeLong(step.was());
    }
    return bytes.toByteArray();
  }

  /**
   * Completes or rolls back a save that was cut short, and returns a sentence for each thing to be
   * known of it.
   */
  public static List<String> settle(Shelf shelf) {
    if (Stream.of(STAGING, COMMITTED)
        .noneMatch(name -> Files.exists(shelf.folder().resolve(name)))) {
      return List.of();
    }
    return shelf.alone(
        () -> {
          List<String> notes = new ArrayList<>();
          settle(shelf, STAGING, notes);
          settle(shelf, COMMITTED, notes);
          return notes;
        });
  }

  private static void settle(Shelf shelf, String name, List<String> notes) {
    Path record = shelf.folder().resolve(name);
    if (!Files.exists(record)) {
      return;
    }
    try (DataInputStream in = new DataInputStream(Files.newInputStream(record))) {
      if (in.readInt() != VERSION) {
        throw new IOException("a later Orrery began it");
      }
      for (int left = in.readInt(); left > 0; left--) {
        Step step = new Step(Path.of(in.readUTF()), Path.of(in.readUTF()), in.readLong());
        if (name.equals(COMMITTED) && Files.exists(step.sibling())) {
          complete(shelf, step, notes);
        }
        step.drop();
      }
      notes.add(
          "A save that was cut short has been "
              + (name.equals(COMMITTED) ? "completed." : "rolled back."));
    } catch (IOException failure) {
      notes.add("A save that was cut short cannot be finished: " + FileFault.cause(failure) + ".");
      return;
    }
    Quietly.delete(record);
  }

  /** A file that something else has changed since is left alone. */
  private static void complete(Shelf shelf, Step step, List<String> notes) throws IOException {
    if (step.isAsItWas()) {
      step.finish();
    } else if (!step.sibling().equals(step.target())) {
      new SavedVersions(shelf)
          .keep(step.target(), Files.readAllBytes(step.sibling()), Instant.now());
      notes.add(
          step.target().getFileName()
              + " has changed since, so what was being saved is among its earlier versions.");
    }
  }
}
