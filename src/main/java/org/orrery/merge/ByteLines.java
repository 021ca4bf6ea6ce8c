package org.orrery.merge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import org.orrery.document.Content;
import org.orrery.document.Document;
import org.orrery.xml.Encoding;

/** A file's lines with their line ends. Not for UTF-16 or UTF-32. */
final class ByteLines {
  private final byte[] bytes;

  /** The offset of each line, and then the file's length. */
  private final int[] starts;

  private final int size;

  ByteLines(byte[] bytes) {
    this.bytes = bytes;
    int[] found = new int[bytes.length / 16 + 2];
    int count = 1;
    for (int at = 0; at < bytes.length - 1; at++) {
      if (bytes[at] <= '\r'
          && (bytes[at] == '\n' || (bytes[at] == '\r' && bytes[at + 1] != '\n'))) {
        found = count + 1 < found.length ? found : Arrays.copyOf(found, 2 * found.length);
        found[count++] = at + 1;
      }
    }
    found[count] = bytes.length;
    starts = found;
    size = count;
  }

  /** Whether the lines of a document's bytes are those of the tree that its model reads. */
  static boolean suit(Document document) {
    return document.content() instanceof Content.Tree
        && !document.isVariant()
        && !document.encoding().isWide()
        && document.encoding().fit() == Encoding.Fit.EXACT;
  }

  /** A line with each byte as one character. */
  String get(int index) {
    return new String(bytes, starts[index], starts[index + 1] - starts[index], ISO_8859_1);
  }

  boolean isSame(int index, ByteLines other, int otherIndex) {
    return Arrays.equals(
        bytes,
        starts[index],
        starts[index + 1],
        other.bytes,
        other.starts[otherIndex],
        other.starts[otherIndex + 1]);
  }

  /** The numbers from 0 up to {@link #size}. */
  List<Integer> indexes() {
    return new AbstractList<>() {
      @Override
      public Integer get(int index) {
        return index;
      }

      @Override
      public int size() {
        return size;
      }
    };
  }

  int size() {
    return size;
  }

  int byteCount() {
    return bytes.length;
  }

  /** Writes the lines from one index up to another. */
  void write(int from, int to, ByteArrayOutputStream out) {
    out.write(bytes, starts[from], starts[to] - starts[from]);
  }
}
