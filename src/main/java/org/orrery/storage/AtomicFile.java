package org.orrery.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Writes a file so that a reader, or a crash, finds either the old bytes or the new. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Writes a sibling, flushes it and renames it. Links are followed and permissions kept. */
  public static void write(Path path, byte[] bytes) throws IOException {
    boolean exists = Files.exists(path);
    Path target = exists ? path.toRealPath() : path.toAbsolutePath();
    if (exists && !Files.isRegularFile(target)) {
      throw new FileSystemException(path.toString(), null, "it is not a plain file");
    }
    if (exists && !Files.isWritable(target)) {
      throw new FileSystemException(path.toString(), null, "it is read-only");
    }
    Path folder = Files.createDirectories(requireNonNull(target.getParent()));
    Path sibling = folder.resolve(".orrery-" + UUID.randomUUID() + ".tmp");
    try {
      try (FileChannel channel =
          FileChannel.open(sibling, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
          Files.setPosixFilePermissions(sibling, Files.getPosixFilePermissions(target));
        }
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        while (buffer.hasRemaining()) {
          channel.write(buffer);
        }
        channel.force(true);
      }
      Files.move(sibling, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(sibling);
    }
  }
}
