package org.orrery.storage;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Content;
import org.orrery.document.Document;
import org.orrery.xml.Element;
import org.orrery.xml.Encoding;
import org.orrery.xml.XmlException;
import org.orrery.xml.XmlNode;
import org.orrery.xml.XmlParser;

/**
 * The journal's file format: a heading with the version, then frames of entries. Each frame has a
 * length and a checksum. A frame that a crash cut short is dropped whole, so all files are
 * recovered to the same moment.
 */
public final class JournalFile {
  static final byte[] HEADING = "orrery-journal 1\n".getBytes(StandardCharsets.US_ASCII);

  private JournalFile() {}

  /** The kinds of entry. The file stores each kind's code. */
  enum Kind {
    /** The file's record restarts from these saved bytes. */
    BASE(0),
    /** The file's record restarts, and the file has never been saved. */
    NEW(1),
    /** The file's whole current content. */
    TEXT(2),
    /**
     * Like {@link #PATCH} but in UTF-8, as version 0.1.0 wrote it. That version decoded a whole
     * file as undeclared if any byte did not fit the file's encoding, and the patch holds text
     * decoded that way.
     */
    LEGACY_PATCH(3),
    DELETED(4),
    /** The file has no unsaved edits any more. */
    CLEAN(5),
    /**
     * An asset was moved from the path in the entry's bytes. Empty bytes mean that the move was
     * undone.
     */
    MOVED(6),
    /** One node, at a path of child numbers, is replaced by this text in UTF-16 code units. */
    PATCH(7);

    private final int code;

    Kind(int code) {
      this.code = code;
    }

    static Kind of(int code) throws IOException {
      return Arrays.stream(values())
          .filter(kind -> kind.code == code)
          .findFirst()
          .orElseThrow(() -> new IOException("it is damaged"));
    }
  }

  /** The content may be made on the thread that writes it. The size is then an estimate. */
  record Entry(Kind kind, Path path, List<Integer> indexPath, int size, Supplier<byte[]> content) {
    Entry(Kind kind, Path path, List<Integer> indexPath, byte[] bytes) {
      this(kind, path, indexPath, bytes.length, () -> bytes);
    }

    Entry(Kind kind, Path path, byte[] bytes) {
      this(kind, path, List.of(), bytes);
    }

    byte[] bytes() {
      return content.get();
    }
  }

  /** A file's saved bytes and its edited bytes. Null means that the file does not exist. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Unsaved(Path path, byte @Nullable [] base, byte @Nullable [] bytes) {}

  /** The contents of a journal. The moves map each asset's new path to its old path. */
  public record Contents(List<Unsaved> files, Map<Path, Path> moves) {}

  static byte[] frame(List<Entry> entries) throws IOException {
    ByteArrayOutputStream body =
        new ByteArrayOutputStream(entries.stream().mapToInt(entry -> entry.size() + 1024).sum());
    DataOutputStream out = new DataOutputStream(body);
    for (Entry entry : entries) {
      out.writeByte(entry.kind().code);
      out.writeUTF(entry.path().toString());
      out.writeInt(entry.indexPath().size());
      for (int number : entry.indexPath()) {
        out.writeInt(number);
      }
      byte[] content = entry.bytes();
      out.writeInt(content.length);
      out.write(content);
    }
    byte[] bytes = body.toByteArray();
    return ByteBuffer.allocate(Long.BYTES + bytes.length)
        .putLong(Fingerprints.of(bytes))
        .put(bytes)
        .array();
  }

  /** Replays every complete frame. Throws for a journal of another version. */
  public static Contents read(Path file) throws IOException {
    byte[] all = Files.readAllBytes(file);
    if (all.length < HEADING.length
        || !Arrays.equals(all, 0, HEADING.length, HEADING, 0, HEADING.length)) {
      throw new IOException("it was written by another version of Orrery");
    }
    Map<Path, Replay> files = new TreeMap<>();
    Map<Path, Path> moves = new TreeMap<>();
    ByteBuffer buffer = ByteBuffer.wrap(all).position(HEADING.length);
    while (buffer.remaining() >= Long.BYTES) {
      long fingerprint = buffer.getLong();
      long length = fingerprint >>> 32;
      if (length > buffer.remaining()) {
        break;
      }
      byte[] body = new byte[(int) length];
      buffer.get(body);
      if (Fingerprints.of(body) != fingerprint) {
        break;
      }
      replay(new DataInputStream(new ByteArrayInputStream(body)), files, moves);
    }
    return new Contents(
        files.entrySet().stream()
            .map(each -> new Unsaved(each.getKey(), each.getValue().base, each.getValue().bytes()))
            .toList(),
        moves);
  }

  private static void replay(DataInputStream in, Map<Path, Replay> files, Map<Path, Path> moves)
      throws IOException {
    while (in.available() > 0) {
      Kind kind = Kind.of(in.readByte());
      Path path = Path.of(in.readUTF());
      int[] indexPath = new int[in.readInt()];
      for (int i = 0; i < indexPath.length; i++) {
        indexPath[i] = in.readInt();
      }
      byte[] bytes = in.readNBytes(in.readInt());
      switch (kind) {
        case BASE, NEW -> files.put(path, new Replay(kind == Kind.BASE ? bytes : null));
        case TEXT, DELETED -> requireNonNull(files.get(path)).set(kind == Kind.TEXT ? bytes : null);
        case PATCH ->
            requireNonNull(files.get(path))
                .patch(
                    path,
                    Document::of,
                    indexPath,
                    ByteBuffer.wrap(bytes).asCharBuffer().toString());
        case LEGACY_PATCH ->
            requireNonNull(files.get(path))
                .patch(
                    path,
                    JournalFile::legacyReading,
                    indexPath,
                    new String(bytes, StandardCharsets.UTF_8));
        case CLEAN -> files.remove(path);
        case MOVED ->
            moves.compute(
                path,
                (same, old) ->
                    bytes.length == 0 ? null : Path.of(new String(bytes, StandardCharsets.UTF_8)));
      }
    }
  }

  /**
   * Encodes a patch as UTF-16 code units. A charset would replace the unpaired surrogates that
   * stand for raw bytes.
   */
  static byte[] codeUnits(String text) {
    ByteBuffer bytes = ByteBuffer.allocate(text.length() * Character.BYTES);
    bytes.asCharBuffer().put(text);
    return bytes.array();
  }

  private static Document legacyReading(Path path, byte[] bytes) {
    Document document = Document.of(path, bytes);
    if (document.encoding().fit() != Encoding.Fit.PARTIAL) {
      return document;
    }
    Encoding.Decoded decoded = Encoding.decodeUndeclared(bytes);
    return new Document(path, decoded.encoding(), Content.of(path, decoded.text()));
  }

  private static final class Replay {
    final byte @Nullable [] base;
    private byte @Nullable [] whole;
    private @Nullable Document patched;

    Replay(byte @Nullable [] base) {
      this.base = base;
      whole = base;
    }

    void set(byte @Nullable [] bytes) {
      whole = bytes;
      patched = null;
    }

    void patch(Path path, BiFunction<Path, byte[], Document> reading, int[] indexPath, String text)
        throws IOException {
      patched = patched != null ? patched : reading.apply(path, requireNonNull(whole));
      XmlNode node = patched.top();
      for (int number : indexPath) {
        node = node instanceof Element element ? element.first() : null;
        for (int i = 0; i < number && node != null; i++) {
          node = node.next();
        }
      }
      try {
        Element holder = requireNonNull(XmlParser.parse("<a>" + text + "</a>").firstElement());
        XmlNode fresh = holder.first();
        if (node == null || fresh == null) {
          throw new IOException("it does not fit " + path.getFileName());
        }
        holder.remove(fresh);
        Element parent = requireNonNull(node.parent());
        parent.insert(fresh, node);
        parent.remove(node);
      } catch (XmlException fault) {
        throw new IOException("it is damaged: " + fault.reason(), fault);
      }
    }

    byte @Nullable [] bytes() {
      return patched != null ? patched.bytes() : whole;
    }
  }
}
