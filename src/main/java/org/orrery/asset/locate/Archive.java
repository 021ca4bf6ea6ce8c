package org.orrery.asset.locate;

import static java.util.Objects.requireNonNull;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.AssetKind;
import org.orrery.zip.ZipReader;

/**
 * An immutable snapshot of a zip or pk3 file's table of contents. The file is open only during a
 * read, or a burst of reads if it is large, so that other programs can replace it.
 */
public final class Archive {
  private static final int MAX_CACHED = 256;
  private static final int LONGEST_NAME = 1024;

  /**
   * Opening an archive reads its whole table, so one with this many entries stays open between
   * reads.
   */
  private static final int MANY_ENTRIES = 2000;

  /** A cache. Each lookup checks the archive's size and modification time. */
  private static final Map<Path, Archive> CACHE = new ConcurrentHashMap<>();

  private record Member(Path path, String name, long size) {}

  private final SourceStamps.Stamp stamp;
  private final Map<Path, Member> members = new HashMap<>();
  private final Map<Path, Set<Path>> folders = new HashMap<>();
  private final @Nullable String fault;
  private final SharedZipFile shared = new SharedZipFile(this::open);

  private Archive(SourceStamps.Stamp stamp) {
    this.stamp = stamp;
    String failure = null;
    try (ZipReader zip = open()) {
      zip.entries().stream().filter(entry -> !entry.isDirectory()).toList().forEach(this::add);
    } catch (ZipException | EOFException | IllegalArgumentException e) {
      failure = "the archive is damaged";
    } catch (IOException e) {
      failure = "the archive cannot be opened";
    }
    this.fault = failure;
  }

  public static boolean hasArchiveExtension(Path file) {
    String extension = AssetKind.extension(file);
    return extension.equals("zip") || extension.equals("pk3");
  }

  /** The archive that a path names or points into, or null. */
  public static @Nullable Archive at(@Nullable Path path) {
    for (Path part = path; part != null; part = part.getParent()) {
      if (hasArchiveExtension(part) && Files.isRegularFile(part)) {
        SourceStamps.Stamp now = SourceStamps.Stamp.onDisk(absolute(part));
        if (CACHE.size() > MAX_CACHED) {
          CACHE.clear();
        }
        return CACHE.compute(
            now.file(),
            (key, old) -> old != null && old.stamp.equals(now) ? old : new Archive(now));
      }
    }
    return null;
  }

  /** The archive that a path points into, or null. */
  static @Nullable Archive containing(Path path) {
    return at(path.normalize().getParent());
  }

  public Path file() {
    return stamp.file();
  }

  @Nullable String fault() {
    return fault;
  }

  Set<Path> files() {
    return members.keySet();
  }

  /**
   * The size in bytes of an archive's central directory, as the end record states it, or -1 if
   * there is no end record.
   */
  static long tableSize(Path file) {
    if (!Files.isRegularFile(file)) {
      return -1;
    }
    try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
      // The record has 22 bytes, and a comment of up to 65,535 may follow it.
      byte[] end = new byte[(int) Math.min(in.length(), 22 + 65_535)];
      in.seek(in.length() - end.length);
      in.readFully(end);
      ByteBuffer bytes = ByteBuffer.wrap(end).order(ByteOrder.LITTLE_ENDIAN);
      long size = -1;
      for (int at = 0; at + 22 <= end.length; at++) {
        if (bytes.getInt(at) == ZipFile.ENDSIG) {
          size = Math.max(size, Integer.toUnsignedLong(bytes.getInt(at + ZipFile.ENDSIZ)));
        }
      }
      return size;
    } catch (IOException e) {
      return -1;
    }
  }

  boolean isFile(Path path) {
    return members.containsKey(absolute(path));
  }

  boolean isFolder(Path path) {
    return folders.containsKey(absolute(path));
  }

  List<Path> list(Path folder) {
    return folders.getOrDefault(absolute(folder), Set.of()).stream()
        .map(entry -> folder.resolve(entry.getFileName()))
        .toList();
  }

  /** An entry's unpacked size, with the archive's modification time. */
  SourceStamps.Stamp stamp(Path path) {
    Member member = members.get(absolute(path));
    return member == null
        ? new SourceStamps.Stamp(path, 0, null)
        : new SourceStamps.Stamp(path, member.size(), stamp.modified());
  }

  /** Unpacks no more than {@code most} bytes, whatever size the entry claims. */
  byte[] read(Path path, int most) throws IOException {
    Member member = members.get(absolute(path));
    try (SharedZipFile.Lease lease = shared.lease(members.size() >= MANY_ENTRIES)) {
      ZipReader zip = lease.zip();
      ZipEntry entry = member == null ? null : zip.entry(member.name());
      if (entry == null) {
        throw new NoSuchFileException(path.toString());
      }
      try (InputStream in = zip.content(entry)) {
        byte[] content = in.readNBytes((int) Math.min(most, Math.max(0, entry.getSize())));
        if (content.length < most && (in.read() >= 0 || checksum(content) != entry.getCrc())) {
          throw new ZipException("The entry differs from its record: " + path);
        }
        return content;
      }
    }
  }

  private ZipReader open() throws IOException {
    return ZipReader.open(file());
  }

  /** Adds an entry, unless its name is not a valid path or points outside the archive. */
  private void add(ZipEntry entry) {
    String name = entry.getName().replace('\\', '/');
    if (name.length() > LONGEST_NAME) {
      return;
    }
    Path path;
    try {
      path = file().resolve(name).normalize();
    } catch (InvalidPathException e) {
      return;
    }
    if (name.endsWith("/") || !path.startsWith(file()) || path.equals(file())) {
      return;
    }
    members.putIfAbsent(path, new Member(path, entry.getName(), entry.getSize()));
    for (Path child = path; !child.equals(file()); ) {
      Path parent = requireNonNull(child.getParent());
      if (!folders.computeIfAbsent(parent, key -> new TreeSet<>()).add(child)) {
        break;
      }
      child = parent;
    }
  }

  private static long checksum(byte[] content) {
    CRC32 sum = new CRC32();
    sum.update(content);
    return sum.getValue();
  }

  private static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }
}
