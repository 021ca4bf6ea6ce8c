package org.orrery.xml;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads strict and loose XML into a tree that keeps every character. Nothing is fetched or
 * expanded. {@link Quirk} tells afterwards where a document is not strict XML.
 */
public final class XmlParser {
  /** The deepest nesting of elements that is read. */
  public static final int MAX_DEPTH = 1000;

  /**
   * The most attributes that one element may have. There is a limit because an edit to one
   * attribute copies the whole list.
   */
  public static final int MAX_ATTRIBUTES = 10_000;

  private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{Nd}_.-]*");

  private final String text;
  private final StringPool pool;
  private final @Nullable Attribute[] sharedAttributes = new Attribute[1024];
  private final @Nullable String[] names = new String[256];
  private final @Nullable Tag[] tags = new Tag[256];
  private final List<Attribute> attributes = new ArrayList<>();
  private Element open = new Element("");
  private int openStart;
  private int depth;
  private int at;

  private XmlParser(String text) {
    this.text = text;
    pool = new StringPool(text.length());
  }

  /** Returns the top of the document. */
  public static Element parse(String text) throws XmlException {
    XmlParser parser = new XmlParser(text);
    parser.refuseConflictMarkers();
    return parser.document();
  }

  /** Whether the text is a valid element or attribute name in strict XML. */
  public static boolean isName(String name) {
    return NAME.matcher(name).matches();
  }

  /** Like {@link #isName}, but allows a namespace prefix. */
  public static boolean isQualifiedName(String name) {
    return isName(name.replaceFirst("(?<=.):(?=.)", ""));
  }

  private void refuseConflictMarkers() throws XmlException {
    // A marker has seven '<' in a row, so probing a pair at every sixth offset cannot miss one, and
    // is far faster than a search.
    int probe = 0;
    while (probe + 1 < text.length()
        && (text.charAt(probe) != '<' || text.charAt(probe + 1) != '<')) {
      probe += 6;
    }
    if (probe + 1 >= text.length()) {
      return;
    }
    int start = text.startsWith("<<<<<<< ") ? 0 : text.indexOf("\n<<<<<<< ");
    if (start >= 0
        && text.indexOf("\n=======", start) > 0
        && text.indexOf("\n>>>>>>>", start) > 0) {
      throw new XmlException(
          XmlException.Kind.MERGE_CONFLICT,
          Position.of(text, text.indexOf('<', start)),
          "A merge left conflict markers here. Keep one side and delete the markers.");
    }
  }

  private Element document() throws XmlException {
    for (int start = nextMarkup(); start >= 0; start = nextMarkup()) {
      String lead = pool.slice(text, at, start);
      at = start;
      switch (text.charAt(at + 1)) {
        case '/' -> endTag(lead);
        case '!', '?' -> append(markup(), lead);
        default -> startTag(lead);
      }
    }
    if (depth > 0) {
      throw unbalancedTagError();
    }
    if (open.firstElement() == null) {
      throw new XmlException(
          XmlException.Kind.NO_ELEMENT,
          Position.START,
          text.isBlank() ? "The file is empty." : "The file holds no XML element.");
    }
    open.tail = text.substring(at);
    return open;
  }

  /**
   * Rescans all tags without matching them, up to any other syntax error, to find the tag that
   * unbalances the text.
   */
  private XmlException unbalancedTagError() {
    List<UnbalancedTags.TagToken> marks = new ArrayList<>();
    int mismatchOffset = at;
    at = 0;
    try {
      for (int start = nextMarkup(); start >= 0; start = nextMarkup()) {
        at = start;
        switch (text.charAt(at + 1)) {
          case '/' -> {
            at += 2;
            String name = name();
            skipBlanks();
            marks.add(
                UnbalancedTags.TagToken.in(text, name, -1, start, charAt(at) == '>' ? at + 1 : at));
          }
          case '!', '?' -> markup();
          default -> {
            Element element = tag();
            marks.add(
                UnbalancedTags.TagToken.in(
                    text, element.name(), element.tag.selfClosing() ? 0 : 1, start, at));
          }
        }
      }
    } catch (XmlException later) {
      // The tags after this second error cannot be counted, so only those up to the mismatch are
      // used.
      marks.removeIf(mark -> mark.start() > mismatchOffset);
    }
    return UnbalancedTags.faultOf(text, marks);
  }

  /**
   * The offset of the next tag or markup, or -1. A less-than sign that starts neither counts as
   * text.
   */
  private int nextMarkup() {
    int start = text.indexOf('<', at);
    while (start >= 0) {
      char c = charAt(start + 1);
      if (c == '/' || c == '!' || c == '?' || startsName(c)) {
        break;
      }
      start = text.indexOf('<', start + 1);
    }
    return start;
  }

  private void append(XmlNode node, String lead) {
    node.lead = lead;
    open.append(node);
  }

  private void startTag(String lead) throws XmlException {
    int start = at;
    if (depth == MAX_DEPTH) {
      throw new XmlException(
          XmlException.Kind.OVER_LIMIT,
          Position.of(text, start),
          "Elements are nested more than 1,000 deep, which is over the limit.");
    }
    Element element;
    try {
      element = tag();
    } catch (XmlException fault) {
      throw fault.kind() == XmlException.Kind.OVER_LIMIT
          ? fault
          : requireNonNullElse(Typography.faultOf(text, start), fault);
    }
    append(element, lead);
    element.offset = start - openStart;
    if (element.tag.selfClosing()) {
      element.length = at - start;
    } else {
      open = element;
      openStart = start;
      depth++;
    }
  }

  private Element tag() throws XmlException {
    int start = at++;
    String name = name();
    attributes.clear();
    String space = blanks();
    while (startsName(charAt(at)) || Character.isDigit(charAt(at))) {
      if (attributes.size() == MAX_ATTRIBUTES) {
        throw new XmlException(
            XmlException.Kind.OVER_LIMIT,
            Position.of(text, start),
            "<" + name + "> has more than 10,000 attributes, which is over the limit.");
      }
      attributes.add(attribute(space));
      space = blanks();
    }
    boolean selfClosing = charAt(at) == '/' && charAt(at + 1) == '>';
    if (!selfClosing && charAt(at) != '>') {
      throw at >= text.length()
          ? fault(start, "The file ends inside the tag <" + name + ">.")
          : fault(at, "The tag <" + name + "> needs a '>' or an attribute here.");
    }
    at += selfClosing ? 2 : 1;
    Element element = new Element(internTag(name, space, selfClosing));
    element.attributes =
        switch (attributes.size()) {
          case 0 -> List.of();
          case 1 -> List.of(attributes.get(0));
          case 2 -> List.of(attributes.get(0), attributes.get(1));
          case 3 -> List.of(attributes.get(0), attributes.get(1), attributes.get(2));
          default -> IndexedAttributes.copyOf(attributes);
        };
    return element;
  }

  private Tag internTag(String name, String space, boolean selfClosing) {
    int slot = (2 * name.hashCode() + (selfClosing ? 1 : 0)) & (tags.length - 1);
    Tag known = tags[slot];
    if (known == null || !known.name().equals(name) || !known.startSpace().equals(space)) {
      known = new Tag(name, space, "", selfClosing);
      tags[slot] = known;
    }
    return known;
  }

  private Attribute attribute(String lead) throws XmlException {
    int start = at;
    String name = name();
    int afterName = at;
    skipBlanks();
    if (charAt(at) != '=') {
      throw fault(start, "The attribute '" + name + "' has no value.");
    }
    at++;
    skipBlanks();
    String assignment = at == afterName + 1 ? "=" : pool.slice(text, afterName, at);
    char mark = charAt(at);
    if (mark != '"' && mark != '\'') {
      if (Typography.isQuote(mark)) {
        throw fault(at, "The value of '" + name + "' starts with a typographic quote.");
      }
      return new Attribute(lead, name, assignment, "", unquotedValue());
    }
    int end = text.indexOf(mark, at + 1);
    if (end < 0) {
      throw fault(at, "The value of '" + name + "' has no closing quote.");
    }
    String raw = pool.slice(text, at + 1, end);
    at = end + 1;
    String quote = mark == '"' ? "\"" : "'";
    int slot = (name.hashCode() + raw.hashCode()) & (sharedAttributes.length - 1);
    Attribute known = sharedAttributes[slot];
    if (known == null
        || !known.raw().equals(raw)
        || !known.name().equals(name)
        || !known.lead().equals(lead)
        || !known.assignment().equals(assignment)
        || !known.quote().equals(quote)) {
      known = new Attribute(lead, name, assignment, quote, raw);
      sharedAttributes[slot] = known;
    }
    return known;
  }

  private String unquotedValue() {
    int start = at;
    while (at < text.length()
        && !Escapes.isBlank(text.charAt(at))
        && text.charAt(at) != '>'
        && !text.startsWith("/>", at)) {
      at++;
    }
    return text.substring(start, at);
  }

  private void endTag(String lead) throws XmlException {
    at += 2;
    String name = open.name();
    if (depth == 0 || !isNameHere(name)) {
      name();
      throw unbalancedTagError();
    }
    at += name.length();
    String space = blanks();
    if (!space.isEmpty()) {
      open.tag = new Tag(name, open.tag.startSpace(), space, false);
    }
    if (charAt(at) != '>') {
      throw fault(at, "The end tag </" + name + "> needs a '>' here.");
    }
    at++;
    open.tail = lead;
    open.length = at - openStart;
    openStart -= open.offset;
    open = requireNonNull(open.parent);
    depth--;
  }

  private Markup markup() throws XmlException {
    if (text.startsWith("<!--", at)) {
      return take(Markup.Kind.COMMENT, endOf("-->", at + 4, "comment"));
    }
    if (text.startsWith("<![CDATA[", at)) {
      return take(Markup.Kind.CDATA, endOf("]]>", at + 9, "CDATA section"));
    }
    if (text.startsWith("<?", at)) {
      return take(Markup.Kind.INSTRUCTION, endOf("?>", at + 2, "declaration"));
    }
    return take(Markup.Kind.DOCTYPE, endOfDoctype());
  }

  private int endOfDoctype() throws XmlException {
    if (!text.startsWith("<!DOCTYPE", at)) {
      return endOf(">", at + 2, "declaration");
    }
    boolean inSubset = false;
    int scan = at + 2;
    while (scan < text.length()) {
      char c = text.charAt(scan);
      if (text.startsWith("<!--", scan)) {
        scan = endOf("-->", scan + 4, "DTD");
      } else if (c == '"' || c == '\'') {
        scan = endOf(String.valueOf(c), scan + 1, "DTD");
      } else if (c == '>' && !inSubset) {
        return scan + 1;
      } else {
        inSubset = c == '[' || (inSubset && c != ']');
        scan++;
      }
    }
    throw fault(at, "This DTD is never closed.");
  }

  private int endOf(String terminator, int from, String what) throws XmlException {
    int end = text.indexOf(terminator, from);
    if (end < 0) {
      throw fault(at, "This " + what + " is never closed with " + terminator + ".");
    }
    return end + terminator.length();
  }

  private Markup take(Markup.Kind kind, int end) {
    Markup markup = new Markup(kind, text.substring(at, end));
    at = end;
    return markup;
  }

  /**
   * Reads a name. Names are cached by their first three characters, which nearly always identify a
   * name within a document.
   */
  private String name() {
    int slot = (charAt(at) + 7 * charAt(at + 1) + 49 * charAt(at + 2)) & (names.length - 1);
    String name = names[slot];
    if (name == null || !isNameHere(name)) {
      int end = at;
      while (continuesName(charAt(end))) {
        end++;
      }
      name = pool.slice(text, at, end);
      names[slot] = name;
    }
    at += name.length();
    return name;
  }

  private boolean isNameHere(String name) {
    return text.startsWith(name, at) && !continuesName(charAt(at + name.length()));
  }

  private static boolean continuesName(char c) {
    return startsName(c) || (c >= '0' && c <= '9') || c == '-' || c == '.';
  }

  static boolean startsName(char c) {
    return (c >= 'a' && c <= 'z')
        || (c >= 'A' && c <= 'Z')
        || c == '_'
        || c == ':'
        || (c > 0x7F && c != Typography.NO_BREAK_SPACE);
  }

  private String blanks() {
    int start = at;
    skipBlanks();
    return at == start + 1 && text.charAt(start) == ' ' ? " " : pool.slice(text, start, at);
  }

  private void skipBlanks() {
    while (Escapes.isBlank(charAt(at))) {
      at++;
    }
  }

  private char charAt(int index) {
    return index < text.length() ? text.charAt(index) : '\0';
  }

  private XmlException fault(int offset, String reason) {
    return new XmlException(XmlException.Kind.SYNTAX, Position.of(text, offset), reason);
  }
}
