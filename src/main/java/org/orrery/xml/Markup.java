package org.orrery.xml;

/** A comment, CDATA section, processing instruction or DTD, kept exactly as written. */
public final class Markup extends XmlNode {
  /** The kind of markup. */
  public enum Kind {
    COMMENT,
    CDATA,
    INSTRUCTION,
    DOCTYPE
  }

  private final Kind kind;
  private final String raw;

  Markup(Kind kind, String raw) {
    this.kind = kind;
    this.raw = raw;
  }

  /** Creates a CDATA section. The text must not contain the section's terminator. */
  public static Markup cdata(String text) {
    return new Markup(Kind.CDATA, "<![CDATA[" + text + "]]>");
  }

  /** Creates a comment. The text must not contain the comment's terminator. */
  public static Markup comment(String text) {
    return new Markup(Kind.COMMENT, "<!--" + text + "-->");
  }

  public Kind kind() {
    return kind;
  }

  /** The whole markup, delimiters included. */
  public String raw() {
    return raw;
  }

  /** The text between the delimiters. */
  public String content() {
    return switch (kind) {
      case COMMENT -> raw.substring(4, raw.length() - 3);
      case CDATA -> raw.substring(9, raw.length() - 3);
      case INSTRUCTION -> raw.substring(2, raw.length() - 2);
      case DOCTYPE -> raw.substring(2, raw.length() - 1);
    };
  }

  @Override
  public int lineBreaks() {
    return Lines.breaks(raw);
  }

  @Override
  public Markup copy() {
    Markup copy = new Markup(kind, raw);
    copy.lead = lead;
    return copy;
  }
}
