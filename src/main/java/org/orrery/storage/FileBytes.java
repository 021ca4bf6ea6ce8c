package org.orrery.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Reads, compares and writes whole files in slices. Given one large array, Java first copies the
 * array to native memory, which takes longer than the disk access.
 */
final class FileBytes {
  private static final int SLICE = 1 << 17;

  private FileBytes() {}

  static byte[] read(Path path) throws IOException {
    try (InputStream in = Files.newInputStream(path)) {
      byte[] bytes = new byte[Math.toIntExact(Files.size(path))];
      for (int at = 0; at < bytes.length; ) {
        int count = in.read(bytes, at, Math.min(SLICE, bytes.length - at));
        if (count < 0) {
          return Arrays.copyOf(bytes, at);
        }
        at += count;
      }
      // A pipe has no size, and a file may have grown.
      byte[] more = in.readAllBytes();
      return more.length == 0
          ? bytes
          : ByteBuffer.allocate(bytes.length + more.length).put(bytes).put(more).array();
    }
  }

  /** Whether the path is a file with exactly these bytes. */
  static boolean holds(Path path, byte[] bytes) throws IOException {
    if (!Files.isRegularFile(path) || Files.size(path) != bytes.length) {
      return false;
    }
    byte[] slice = new byte[SLICE];
    int at = 0;
    try (InputStream in = Files.newInputStream(path)) {
      for (int count = in.read(slice); count >= 0; count = in.read(slice)) {
        if (count > bytes.length - at || !Arrays.equals(slice, 0, count, bytes, at, at + count)) {
          return false;
        }
        at += count;
      }
    }
    return at == bytes.length;
  }

  static void write(FileChannel channel, byte[] bytes) throws IOException {
    for (int at = 0; at < bytes.length; ) {
      at += channel.write(ByteBuffer.wrap(bytes, at, Math.min(SLICE, bytes.length - at)));
    }
  }
}
