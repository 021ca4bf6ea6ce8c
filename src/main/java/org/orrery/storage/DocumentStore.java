package org.orrery.storage;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.CRC32C;
import org.orrery.document.Content;
import org.orrery.document.Document;
import org.orrery.xml.Encoding;
import org.orrery.xml.Position;
import org.orrery.xml.XmlException;

/** Reads and saves documents, remembering what each file held so as to notice outside changes. */
public final class DocumentStore {
  /** Reading a file takes up to this many times its size in memory. */
  private static final int MEMORY_FACTOR = 8;

  private final Map<Path, Long> seen = new HashMap<>();
  private final Room room = new Room(Runtime.getRuntime().maxMemory() / 8 * 7);

  /** Reads a file. One that cannot be read becomes a document that says why. */
  public Document load(Path path) {
    try {
      long size = Files.size(path);
      if (size > Content.MAX_BYTES) {
        return unread(path, XmlException.Kind.OVER_LIMIT, "The file is over the limit of 512 MB.");
      }
      if (isTooLarge(size)) {
        return tooBig(path);
      }
      byte[] bytes = Files.readAllBytes(path);
      if (!room.admits(path, bytes)) {
        return tooBig(path);
      }
      seen.put(path, fingerprint(bytes));
      return Document.of(path, bytes);
    } catch (IOException failure) {
      String reason = "The file cannot be read: " + FileFault.cause(failure) + ".";
      return unread(path, XmlException.Kind.SYNTAX, reason);
    } catch (OutOfMemoryError full) {
      return tooBig(path);
    }
  }

  /** Whether a file of some size is over the limit, or would not fit in memory. */
  public static boolean isTooLarge(long size) {
    return size > Content.MAX_BYTES || size * MEMORY_FACTOR > Runtime.getRuntime().maxMemory();
  }

  private static Document tooBig(Path path) {
    return unread(path, XmlException.Kind.OVER_LIMIT, "The file would not fit in memory.");
  }

  private static Document unread(Path path, XmlException.Kind kind, String reason) {
    XmlException fault = new XmlException(kind, Position.START, reason);
    return new Document(path, Encoding.DEFAULT, new Content.Unread(fault));
  }

  /** Whether saving would overwrite bytes that were never read or written here. */
  public boolean changedOutside(Document document) throws IOException {
    Path path = document.path();
    if (!Files.isRegularFile(path)) {
      return false;
    }
    Long known = seen.get(path);
    return known == null
        || Files.size(path) > Content.MAX_BYTES
        || known != fingerprint(Files.readAllBytes(path));
  }

  public void save(Document document) throws IOException {
    if (document.content() instanceof Content.Unread) {
      throw new FileSystemException(document.path().toString(), null, "it was never read");
    }
    byte[] bytes = document.bytes();
    AtomicFile.write(document.path(), bytes);
    seen.put(document.path(), fingerprint(bytes));
    document.markSaved();
  }

  private static long fingerprint(byte[] bytes) {
    CRC32C checksum = new CRC32C();
    checksum.update(bytes, 0, bytes.length);
    return ((long) bytes.length << 32) | checksum.getValue();
  }
}
