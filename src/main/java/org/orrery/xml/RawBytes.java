package org.orrery.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.function.IntFunction;

/**
 * Keeps bytes that are not text in a file's encoding, so that a save writes them back. In the
 * decoded text each stands as an unpaired surrogate, U+DC00 plus its value, which real text never
 * holds. The technique is known as surrogate escapes.
 */
public final class RawBytes {
  private static final int FIRST = 0xDC00;

  private RawBytes() {}

  /** Decodes from an offset. A character that would not be written back the same stays raw too. */
  static String decode(byte[] bytes, int start, Charset charset) {
    CharsetDecoder decoder = charset.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes, start, bytes.length - start);
    CharBuffer out = CharBuffer.allocate(2);
    StringBuilder text = new StringBuilder(bytes.length);
    boolean utf8 = charset.equals(UTF_8);
    while (in.hasRemaining()) {
      int from = in.position();
      if (bytes[from] >= 0 && utf8) {
        text.append((char) in.get());
        continue;
      }
      if (decoder.decode(in, out.clear().limit(1), true).isOverflow() && out.position() == 0) {
        decoder.decode(in, out.limit(2), true);
      }
      int to = Math.max(from + 1, in.position());
      in.position(to);
      out.flip();
      if (out.hasRemaining()
          && (utf8
              || out.get(0) == bytes[from]
              || charset.encode(out.duplicate()).equals(ByteBuffer.wrap(bytes, from, to - from)))) {
        text.append(out);
      } else {
        for (int at = from; at < to; at++) {
          text.append((char) (FIRST + Byte.toUnsignedInt(bytes[at])));
        }
      }
    }
    return text.toString();
  }

  /** Encodes text, giving each raw byte back as it was read. */
  public static byte[] encode(String text, Charset charset) {
    if (indexIn(text, 0) < 0) {
      return text.getBytes(charset);
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(text.length());
    int from = 0;
    for (int at = indexIn(text, 0); at >= 0; at = indexIn(text, from)) {
      bytes.writeBytes(text.substring(from, at).getBytes(charset));
      bytes.write(valueOf(text.charAt(at)));
      from = at + 1;
    }
    bytes.writeBytes(text.substring(from).getBytes(charset));
    return bytes.toByteArray();
  }

  /** Where the next raw byte stands in a text, or -1. */
  public static int indexIn(String text, int from) {
    for (int at = from; at < text.length(); at++) {
      if (isRaw(text.charAt(at)) && (at == 0 || !Character.isHighSurrogate(text.charAt(at - 1)))) {
        return at;
      }
    }
    return -1;
  }

  static boolean isRaw(int codePoint) {
    return codePoint >= FIRST && codePoint <= FIRST + 0xFF;
  }

  /** The byte that an unpaired surrogate stands for. */
  public static int valueOf(int codePoint) {
    return codePoint - FIRST;
  }

  /** The text with other text in place of each raw byte. The function is given the byte. */
  public static String replace(String text, IntFunction<String> replacement) {
    StringBuilder replaced = new StringBuilder(text.length());
    int from = 0;
    for (int at = indexIn(text, 0); at >= 0; at = indexIn(text, from)) {
      replaced.append(text, from, at).append(replacement.apply(valueOf(text.charAt(at))));
      from = at + 1;
    }
    return replaced.append(text, from, text.length()).toString();
  }
}
