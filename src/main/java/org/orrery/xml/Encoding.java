package org.orrery.xml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file's character encoding.
 *
 * @param hasByteOrderMark whether the file starts with a byte-order mark
 */
public record Encoding(Charset charset, boolean hasByteOrderMark, Fit fit) {
  /** UTF-8 without a byte-order mark, which new files use. */
  public static final Encoding DEFAULT = new Encoding(UTF_8, false, Fit.EXACT);

  private static final String BYTE_ORDER_MARK = "\uFEFF";
  private static final int LONGEST_DECLARATION = 400;
  private static final Pattern DECLARED =
      Pattern.compile("^\\s*<\\?xml[^>]*?encoding\\s*=\\s*[\"']?([A-Za-z][\\w.:-]*)");
  private static final List<String> WIDE = List.of("UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE");

  /** How well the bytes suited the character set when the file was read. */
  public enum Fit {
    EXACT,
    /** The file declares nothing and is not UTF-8, so it is taken as Western 8-bit text. */
    ASSUMED,
    /** Some bytes are not text in the file's encoding. The text holds them as {@link RawBytes}. */
    PARTIAL
  }

  /** Decoded text, with the encoding that reproduces the original bytes. */
  public record Decoded(String text, Encoding encoding) {}

  /** Reads a file in the encoding that its byte-order mark or its declaration names. */
  public static Decoded decode(byte[] bytes) throws XmlException {
    // In a wide encoding, one of the first two bytes is zero or part of a byte-order mark.
    boolean mayBeWide = bytes.length > 1 && (bytes[0] <= 0 || bytes[1] == 0);
    for (String name : mayBeWide ? WIDE : List.<String>of()) {
      Charset wide = Charset.forName(name);
      for (String first : List.of(BYTE_ORDER_MARK, "<", " ", "\t", "\r", "\n")) {
        if (startsWith(bytes, first.getBytes(wide))) {
          return new Encoding(wide, first.equals(BYTE_ORDER_MARK), Fit.EXACT).decodeStated(bytes);
        }
      }
    }
    boolean hasByteOrderMark = startsWith(bytes, BYTE_ORDER_MARK.getBytes(UTF_8));
    String start = new String(bytes, 0, Math.min(bytes.length, LONGEST_DECLARATION), ISO_8859_1);
    Charset stated = hasByteOrderMark ? UTF_8 : declaredIn(start);
    return stated == null
        ? decodeUndeclared(bytes)
        : new Encoding(stated, hasByteOrderMark, Fit.EXACT).decodeStated(bytes);
  }

  /** Decodes bytes as UTF-8, whatever they declare. Invalid ones become {@link RawBytes}. */
  public static Decoded decodeUtf8(byte[] bytes) throws XmlException {
    boolean hasByteOrderMark = startsWith(bytes, BYTE_ORDER_MARK.getBytes(UTF_8));
    return new Encoding(UTF_8, hasByteOrderMark, Fit.EXACT).decodeStated(bytes);
  }

  /**
   * Decodes bytes as UTF-8 or, if they are not valid UTF-8, as Windows-1252. Falls back to Latin-1
   * if they include one of the five bytes that Windows-1252 leaves undefined.
   */
  public static Decoded decodeUndeclared(byte[] bytes) {
    boolean hasByteOrderMark = startsWith(bytes, BYTE_ORDER_MARK.getBytes(UTF_8));
    Decoded decoded = new Encoding(UTF_8, hasByteOrderMark, Fit.EXACT).decodeExactly(bytes);
    for (Charset western : List.of(Charset.forName("windows-1252"), ISO_8859_1)) {
      if (decoded == null) {
        decoded = new Encoding(western, hasByteOrderMark, Fit.ASSUMED).decodeExactly(bytes);
      }
    }
    return requireNonNull(decoded);
  }

  /**
   * The character set that a text's XML declaration names. Returns null if there is no declaration,
   * if Java does not know the character set, or if it is UTF-16 or UTF-32, which cannot be right
   * for a declaration that was read as single bytes.
   */
  public static @Nullable Charset declaredIn(String text) {
    Matcher matcher = DECLARED.matcher(text);
    if (!matcher.lookingAt() || !Charset.isSupported(matcher.group(1))) {
      return null;
    }
    Charset charset = Charset.forName(matcher.group(1));
    return charset.canEncode() && Arrays.equals("<".getBytes(charset), new byte[] {'<'})
        ? charset
        : null;
  }

  private Decoded decodeStated(byte[] bytes) throws XmlException {
    Decoded decoded = decodeExactly(bytes);
    if (decoded != null) {
      return decoded;
    }
    String text = RawBytes.decode(bytes, byteOrderMark().length, charset);
    Encoding partial = new Encoding(charset, hasByteOrderMark, Fit.PARTIAL);
    // In a wide or stateful encoding, one bad byte may change the meaning of all later bytes.
    if (isWide() || !Arrays.equals(partial.encode(text), bytes)) {
      throw new XmlException(
          XmlException.Kind.SYNTAX,
          Position.of(text, Math.max(0, RawBytes.indexIn(text, 0))),
          "The file starts as " + name() + ", but the bytes here are not.");
    }
    return new Decoded(text, partial);
  }

  /** Decodes what {@link #encode} has made. */
  public String decodeAgain(byte[] bytes) {
    Decoded exact = decodeExactly(bytes);
    return exact != null ? exact.text() : RawBytes.decode(bytes, byteOrderMark().length, charset);
  }

  private @Nullable Decoded decodeExactly(byte[] bytes) {
    int start = byteOrderMark().length;
    String text = new String(bytes, start, bytes.length - start, charset);
    boolean exact =
        (charset.equals(UTF_8) && text.indexOf('\uFFFD') < 0) || Arrays.equals(encode(text), bytes);
    return exact ? new Decoded(text, this) : null;
  }

  private static boolean startsWith(byte[] bytes, byte[] start) {
    return bytes.length >= start.length
        && Arrays.equals(bytes, 0, start.length, start, 0, start.length);
  }

  byte[] byteOrderMark() {
    return hasByteOrderMark ? BYTE_ORDER_MARK.getBytes(isWide() ? charset : UTF_8) : new byte[0];
  }

  /** Whether the encoding is UTF-16 or UTF-32. */
  public boolean isWide() {
    return WIDE.contains(charset.name());
  }

  /** Encodes text, every character of which must pass {@link #canHold}. */
  public byte[] encode(String text) {
    byte[] body = isWide() ? text.getBytes(charset) : RawBytes.encode(text, charset);
    if (!hasByteOrderMark) {
      return body;
    }
    byte[] mark = byteOrderMark();
    return ByteBuffer.allocate(mark.length + body.length).put(mark).put(body).array();
  }

  public boolean canHold(int codePoint) {
    return codePoint < 0x80 || canHold(Character.toString(codePoint));
  }

  /**
   * Whether the text can be encoded. Every encoding but UTF-16 and UTF-32 also accepts {@link
   * RawBytes}, which a merge or a move may bring from another file.
   */
  public boolean canHold(String text) {
    return charset.newEncoder().canEncode(text)
        || (!isWide() && charset.newEncoder().canEncode(RawBytes.replace(text, raw -> "")));
  }

  public String name() {
    return charset.name();
  }
}
