package org.orrery.storage;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * The latest versions of each file, compressed in the recovery folder and named by the time of
 * their save.
 */
public final class SavedVersions {
  public static final int KEPT = 20;
  private static final Pattern NAME = Pattern.compile("(\\d{15})\\.gz");

  private final Path folder;

  /** One version of a file. */
  public record Saved(Path file, Instant time) {
    public byte[] bytes() throws IOException {
      try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
        return in.readAllBytes();
      }
    }
  }

  public SavedVersions(RecoveryFolder recoveryFolder) {
    folder = recoveryFolder.folder().resolve("versions-1");
  }

  /** A file's versions, newest first. */
  public List<Saved> of(Path path) {
    List<Saved> all = new ArrayList<>();
    for (Path file : BestEffortIo.list(folder.resolve(Fingerprints.nameFor(path)))) {
      Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
      if (name.matches()) {
        all.add(0, new Saved(file, Instant.ofEpochMilli(Long.parseLong(name.group(1)))));
      }
    }
    return all;
  }

  /** Adds a version, unless its bytes equal those of the newest version. */
  public void keep(Path path, byte[] bytes, Instant time) throws IOException {
    List<Saved> all = of(path);
    if (!all.isEmpty() && holds(all.get(0), bytes)) {
      return;
    }
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(bytes);
    }
    long millis =
        Math.max(time.toEpochMilli(), all.isEmpty() ? 0 : all.get(0).time().toEpochMilli() + 1);
    AtomicFile.write(
        folder
            .resolve(Fingerprints.nameFor(path))
            .resolve(String.format(Locale.ROOT, "%015d.gz", millis)),
        packed.toByteArray());
    all.stream().skip(KEPT - 1).forEach(old -> BestEffortIo.delete(old.file()));
  }

  private static boolean holds(Saved version, byte[] bytes) {
    try {
      return Arrays.equals(version.bytes(), bytes);
    } catch (IOException damaged) {
      return false;
    }
  }
}
