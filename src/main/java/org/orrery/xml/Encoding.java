package org.orrery.xml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How a file's bytes stand for text: a character set, and the byte-order mark if it has one. */
public final class Encoding {
  /** UTF-8 with no mark, which new files use. */
  public static final Encoding DEFAULT = new Encoding(UTF_8, new byte[0]);

  private static final Pattern DECLARED =
      Pattern.compile("^\\s*<\\?xml[^>]*?encoding\\s*=\\s*[\"']?([A-Za-z][\\w.:-]*)");
  private static final byte[] UTF_8_MARK = "\uFEFF".getBytes(UTF_8);
  private static final List<String> WIDE = List.of("UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE");

  private final Charset charset;
  private final byte[] mark;

  /** Text, and the encoding that turns it back into the bytes it came from. */
  public record Decoded(String text, Encoding encoding) {}

  private Encoding(Charset charset, byte[] mark) {
    this.charset = charset;
    this.mark = mark;
  }

  /**
   * Finds the encoding from the first bytes and the declaration. Bytes that do not fit it are read
   * as 8-bit text, so that they survive a save.
   */
  public static Decoded decode(byte[] bytes) throws XmlException {
    for (String name : WIDE) {
      Charset wide = Charset.forName(name);
      byte[] mark = "\uFEFF".getBytes(wide);
      if (startsWith(bytes, mark)) {
        return new Encoding(wide, mark).decodeWide(bytes);
      }
      for (String first : List.of("<", " ", "\t", "\r", "\n")) {
        if (startsWith(bytes, first.getBytes(wide))) {
          return new Encoding(wide, new byte[0]).decodeWide(bytes);
        }
      }
    }
    byte[] mark = startsWith(bytes, UTF_8_MARK) ? UTF_8_MARK : new byte[0];
    Charset declared = mark.length > 0 ? UTF_8 : declared(bytes);
    for (Charset charset : List.of(declared, UTF_8, Charset.forName("windows-1252"))) {
      Decoded decoded = new Encoding(charset, mark).decodeExactly(bytes);
      if (decoded != null) {
        return decoded;
      }
    }
    return requireNonNull(new Encoding(StandardCharsets.ISO_8859_1, mark).decodeExactly(bytes));
  }

  /** A declaration that could be read as ASCII cannot be right in naming a wide encoding. */
  private static Charset declared(byte[] bytes) {
    String start = new String(bytes, 0, Math.min(bytes.length, 400), StandardCharsets.ISO_8859_1);
    Matcher matcher = DECLARED.matcher(start);
    if (!matcher.find() || !Charset.isSupported(matcher.group(1))) {
      return UTF_8;
    }
    Charset charset = Charset.forName(matcher.group(1));
    return charset.canEncode() && Arrays.equals("<".getBytes(charset), new byte[] {'<'})
        ? charset
        : UTF_8;
  }

  private Decoded decodeWide(byte[] bytes) throws XmlException {
    Decoded decoded = decodeExactly(bytes);
    if (decoded == null) {
      String text = new String(bytes, mark.length, bytes.length - mark.length, charset);
      throw new XmlException(
          XmlException.Kind.SYNTAX,
          Position.of(text, Math.max(0, text.indexOf('\uFFFD'))),
          "The file starts as " + charset.name() + ", but the bytes here are not.");
    }
    return decoded;
  }

  private @Nullable Decoded decodeExactly(byte[] bytes) {
    String text = new String(bytes, mark.length, bytes.length - mark.length, charset);
    boolean exact =
        (charset.equals(UTF_8) && text.indexOf('\uFFFD') < 0) || Arrays.equals(encode(text), bytes);
    return exact ? new Decoded(text, this) : null;
  }

  private static boolean startsWith(byte[] bytes, byte[] start) {
    return bytes.length >= start.length
        && Arrays.equals(bytes, 0, start.length, start, 0, start.length);
  }

  /** The file's bytes for text of which it {@link #canHold} every character. */
  public byte[] encode(String text) {
    byte[] body = text.getBytes(charset);
    if (mark.length == 0) {
      return body;
    }
    byte[] bytes = Arrays.copyOf(mark, mark.length + body.length);
    System.arraycopy(body, 0, bytes, mark.length, body.length);
    return bytes;
  }

  public boolean canHold(int codePoint) {
    return codePoint < 0x80 || canHold(Character.toString(codePoint));
  }

  public boolean canHold(String text) {
    return charset.newEncoder().canEncode(text);
  }

  public String name() {
    return charset.name();
  }
}
