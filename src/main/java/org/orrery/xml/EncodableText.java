package org.orrery.xml;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * XML text in which each character that an encoding lacks has become a character reference.
 *
 * @param caret the offset in the new text that corresponds to the caret in the original text
 */
public record EncodableText(String text, int caret) {
  private static final String CDATA_START = "<![CDATA[";
  private static final String CDATA_END = "]]>";
  private static final Pattern COMMENT_OR_CDATA =
      Pattern.compile("(?s)<!--.*?-->|<!\\[CDATA\\[.*?]]>");

  /**
   * Rewrites text, which need not parse. A CDATA section is split around an unencodable character.
   *
   * @throws XmlException if such a character is in a name, comment or declaration, where XML has no
   *     references
   */
  public static EncodableText of(String text, int caret, Encoding encoding) throws XmlException {
    return encoding.canHold(text)
        ? new EncodableText(text, caret)
        : new Rewriter(text, encoding).rewrite(caret);
  }

  /** Like {@link #of}, but never throws: it writes a reference even in a comment or a name. */
  public static String ofLenient(String text, Encoding encoding) {
    if (encoding.canHold(text)) {
      return text;
    }
    String outside =
        COMMENT_OR_CDATA
            .matcher(text)
            .replaceAll(
                found ->
                    Matcher.quoteReplacement(
                        found.group().startsWith("<!--")
                            ? found.group()
                            : withReferences(found.group(), encoding, "]]>&#%s;<![CDATA[")));
    return withReferences(outside, encoding, "&#%s;");
  }

  private static String withReferences(String text, Encoding encoding, String reference) {
    return text.codePoints()
        .mapToObj(c -> encoding.canHold(c) ? Character.toString(c) : reference.formatted(c))
        .collect(Collectors.joining());
  }

  /** The kind of XML construct that contains a character. */
  private enum Context {
    TEXT,
    VALUE,
    CDATA,
    TAG,
    COMMENT,
    DECLARATION
  }

  private static final class Rewriter {
    private final String text;
    private final Encoding encoding;
    private final StringBuilder out = new StringBuilder();
    private Context context = Context.TEXT;
    private String terminator = "";

    /** Where in the output the content of the open CDATA section starts. */
    private int cdataStart;

    Rewriter(String text, Encoding encoding) {
      this.text = text;
      this.encoding = encoding;
    }

    EncodableText rewrite(int caret) throws XmlException {
      int moved = caret;
      for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
        int c = text.codePointAt(at);
        if (encoding.canHold(c)) {
          trackContext(at);
          out.appendCodePoint(c);
        } else {
          int before = out.length();
          appendReference(c, at);
          moved += at < caret ? out.length() - before - Character.charCount(c) : 0;
        }
      }
      return new EncodableText(out.toString(), moved);
    }

    private void trackContext(int at) {
      char c = text.charAt(at);
      if (context == Context.TEXT) {
        if (c == '<') {
          open(at);
        }
      } else if (context == Context.TAG && (c == '"' || c == '\'')) {
        enter(Context.VALUE, String.valueOf(c));
      } else if (text.startsWith(terminator, at)) {
        enter(context == Context.VALUE ? Context.TAG : Context.TEXT, ">");
      }
    }

    private void open(int at) {
      if (text.startsWith("<!--", at)) {
        enter(Context.COMMENT, "-->");
      } else if (text.startsWith(CDATA_START, at)) {
        enter(Context.CDATA, CDATA_END);
        cdataStart = out.length() + CDATA_START.length();
      } else if (text.startsWith("<?", at) || text.startsWith("<!", at)) {
        enter(Context.DECLARATION, text.startsWith("<?", at) ? "?>" : ">");
      } else if (text.startsWith("</", at)
          || (at + 1 < text.length() && XmlParser.startsName(text.charAt(at + 1)))) {
        enter(Context.TAG, ">");
      }
    }

    private void enter(Context next, String end) {
      context = next;
      terminator = end;
    }

    private void appendReference(int c, int at) throws XmlException {
      String forbidden = Escapes.refusal(Character.toString(c));
      if (forbidden != null) {
        throw refusal(at, forbidden);
      }
      String reference = "&#" + c + ";";
      switch (context) {
        case TEXT, VALUE -> out.append(reference);
        case CDATA -> {
          if (out.length() == cdataStart) {
            out.insert(cdataStart - CDATA_START.length(), reference);
          } else {
            out.append(CDATA_END).append(reference).append(CDATA_START);
          }
          cdataStart = out.length();
        }
        case TAG -> throw unencodable(c, at, "a name or outside quotes");
        case COMMENT -> throw unencodable(c, at, "a comment");
        case DECLARATION -> throw unencodable(c, at, "a declaration");
      }
    }

    private XmlException unencodable(int c, int at, String place) {
      return refusal(
          at,
          "The file is in "
              + encoding.name()
              + ", which has no '"
              + Character.toString(c)
              + "', and XML reads no character reference in "
              + place
              + ". Remove it to go on.");
    }

    private XmlException refusal(int at, String reason) {
      return new XmlException(XmlException.Kind.SYNTAX, Position.of(text, at), reason);
    }
  }
}
