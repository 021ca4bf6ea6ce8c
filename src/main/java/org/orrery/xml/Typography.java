package org.orrery.xml;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the curly quotes and no-break spaces that a word processor or a web page leaves inside
 * tags.
 */
final class Typography {
  static final char NO_BREAK_SPACE = '\u00A0';

  private static final String CURLY = "“”„‟‘’‚‛«»‹›″′＂＇";
  private static final String QUOTE = "[\"'" + CURLY + "]";
  private static final String WHITESPACE = "[\\s\\u00A0]*+";
  private static final String NAME = "[\\p{L}\\p{N}_:.-]++";
  private static final String AFTER_VALUE =
      "(?=" + WHITESPACE + "(?:" + NAME + WHITESPACE + "=|[/?]?>))";
  private static final Pattern MARKUP =
      Pattern.compile(
          "(?s)<!--.*?(?:-->|\\z)|<!\\[CDATA\\[.*?(?:]]>|\\z)|(<(?:\\?xml|" + NAME + "))");

  /**
   * Matches one attribute. Group 1 is the text before the value, group 2 a correctly quoted value,
   * and group 3 the content of a wrongly quoted value.
   */
  private static final Pattern ATTRIBUTE =
      Pattern.compile(
          String.join("", "(", WHITESPACE, NAME, WHITESPACE, "=", WHITESPACE, ")")
              + ("(?:((?:\"[^\"<]*+\"|'[^'<]*+')" + AFTER_VALUE + ")")
              + ("|" + QUOTE + "([^<]*?)" + QUOTE + AFTER_VALUE)
              + "|\"[^\"]*+\"|'[^']*+'|[^\\s>]*+)");

  private Typography() {}

  static boolean isQuote(char c) {
    return CURLY.indexOf(c) >= 0;
  }

  /**
   * Returns the error for a start tag that does not parse, or null if curly quotes or no-break
   * spaces are not the cause.
   */
  static @Nullable XmlException faultOf(String text, int tag) {
    Matcher markup = MARKUP.matcher(text).region(tag, text.length());
    if (!markup.lookingAt()) {
      return null;
    }
    StringBuilder plain = new StringBuilder();
    int end = straighten(text, markup.end(), plain);
    int at = markup.end();
    while (at < end && text.charAt(at) == plain.charAt(at - markup.end())) {
      at++;
    }
    if (at == end) {
      return null;
    }
    boolean space = text.charAt(at) == NO_BREAK_SPACE;
    String where = "The tag " + markup.group() + "> has ";
    return new XmlException(
        Position.of(text, at),
        space
            ? where + "a no-break space here, where XML needs a plain one."
            : where + "the typographic quote " + text.charAt(at) + " here, where XML needs \".",
        new Repair(
            space ? "Use plain spaces in tags" : "Use straight quotes in tags",
            true,
            () -> straighten(text.substring(0, tag)) + straighten(text.substring(tag))));
  }

  private static String straighten(String text) {
    StringBuilder plain = new StringBuilder(text.length());
    Matcher markup = MARKUP.matcher(text);
    int at = 0;
    while (markup.find(at)) {
      plain.append(text, at, markup.end());
      at = markup.group(1) == null ? markup.end() : straighten(text, markup.end(), plain);
    }
    return plain.append(text, at, text.length()).toString();
  }

  /**
   * Appends one tag's attributes and trailing whitespace with plain quotes and spaces, and returns
   * the offset after them.
   */
  private static int straighten(String text, int from, StringBuilder plain) {
    Matcher attribute = ATTRIBUTE.matcher(text);
    int at = from;
    while (attribute.region(at, text.length()).lookingAt()) {
      String value = text.substring(attribute.end(1), attribute.end());
      String inside = attribute.group(3);
      if (inside == null && !value.isEmpty() && isQuote(value.charAt(0))) {
        // This quote is never closed, so no later quote can be closed either.
        break;
      }
      plain.append(attribute.group(1).replace(NO_BREAK_SPACE, ' '));
      if (inside != null && isQuote(value.charAt(0))) {
        plain.append('"').append(inside.replace("\"", "&quot;")).append('"');
      } else if (inside != null && isQuote(value.charAt(value.length() - 1))) {
        plain.append(value.charAt(0)).append(inside).append(value.charAt(0));
      } else {
        plain.append(value);
      }
      at = attribute.end();
    }
    for (; at < text.length() && isWhitespace(text.charAt(at)); at++) {
      plain.append(text.charAt(at) == NO_BREAK_SPACE ? ' ' : text.charAt(at));
    }
    return at;
  }

  private static boolean isWhitespace(char c) {
    return c == NO_BREAK_SPACE || Escapes.isBlank(c);
  }
}
