package org.orrery.asset.locate;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetException;
import org.orrery.asset.FailureKind;
import org.orrery.zip.ZipReader;

/**
 * Reads files that may be inside an archive. Such a file has an ordinary path with the archive as a
 * folder, as in {@code /project/data.zip/meshes/a.obj}. Thread-safe.
 */
public final class AssetFiles {
  public static final int MAX_BYTES = 512 << 20;

  private AssetFiles() {}

  public static boolean isFile(Path path) {
    Archive archive = Archive.containing(path);
    return archive == null ? Files.isRegularFile(path) : archive.isFile(path);
  }

  /** An archive itself is a file, not a folder. */
  public static boolean isFolder(Path path) {
    Archive archive = Archive.containing(path);
    return archive == null ? Files.isDirectory(path) : archive.isFolder(path);
  }

  /** The archive that contains the path, or null for an ordinary file. */
  public static @Nullable Path archiveOf(Path path) {
    Archive archive = Archive.containing(path);
    return archive == null ? null : archive.file();
  }

  /** A number that changes when the file or its archive changes. It is 0 for a missing file. */
  public static long version(Path file) {
    SourceStamps.Stamp stamp = SourceStamps.Stamp.of(file);
    FileTime modified = stamp.modified();
    if (modified == null) {
      return 0;
    }
    Path archive = archiveOf(file);
    long own = modified.to(TimeUnit.NANOSECONDS) + (stamp.size() + 1) * 0x9e3779b97f4a7c15L;
    return archive == null ? own : own + 31 * version(archive);
  }

  /** The whole content of a file of up to 512 MB. */
  public static byte[] read(Path file) throws AssetException {
    long size = SourceStamps.Stamp.of(file).size();
    if (size > MAX_BYTES) {
      throw tooLarge();
    }
    if (size > Runtime.getRuntime().maxMemory() / 3) {
      throw new AssetException(FailureKind.OVER_LIMIT, "it does not fit in memory");
    }
    return head(file, MAX_BYTES + 1);
  }

  /** The first {@code most} bytes of a file, or the whole file if it is shorter. */
  public static byte[] head(Path file, int most) throws AssetException {
    try {
      Archive archive = Archive.containing(file);
      if (archive != null) {
        return archive.read(file, most);
      }
      if (!Files.isRegularFile(file)) {
        throw new NoSuchFileException(file.toString());
      }
      if (Files.size(file) <= most) {
        return Files.readAllBytes(file);
      }
      try (InputStream in = Files.newInputStream(file)) {
        return in.readNBytes(most);
      }
    } catch (ZipReader.UnsupportedEntryException e) {
      throw new AssetException(FailureKind.UNREADABLE, String.valueOf(e.getMessage()));
    } catch (ZipException | EOFException e) {
      throw new AssetException(FailureKind.UNREADABLE, "its archive is damaged");
    } catch (IOException e) {
      throw new AssetException(FailureKind.UNREADABLE, "the file cannot be opened");
    }
  }

  public static AssetException tooLarge() {
    return new AssetException(FailureKind.OVER_LIMIT, "the file is larger than 512 MB");
  }
}
