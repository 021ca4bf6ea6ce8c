package org.orrery.storage;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/** Short identifiers for paths and file contents. */
final class Fingerprints {
  private Fingerprints() {}

  static long of(byte[] bytes) {
    CRC32C checksum = new CRC32C();
    checksum.update(bytes, 0, bytes.length);
    return ((long) bytes.length << 32) | checksum.getValue();
  }

  /** The fingerprint of a file, which is streamed and need not fit in memory. */
  static long of(Path path) throws IOException {
    CRC32C checksum = new CRC32C();
    try (InputStream in = new CheckedInputStream(Files.newInputStream(path), checksum)) {
      return (in.transferTo(OutputStream.nullOutputStream()) << 32) | checksum.getValue();
    }
  }

  /** A file name that is unique to a path, and starts with a readable part of the path's name. */
  static String nameFor(Path path) {
    String name = String.valueOf(path.getFileName()).replaceAll("[^\\w-]", "_");
    return name.substring(0, Math.min(40, name.length()))
        + "-"
        + UUID.nameUUIDFromBytes(path.toString().getBytes(StandardCharsets.UTF_8));
  }
}
