package org.orrery.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The bytes that a tree was last read from or encoded as. Encoding it again copies each unchanged
 * element from them, so it takes time only for what was edited. The tree must not be edited
 * meanwhile.
 */
public final class TreeBytes {
  private final Element top;
  private final Encoding encoding;
  private byte[] last = new byte[0];

  public TreeBytes(Element top, Encoding encoding) {
    this.top = top;
    this.encoding = encoding;
  }

  /** For a tree that was just parsed from a text, which was decoded from the bytes. */
  public static TreeBytes ofParsed(Element top, Encoding.Decoded text, byte[] bytes) {
    TreeBytes parsed = new TreeBytes(top, text.encoding());
    // The parser counts characters, so its offsets hold only if each character is one byte.
    if (bytes.length == text.encoding().byteOrderMark().length + text.text().length()) {
      parsed.last = bytes;
    }
    return parsed;
  }

  /**
   * Whether a text can be encoded in pieces, which is not so where a character depends on those
   * before it.
   */
  public static boolean supports(Encoding encoding) {
    return encoding.charset().equals(UTF_8)
        || encoding.charset().newEncoder().maxBytesPerChar() == 1;
  }

  public boolean isFor(Element otherTop, Encoding otherEncoding) {
    return top == otherTop && encoding.equals(otherEncoding);
  }

  /** Encodes the tree. The next call copies from the result, so the caller must not change it. */
  public byte[] encode() {
    Encoder encoder = new Encoder(last);
    // Encoding rewrites the offsets. If it fails halfway, nothing may be copied with them.
    last = new byte[0];
    XmlWriter.write(top, encoder);
    last = encoder.finish();
    return last;
  }

  /** Where an element starts in the old bytes, or -1, and in the new bytes. */
  private record Start(int inOld, int inNew) {}

  /** Collects the new bytes as runs of old bytes, with new text between them. */
  private final class Encoder implements XmlWriter.Visitor {
    private final byte[] old;

    private final List<ByteBuffer> parts = new ArrayList<>();
    private final Deque<Start> open = new ArrayDeque<>();
    private final StringBuilder newText = new StringBuilder();
    private int runStart;
    private int runEnd;
    private int size = encoding.byteOrderMark().length;

    Encoder(byte[] old) {
      this.old = old;
      parts.add(ByteBuffer.wrap(encoding.byteOrderMark()));
    }

    @Override
    public boolean enter(XmlNode node) {
      if (!(node instanceof Element element)) {
        return true;
      }
      Start parent = open.peek();
      if (parent == null) {
        open.push(new Start(old.length == 0 ? -1 : size, size));
        return true;
      }
      int before = parent.inOld() < 0 || element.offset < 0 ? -1 : parent.inOld() + element.offset;
      element.offset = size - parent.inNew();
      if (before < 0 || element.length == 0) {
        open.push(new Start(before, size));
        return true;
      }
      if (before != runEnd || !newText.isEmpty()) {
        endPart();
        runStart = before;
      }
      runEnd = before + element.length;
      size += element.length;
      return false;
    }

    @Override
    public void exit(XmlNode node) {
      if (node instanceof Element element) {
        element.length = size - open.pop().inNew();
      }
    }

    @Override
    public void text(String piece) {
      if (newText.isEmpty() && continuesRun(piece)) {
        runEnd += piece.length();
        size += piece.length();
      } else {
        newText.append(piece);
        size += isAscii(piece) ? piece.length() : RawBytes.encode(piece, encoding.charset()).length;
      }
    }

    private boolean continuesRun(String piece) {
      int same = 0;
      while (same < piece.length()
          && runEnd + same < old.length
          && old[runEnd + same] == piece.charAt(same)) {
        same++;
      }
      return same == piece.length();
    }

    private static boolean isAscii(String piece) {
      int bits = 0;
      for (int i = 0; i < piece.length(); i++) {
        bits |= piece.charAt(i);
      }
      return bits < 0x80;
    }

    private void endPart() {
      parts.add(ByteBuffer.wrap(old, runStart, runEnd - runStart));
      parts.add(ByteBuffer.wrap(RawBytes.encode(newText.toString(), encoding.charset())));
      newText.setLength(0);
    }

    byte[] finish() {
      boolean oneRunOfAll = parts.size() == 1 && runStart == 0 && runEnd == old.length;
      if (oneRunOfAll && newText.isEmpty() && size == old.length) {
        return old;
      }
      endPart();
      ByteBuffer bytes = ByteBuffer.allocate(size);
      parts.forEach(bytes::put);
      return bytes.array();
    }
  }
}
