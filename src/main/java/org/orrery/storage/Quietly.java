package org.orrery.storage;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tidying whose failure leaves only clutter. */
final class Quietly {
  private static final System.Logger LOG = System.getLogger(Quietly.class.getName());

  private Quietly() {}

  static void close(@Nullable Closeable resource) {
    try {
      if (resource != null) {
        resource.close();
      }
    } catch (IOException failure) {
      LOG.log(System.Logger.Level.DEBUG, "Not tidied", failure);
    }
  }

  static void delete(Path file) {
    close(() -> Files.deleteIfExists(file));
  }

  /** A folder's entries by name, or none if it cannot be listed. */
  static List<Path> list(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    } catch (IOException | UncheckedIOException unlisted) {
      return List.of();
    }
  }
}
