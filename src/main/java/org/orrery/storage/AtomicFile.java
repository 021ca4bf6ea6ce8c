package org.orrery.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;

/** Writes a file so that a reader, or a crash, finds either the old bytes or the new. */
public final class AtomicFile {
  private static final int MAX_LINKS = 40;

  private AtomicFile() {}

  /** Writes one of Orrery's own files, without warnings about links or ownership. */
  public static void write(Path path, byte[] bytes) throws IOException {
    write(path, bytes, warning -> {});
  }

  /**
   * Writes a temporary sibling, flushes it and renames it over the target. Symbolic links are
   * followed. Permissions are kept, and so are the owner and group if the user may set them.
   *
   * @param warn receives a warning afterwards for each owner, group or hard link that was not kept
   */
  public static void write(Path path, byte[] bytes, Consumer<String> warn) throws IOException {
    Path target = targetOf(path);
    Path sibling = siblingOf(target);
    NewFolders folders = new NewFolders();
    List<String> warnings = new ArrayList<>();
    try {
      folders.createAbove(target);
      stage(target, sibling, bytes, warnings::add);
      install(sibling, target);
    } finally {
      BestEffortIo.delete(sibling);
      folders.deleteEmpty();
    }
    warnings.forEach(warn);
  }

  /** Follows symbolic links to the final file, which need not exist. */
  public static Path targetOf(Path path) throws IOException {
    if (Files.exists(path)) {
      return path.toRealPath();
    }
    Path target = path.toAbsolutePath();
    for (int links = 0; links < MAX_LINKS && Files.isSymbolicLink(target); links++) {
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  public static Path siblingOf(Path target) {
    return target.resolveSibling(".orrery-" + UUID.randomUUID() + ".tmp");
  }

  static void stage(Path target, Path sibling, byte[] bytes, Consumer<String> warn)
      throws IOException {
    boolean exists = Files.exists(target);
    if (exists && !Files.isRegularFile(target)) {
      throw new FileSystemException(target.toString(), null, "it is not a plain file");
    }
    if (exists && isReadOnly(target)) {
      throw new FileSystemException(target.toString(), null, "it is read-only");
    }
    try (FileChannel channel =
        FileChannel.open(sibling, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
      if (exists) {
        FileMetadata.copy(target, sibling, warn);
      }
      FileBytes.write(channel, bytes);
      channel.force(true);
    }
  }

  /**
   * A file without any write permission counts as read-only even for an administrator, who could
   * write it.
   */
  private static boolean isReadOnly(Path path) {
    try {
      return !Files.isWritable(path)
          || !PosixFilePermissions.toString(Files.getPosixFilePermissions(path)).contains("w");
    } catch (IOException | UnsupportedOperationException noPermissions) {
      return false;
    }
  }

  static void install(Path sibling, Path target) throws IOException {
    RetryingFiles.rename(sibling, target);
    // Flushes the rename too, on systems that can open a folder.
    BestEffortIo.attempt(
        () -> {
          try (FileChannel folder = FileChannel.open(requireNonNull(target.getParent()))) {
            folder.force(true);
          }
        });
  }
}
