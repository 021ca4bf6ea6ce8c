package org.orrery.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;

/** Writes a file so that a reader, or a crash, finds either the old bytes or the new. */
public final class AtomicFile {
  private static final int MOST_LINKS = 40;

  private AtomicFile() {}

  /** Writes a file of Orrery's own, about whose links and owner nobody need be told. */
  public static void write(Path path, byte[] bytes) throws IOException {
    write(path, bytes, warning -> {});
  }

  /**
   * Writes a sibling, flushes it and renames it. Symbolic links are followed. Permissions are kept,
   * and so are the owner and group where the user may set them.
   *
   * @param warn told afterwards of an owner, group or hard link that was not kept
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

  /** The file that a path leads to, which need not exist. */
  public static Path targetOf(Path path) throws IOException {
    if (Files.exists(path)) {
      return path.toRealPath();
    }
    Path target = path.toAbsolutePath();
    for (int links = 0; links < MOST_LINKS && Files.isSymbolicLink(target); links++) {
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  static Path siblingOf(Path target) {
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
   * An administrator may write anything, but a file that nobody may write is meant to stay as it
   * is.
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
    Files.move(sibling, target, StandardCopyOption.ATOMIC_MOVE);
    // The new name is flushed too, on the systems that can open a folder.
    BestEffortIo.attempt(
        () -> {
          try (FileChannel folder = FileChannel.open(requireNonNull(target.getParent()))) {
            folder.force(true);
          }
        });
  }
}
