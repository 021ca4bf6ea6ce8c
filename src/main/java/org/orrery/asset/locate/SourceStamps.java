package org.orrery.asset.locate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The state of the files that an asset was decoded from. One thread fills it, and other threads may
 * check it afterwards.
 */
public final class SourceStamps {
  /** A file's size and modification time. The time is null for a missing file. */
  public record Stamp(Path file, long size, @Nullable FileTime modified) {
    public static Stamp of(Path file) {
      Archive archive = Archive.containing(file);
      return archive == null ? onDisk(file) : archive.stamp(file);
    }

    public static Stamp onDisk(Path file) {
      try {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        return new Stamp(file, attributes.size(), attributes.lastModifiedTime());
      } catch (IOException e) {
        return new Stamp(file, 0, null);
      }
    }
  }

  private final List<BooleanSupplier> changes = new ArrayList<>();

  public Stamp stamp(Path file) {
    return watch(() -> Stamp.of(file));
  }

  /**
   * Runs a query of the disk and returns its result. {@link #changed} repeats the query and
   * compares the results.
   */
  public <T> T watch(Supplier<T> query) {
    T result = query.get();
    changes.add(() -> !result.equals(query.get()));
    return result;
  }

  public boolean changed() {
    return changes.stream().anyMatch(BooleanSupplier::getAsBoolean);
  }
}
