package org.orrery.xml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Predicts where a game's parser misreads one file. The tests compare these predictions with the
 * real libraries.
 *
 * @param utf8Mode whether TinyXML treats the file as UTF-8, which requires a byte-order mark or a
 *     declaration
 */
public record ParserModel(GameParser parser, Encoding encoding, boolean utf8Mode) {
  private static final Pattern DECLARATION = Pattern.compile("(?i)<\\?xml");
  private static final Pattern OTHER_ENCODING =
      Pattern.compile("(?i)encoding\\s*+=\\s*+[\"']?+(?!utf-?8|[\"'])");
  private static final Pattern UNSAFE_UNQUOTED = Pattern.compile("[/'\"&]");
  private static final Pattern LAST_AFTER_REFERENCE =
      Pattern.compile("&(?:amp|lt|gt|quot|apos);(.)\\z", Pattern.DOTALL);

  /** Creates the model for the document that has this top node. */
  public static ParserModel of(GameParser parser, Encoding encoding, Element top) {
    boolean utf8 = encoding.hasByteOrderMark();
    for (XmlNode node = top.first; !utf8 && node instanceof Markup markup; node = node.next) {
      if (DECLARATION.matcher(markup.raw()).lookingAt()) {
        return new ParserModel(parser, encoding, !OTHER_ENCODING.matcher(markup.raw()).find());
      }
    }
    return new ParserModel(parser, encoding, utf8);
  }

  /** Reports the misreadings in one node and in the character data that the node carries. */
  public void find(XmlNode node, Consumer<Misreading> found) {
    if (parser == GameParser.UNKNOWN) {
      return;
    }
    Element parent = node.parent;
    if (parent == null) {
      checkEncoding(found);
      return;
    }
    if (!parent.isTop()) {
      inText(node.lead, found);
    } else if (parser == GameParser.TINYXML
        && !Escapes.isBlank(node.lead)
        && hasElementFrom(node)) {
      found.accept(Misreading.TEXT_BEFORE_ELEMENT);
    }
    if (node instanceof Element element) {
      inText(element.tail, found);
      checkTags(element, found);
    } else {
      checkMarkup((Markup) node, parent, found);
    }
  }

  private void checkEncoding(Consumer<Misreading> found) {
    if (encoding.isWide() && parser == GameParser.TINYXML) {
      found.accept(Misreading.WIDE_ENCODING);
    } else if (encoding.isWide() && !encoding.hasByteOrderMark()) {
      found.accept(Misreading.MISSING_MARK);
    }
  }

  private static boolean hasElementFrom(XmlNode start) {
    XmlNode node = start;
    while (node instanceof Markup) {
      node = node.next;
    }
    return node != null;
  }

  private void checkTags(Element element, Consumer<Misreading> found) {
    checkName(element.name(), found);
    for (int i = 0; i < element.attributes.size(); i++) {
      inAttribute(element.attributes.get(i), found);
    }
    if (parser == GameParser.TINYXML && element.first instanceof Markup && isInterrupted(element)) {
      found.accept(Misreading.INTERRUPTED_VALUE);
    }
    if (parser.needsEndTag(element.name())
        && (!element.tag.endSpace().isEmpty()
            || (element.tag.selfClosing() && element.first == null && element.tail.isEmpty()))) {
      found.accept(Misreading.MISSING_END_TAG);
    }
  }

  /**
   * Whether TinyXML's {@code GetText} misses part of the value. That method returns only the first
   * child, and only if the child is text.
   */
  private static boolean isInterrupted(Element element) {
    if (element.firstElement() != null || !(element.first instanceof Markup first)) {
      return false;
    }
    String piece =
        !Escapes.isBlank(first.lead)
            ? Escapes.decodeText(first.lead)
            : first.kind() == Markup.Kind.CDATA ? first.content().replaceAll("\r\n?", "\n") : "";
    return !Escapes.strip(piece).equals(Escapes.strip(element.text()));
  }

  private void checkName(String name, Consumer<Misreading> found) {
    if (parser == GameParser.TINYXML && name.charAt(0) <= ':') {
      found.accept(Misreading.NAME_START);
    }
  }

  private void checkMarkup(Markup markup, Element parent, Consumer<Misreading> found) {
    String raw = markup.raw();
    if (parser == GameParser.IRRLICHT) {
      if (markup.kind() == Markup.Kind.COMMENT && !isBalanced(raw)) {
        found.accept(Misreading.UNBALANCED_COMMENT);
      }
    } else if ((markup.kind() == Markup.Kind.DOCTYPE || markup.kind() == Markup.Kind.INSTRUCTION)
        && parent.isTop()
        && raw.indexOf('>') < raw.length() - 1
        && hasElementFrom(markup)) {
      found.accept(Misreading.NESTED_MARKUP);
    }
  }

  /**
   * Irrlicht finds a comment's end by counting angle brackets. Ending early is harmless if the rest
   * of the comment has no tag.
   */
  private static boolean isBalanced(String comment) {
    int depth = 0;
    for (int at = 0; at < comment.length(); at++) {
      depth += comment.charAt(at) == '<' ? 1 : comment.charAt(at) == '>' ? -1 : 0;
      if (depth == 0) {
        return comment.indexOf('<', at) < 0;
      }
    }
    return false;
  }

  /** Reports the misreadings in one attribute. */
  public void inAttribute(Attribute attribute, Consumer<Misreading> found) {
    if (parser == GameParser.UNKNOWN) {
      return;
    }
    String raw = attribute.raw();
    checkName(attribute.name(), found);
    if (attribute.quote().isEmpty()
        && (parser == GameParser.IRRLICHT || UNSAFE_UNQUOTED.matcher(raw).find())) {
      found.accept(Misreading.UNQUOTED_VALUE);
    }
    if (parser == GameParser.TINYXML) {
      checkCharacters(raw, false, found);
    } else if (raw.indexOf('&') >= 0) {
      checkIrrlichtReferences(raw, found);
    }
  }

  private void checkIrrlichtReferences(String raw, Consumer<Misreading> found) {
    for (int at = raw.indexOf("&#"); at >= 0; at = raw.indexOf("&#", at + 1)) {
      if (Escapes.referenceAt(raw, at) >= 0) {
        found.accept(Misreading.LITERAL_REFERENCE);
      }
    }
    // Irrlicht counts code units, so a character of several bytes is safe in an 8-bit file.
    Matcher last = LAST_AFTER_REFERENCE.matcher(raw);
    if (last.find() && (encoding.isWide() || bytesOf(last.group(1)).length == 1)) {
      found.accept(Misreading.LOST_LAST_CHARACTER);
    }
  }

  /** Reports the misreadings in raw character data between tags. */
  public void inText(String raw, Consumer<Misreading> found) {
    if (parser == GameParser.UNKNOWN || isPlain(raw)) {
      return;
    }
    if (raw.indexOf('<') >= 0) {
      found.accept(Misreading.LESS_THAN_IN_TEXT);
    }
    if (parser == GameParser.TINYXML) {
      checkCharacters(raw, true, found);
    }
  }

  /**
   * A fast path for most text: whether it is blank, or ASCII words with single spaces between them.
   */
  private static boolean isPlain(String raw) {
    char previous = ' ';
    for (int at = 0; at < raw.length(); at++) {
      char c = raw.charAt(at);
      if (c < ' ' || c >= 0x80 || c == '&' || c == '<' || (c == ' ' && previous == ' ')) {
        return Escapes.isBlank(raw);
      }
      previous = c;
    }
    return true;
  }

  private void checkCharacters(String raw, boolean betweenTags, Consumer<Misreading> found) {
    boolean condensed = false;
    boolean beyondAscii = false;
    int start = betweenTags ? Escapes.firstNonBlank(raw) : 0;
    int end = betweenTags ? Escapes.endOfNonBlank(raw) : raw.length();
    for (int at = start; at < end; at++) {
      char c = raw.charAt(at);
      if (c == '&') {
        checkReference(Escapes.referenceAt(raw, at), found);
      } else if (c == 0 || (betweenTags && (c == '\f' || c == 0x0B))) {
        found.accept(Misreading.CONTROL_CHARACTER);
      } else if (betweenTags && Escapes.isBlank(c)) {
        condensed |= c != ' ' || raw.charAt(at + 1) == ' ';
      }
      beyondAscii |= c >= 0x80;
    }
    // Collapsing the whitespace between numbers changes nothing, so only text with letters is
    // reported.
    if (condensed && raw.codePoints().anyMatch(c -> Character.isLetter(c) && (c | 0x20) != 'e')) {
      found.accept(Misreading.CONDENSED_BLANKS);
    }
    if (beyondAscii && utf8Mode && encoding.fit() != Encoding.Fit.EXACT && overruns(bytesOf(raw))) {
      found.accept(Misreading.FALSE_UTF_8);
    }
  }

  /**
   * TinyXML expands a reference to UTF-8 or to a single byte. That is a misreading unless the
   * file's encoding writes the character the same way.
   */
  private void checkReference(int character, Consumer<Misreading> found) {
    if (character < 0) {
      found.accept(Misreading.BARE_AMPERSAND);
    } else if (character >= 0x80 && !encoding.isWide()) {
      String text = Character.toString(character);
      byte[] read = utf8Mode ? text.getBytes(UTF_8) : new byte[] {(byte) character};
      if (!new String(read, encoding.charset()).equals(text)) {
        found.accept(Misreading.TRUNCATED_REFERENCE);
      }
    }
  }

  /**
   * Whether TinyXML, taking a byte for the start of a UTF-8 sequence, would swallow a following
   * reference or run past the end of the value.
   */
  private static boolean overruns(byte[] bytes) {
    int bytesExpected = 0;
    for (byte each : bytes) {
      int value = Byte.toUnsignedInt(each);
      if (bytesExpected > 0 && value == '&') {
        return true;
      }
      boolean leads = value >= 0xC2 && value <= 0xF4;
      bytesExpected =
          bytesExpected > 0
              ? bytesExpected - 1
              : !leads ? 0 : value < 0xE0 ? 1 : value < 0xF0 ? 2 : 3;
    }
    return bytesExpected > 0;
  }

  private byte[] bytesOf(String raw) {
    return RawBytes.encode(raw, encoding.charset());
  }
}
