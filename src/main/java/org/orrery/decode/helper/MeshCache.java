package org.orrery.decode.helper;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.decode.mesh.ImportedMesh;

/**
 * Caches the helper's results on disk, one file each, and evicts the least recently used first. Any
 * failure counts as a miss. Thread-safe, and several editors may share a folder.
 */
public final class MeshCache {
  private static final System.Logger LOG = System.getLogger(MeshCache.class.getName());
  private static final long MAX_BYTES = 512L << 20;

  /**
   * Matches cache entries, and temporary files left by a crashed editor. No other file in the
   * folder is ever deleted.
   */
  private static final Pattern CACHE_FILE_NAME = Pattern.compile("\\p{XDigit}{64}.*\\.imported");

  private record CacheFile(File file, long size, long used) {}

  private final Path folder;
  private final long maxBytes;
  private final Supplier<Optional<String>> importer;
  private @Nullable String fingerprint;

  public MeshCache(Path folder) {
    this(folder, MAX_BYTES, ImporterFingerprint::take);
  }

  public MeshCache(Path folder, long maxBytes, Supplier<Optional<String>> importer) {
    this.folder = folder;
    this.maxBytes = maxBytes;
    this.importer = importer;
  }

  /**
   * A key for the current state of a mesh and its side files, and for this build of the importer.
   */
  public String key(Path mesh, List<Path> sideFiles) {
    StringBuilder state = new StringBuilder(fingerprint());
    for (Path file : Stream.concat(Stream.of(mesh), sideFiles.stream()).toList()) {
      state.append('\0').append(file.toAbsolutePath().normalize());
      state.append('\0').append(AssetFiles.version(file));
    }
    try {
      byte[] text = state.toString().getBytes(StandardCharsets.UTF_8);
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(text));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has SHA-256", e);
    }
  }

  public @Nullable ImportedMesh get(String key) {
    Path file = entry(key);
    try {
      if (Files.size(file) > maxBytes) {
        return null;
      }
      byte[] bytes = Files.readAllBytes(file);
      int length = bytes.length - Long.BYTES;
      if (length < 0 || checksum(bytes, length) != ByteBuffer.wrap(bytes).getLong(length)) {
        return null;
      }
      file.toFile().setLastModified(System.currentTimeMillis());
      return ImportedMesh.read(new DataInputStream(new ByteArrayInputStream(bytes, 0, length)));
    } catch (IOException | RuntimeException e) {
      return null;
    }
  }

  public void put(String key, ImportedMesh imported) {
    try {
      Files.createDirectories(folder);
      Path temporary = Files.createTempFile(folder, key, ".imported");
      try {
        CRC32 sum = new CRC32();
        try (DataOutputStream out =
            new DataOutputStream(new CheckedOutputStream(Files.newOutputStream(temporary), sum))) {
          imported.write(out);
          out.writeLong(sum.getValue());
        }
        if (Files.size(temporary) <= maxBytes / 2) {
          Files.move(temporary, entry(key), StandardCopyOption.ATOMIC_MOVE);
        }
      } finally {
        Files.deleteIfExists(temporary);
      }
      trim();
    } catch (IOException | UncheckedIOException e) {
      LOG.log(System.Logger.Level.DEBUG, "A mesh could not be cached", e);
    }
  }

  private void trim() throws IOException {
    List<CacheFile> newestFirst;
    try (Stream<Path> files = Files.list(folder)) {
      newestFirst =
          files
              .map(Path::toFile)
              .filter(file -> CACHE_FILE_NAME.matcher(file.getName()).matches())
              .map(file -> new CacheFile(file, file.length(), file.lastModified()))
              .sorted(Comparator.comparingLong(CacheFile::used).reversed())
              .toList();
    }
    long total = 0;
    for (CacheFile cached : newestFirst) {
      total += cached.size();
      if (total > maxBytes) {
        cached.file().delete();
      }
    }
  }

  /**
   * A build without a fingerprint gets a random one, so that it shares no entries with other
   * builds.
   */
  private synchronized String fingerprint() {
    if (fingerprint == null) {
      fingerprint = importer.get().orElseGet(() -> UUID.randomUUID().toString());
    }
    return fingerprint;
  }

  private Path entry(String key) {
    return folder.resolve(key + ".imported");
  }

  private static long checksum(byte[] bytes, int length) {
    CRC32 sum = new CRC32();
    sum.update(bytes, 0, length);
    return sum.getValue();
  }
}
