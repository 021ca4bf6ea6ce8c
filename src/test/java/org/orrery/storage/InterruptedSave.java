package org.orrery.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Leaves on disk what a save leaves when it is killed. */
public final class InterruptedSave {
  private final SaveRecord record;
  private final List<FileStep> steps = new ArrayList<>();

  public InterruptedSave(RecoveryFolder recoveryFolder) {
    record = new SaveRecord(recoveryFolder);
  }

  /** Stages a file's new text or, with null, its deletion. */
  public InterruptedSave with(Path file, String text) throws IOException {
    long after = text == null ? FileStep.ABSENT : Fingerprints.of(text.getBytes(UTF_8));
    FileStep step =
        new FileStep(file, AtomicFile.siblingOf(file), FileStep.fingerprintOf(file), after);
    if (text != null) {
      Files.writeString(step.staged(), text);
    }
    step.backUp();
    steps.add(step);
    record.write(steps);
    return this;
  }

  /** Commits the save, and stops after so many files. */
  public void killAfter(int installed) throws IOException {
    record.commit();
    for (FileStep step : steps.subList(0, installed)) {
      step.install();
    }
  }
}
