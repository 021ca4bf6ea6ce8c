package org.orrery.storage;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** File operations that the caller can do without. A failure is only logged. */
final class BestEffortIo {
  private static final System.Logger LOG = System.getLogger(BestEffortIo.class.getName());

  private BestEffortIo() {}

  /** A file operation. */
  interface Work {
    void run() throws IOException;
  }

  /** Returns whether the work succeeded. */
  static boolean attempt(Work work) {
    try {
      work.run();
      return true;
    } catch (IOException failure) {
      LOG.log(System.Logger.Level.DEBUG, "Not done", failure);
      return false;
    }
  }

  static void close(@Nullable Closeable resource) {
    if (resource != null) {
      attempt(resource::close);
    }
  }

  static void delete(Path file) {
    attempt(() -> RetryingFiles.delete(file));
  }

  /** Deletes a file, or a folder with all that is in it. Links are not followed. */
  static void deleteTree(Path path) {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      list(path).forEach(BestEffortIo::deleteTree);
    }
    delete(path);
  }

  /** A folder's entries sorted by name, or an empty list if the folder cannot be listed. */
  static List<Path> list(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    } catch (IOException | UncheckedIOException unlisted) {
      return List.of();
    }
  }
}
