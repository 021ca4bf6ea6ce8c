package org.orrery.storage;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Content;
import org.orrery.document.Document;
import org.orrery.xml.Encoding;
import org.orrery.xml.Position;
import org.orrery.xml.XmlException;

/**
 * Reads documents, and remembers each file's bytes in order to detect changes by other programs.
 */
public final class DocumentStore {
  /** Reading a file takes up to this many times its size in memory. */
  private static final int MEMORY_FACTOR = 8;

  private final Map<Path, byte[]> knownBytes = new HashMap<>();
  private final Map<Path, List<Object>> stamps = new HashMap<>();

  /** The files whose known bytes are those that the file held when its stamp was taken. */
  private final Set<Path> stampedWithBytes = new HashSet<>();

  private final HeapBudget heapBudget = HeapBudget.ofThisHeap();

  /** Reads a file. An unreadable file becomes a document that holds the reason. */
  public Document load(Path path) {
    return read(path).get();
  }

  /** Like {@link #load}, but parses the file's bytes only when the document is asked for. */
  public Supplier<Document> read(Path path) {
    stamps.put(path, stampOf(path));
    knownBytes.remove(path);
    try {
      long size = Files.size(path);
      if (size > Content.MAX_BYTES) {
        return () ->
            unread(path, XmlException.Kind.OVER_LIMIT, "The file is over the limit of 512 MB.");
      }
      if (isTooLarge(size)) {
        return () -> tooBig(path);
      }
      byte[] bytes = FileBytes.read(path);
      if (!heapBudget.tryReserve(path, bytes)) {
        return () -> tooBig(path);
      }
      knownBytes.put(path, bytes);
      stampedWithBytes.add(path);
      return () -> parse(path, bytes);
    } catch (IOException failure) {
      String reason = "The file cannot be read: " + FileFault.cause(failure) + ".";
      return () -> unread(path, XmlException.Kind.SYNTAX, reason);
    } catch (OutOfMemoryError full) {
      return () -> tooBig(path);
    }
  }

  private static Document parse(Path path, byte[] bytes) {
    try {
      return Document.of(path, bytes);
    } catch (OutOfMemoryError full) {
      return tooBig(path);
    }
  }

  /** Whether a file of some size is over the limit, or would not fit in memory. */
  private static boolean isTooLarge(long size) {
    return size > Content.MAX_BYTES || size * MEMORY_FACTOR > Runtime.getRuntime().maxMemory();
  }

  /**
   * A file's bytes, or null if the file is over the size limit or would not fit even in an empty
   * heap.
   */
  public static byte @Nullable [] readIfItFits(Path path) throws IOException {
    byte[] bytes = isTooLarge(Files.size(path)) ? null : FileBytes.read(path);
    return bytes != null && HeapBudget.ofThisHeap().tryReserve(path, bytes) ? bytes : null;
  }

  private static Document tooBig(Path path) {
    return unread(path, XmlException.Kind.OVER_LIMIT, "The file would not fit in memory.");
  }

  private static Document unread(Path path, XmlException.Kind kind, String reason) {
    XmlException fault = new XmlException(kind, Position.START, reason);
    return new Document(path, Encoding.DEFAULT, new Content.Unread(fault));
  }

  /** A file's bytes when Orrery last read or wrote the file, or null if they are not known. */
  public byte @Nullable [] knownBytes(Path path) {
    return knownBytes.get(path);
  }

  /** Records a file's bytes. Null means that they are not known. */
  public void setKnownBytes(Path path, byte @Nullable [] bytes) {
    knownBytes.compute(path, (same, old) -> bytes);
    stampedWithBytes.remove(path);
  }

  /** Forgets a deleted file, and releases its share of the heap budget. */
  public void forget(Path path) {
    knownBytes.remove(path);
    heapBudget.release(path);
  }

  /**
   * Whether a file still holds its known bytes. If so, its stamp is updated, so that {@link
   * #mayHaveChanged} returns false.
   */
  public boolean isUnchanged(Path path) {
    List<Object> stamp = stampOf(path);
    try {
      byte[] known = knownBytes.get(path);
      boolean same = known != null && FileBytes.holds(path, known);
      if (same) {
        stamps.put(path, stamp);
        stampedWithBytes.add(path);
      }
      return same;
    } catch (IOException unreadable) {
      return false;
    }
  }

  /**
   * Like {@link #isUnchanged}, but reads nothing if the file's stamp is still that of its known
   * bytes.
   */
  public boolean seemsUnchanged(Path path) {
    return (knownBytes.containsKey(path)
            && stampedWithBytes.contains(path)
            && !mayHaveChanged(path))
        || isUnchanged(path);
  }

  /** Makes the next {@link #mayHaveChanged} return true. */
  public void invalidateStamp(Path path) {
    stamps.remove(path);
  }

  /**
   * Whether a file's size, time or identity has changed since the file was last read. This reads no
   * content.
   */
  public boolean mayHaveChanged(Path path) {
    return !stampOf(path).equals(stamps.get(path));
  }

  /** A value that differs once a file has been written, replaced or removed. */
  public static List<Object> stampOf(Path path) {
    try {
      BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
      return List.of(file.size(), file.lastModifiedTime(), String.valueOf(file.fileKey()));
    } catch (IOException absent) {
      return List.of();
    }
  }

  /** A file's current bytes, or null if there is no such file. */
  public static byte @Nullable [] onDisk(Path path) throws IOException {
    if (!Files.isRegularFile(path)) {
      return null;
    }
    if (isTooLarge(Files.size(path))) {
      throw new FileSystemException(
          path.toString(), null, "what is there now is too large to read");
    }
    return FileBytes.read(path);
  }
}
