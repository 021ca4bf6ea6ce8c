package org.orrery.merge;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.AbstractList;
import java.util.stream.IntStream;

/** A file's lines with their line ends, as views of its bytes. Not for UTF-16 or UTF-32. */
final class ByteLines extends AbstractList<ByteBuffer> {
  private final byte[] bytes;

  /** The offset of each line, and then the file's length. */
  private final int[] starts;

  ByteLines(byte[] bytes) {
    this.bytes = bytes;
    IntStream.Builder found = IntStream.builder().add(0);
    for (int at = 1; at < bytes.length; at++) {
      if (bytes[at - 1] == '\n' || (bytes[at - 1] == '\r' && bytes[at] != '\n')) {
        found.add(at);
      }
    }
    starts = found.add(bytes.length).build().toArray();
  }

  @Override
  public ByteBuffer get(int index) {
    return ByteBuffer.wrap(bytes, starts[index], starts[index + 1] - starts[index]);
  }

  @Override
  public int size() {
    return starts.length - 1;
  }

  int byteCount() {
    return bytes.length;
  }

  /** Writes the lines from one index up to another. */
  void write(int from, int to, ByteArrayOutputStream out) {
    out.write(bytes, starts[from], starts[to] - starts[from]);
  }
}
