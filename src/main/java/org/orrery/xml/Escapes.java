package org.orrery.xml;

import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Converts between raw XML character data and the text it stands for. */
public final class Escapes {
  private static final int LONGEST_REFERENCE = 16;

  private static final Pattern NUMERIC = Pattern.compile("#[0-9]+|#x[0-9a-fA-F]+");

  private Escapes() {}

  /** Expands the predefined and numeric references, and leaves all other references as written. */
  public static String decodeText(String raw) {
    for (int i = 0; i < raw.length(); i++) {
      if (raw.charAt(i) == '&' || raw.charAt(i) == '\r') {
        return decode(raw, false);
      }
    }
    return raw;
  }

  static String decodeAttribute(String raw) {
    for (int i = 0; i < raw.length(); i++) {
      if (raw.charAt(i) == '&' || raw.charAt(i) < ' ') {
        return decode(raw, true);
      }
    }
    return raw;
  }

  private static String decode(String raw, boolean inAttribute) {
    StringBuilder text = new StringBuilder(raw.length());
    int at = 0;
    while (at < raw.length()) {
      char c = raw.charAt(at);
      int referenced = c == '&' ? referenceAt(raw, at) : -1;
      if (referenced >= 0) {
        text.appendCodePoint(referenced);
        at = raw.indexOf(';', at) + 1;
        continue;
      }
      at += raw.startsWith("\r\n", at) ? 2 : 1;
      char normal = c == '\r' ? '\n' : c;
      text.append(inAttribute && isBlank(normal) ? ' ' : normal);
    }
    return text.toString();
  }

  /**
   * The code point of the reference that starts at an offset, or -1 if no valid reference starts
   * there.
   */
  static int referenceAt(String raw, int at) {
    int length = raw.substring(at, Math.min(raw.length(), at + LONGEST_REFERENCE)).indexOf(';');
    String name = length < 0 ? "" : raw.substring(at + 1, at + length);
    return switch (name) {
      case "lt" -> '<';
      case "gt" -> '>';
      case "amp" -> '&';
      case "quot" -> '"';
      case "apos" -> '\'';
      default -> numeric(name);
    };
  }

  private static int numeric(String name) {
    if (!name.startsWith("#") || !NUMERIC.matcher(name).matches()) {
      return -1;
    }
    long code =
        name.charAt(1) == 'x'
            ? Long.parseLong(name.substring(2), 16)
            : Long.parseLong(name.substring(1));
    return code <= Character.MAX_CODE_POINT && isAllowed((int) code) ? (int) code : -1;
  }

  /**
   * Escapes text for an element of a new UTF-8 file, on one line. Each space after the first in a
   * run becomes a reference, because TinyXML would read the run as one space.
   */
  public static String text(String text) {
    return withBlanksKept(attribute(text, "", Encoding.DEFAULT), true);
  }

  /**
   * Escapes the characters that TinyXML would drop: repeated spaces and, in its UTF-8 mode, a
   * byte-order mark at the start of the text.
   */
  static String withBlanksKept(String raw, boolean utf8Mode) {
    String spaced = raw.contains("  ") ? raw.replaceAll("(?<= ) ", "&#32;") : raw;
    return utf8Mode && spaced.startsWith("\uFEFF") ? "&#65279;" + spaced.substring(1) : spaced;
  }

  /** Escapes text for a UTF-8 file, so that it is also valid between double quotes. */
  public static String quotable(String text) {
    return attribute(text, "\"", Encoding.DEFAULT);
  }

  public static String attribute(String text, String quote, Encoding encoding) {
    StringBuilder raw = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      int c = text.codePointAt(at);
      if (c == '<' || c == '>' || c == '&') {
        raw.append(c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;");
      } else if (quote.indexOf(c) >= 0) {
        raw.append(c == '"' ? "&quot;" : "&apos;");
      } else if (c < ' ' || !encoding.canHold(c)) {
        raw.append("&#").append(c).append(';');
      } else {
        raw.appendCodePoint(c);
      }
    }
    return raw.toString();
  }

  /** Returns the reason why XML cannot hold this text, or null if XML can hold it. */
  public static @Nullable String refusal(String text) {
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      int c = text.codePointAt(at);
      if (RawBytes.isRaw(c)) {
        return String.format(
            Locale.ROOT,
            "The text holds the byte 0x%02X, which is no character in its file's encoding.",
            RawBytes.valueOf(c));
      }
      if (!isAllowed(c)) {
        return String.format(Locale.ROOT, "XML cannot hold the character U+%04X.", c);
      }
    }
    return null;
  }

  private static boolean isAllowed(int c) {
    return c < ' ' ? isBlank((char) c) : c < 0xD800 || (c > 0xDFFF && c != 0xFFFE && c != 0xFFFF);
  }

  /** Whether XML counts the character as white space. */
  public static boolean isBlank(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
  }

  public static boolean isBlank(String text) {
    return firstNonBlank(text) == text.length();
  }

  /** The offset of the first character that is not whitespace. */
  public static int firstNonBlank(String text) {
    int at = 0;
    while (at < text.length() && isBlank(text.charAt(at))) {
      at++;
    }
    return at;
  }

  /** The offset after the last character that is not whitespace. */
  public static int endOfNonBlank(String text) {
    int at = text.length();
    while (at > 0 && isBlank(text.charAt(at - 1))) {
      at--;
    }
    return at;
  }

  /** The text without the white space around it. */
  public static String strip(String text) {
    int start = firstNonBlank(text);
    return text.substring(start, Math.max(start, endOfNonBlank(text)));
  }
}
