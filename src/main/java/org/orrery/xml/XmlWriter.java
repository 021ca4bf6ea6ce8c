package org.orrery.xml;

/** Turns nodes back into the text they were read from. */
public final class XmlWriter {
  /** Receives a tree's text piece by piece. */
  interface Visitor {
    void text(String piece);

    /** Called where a node starts. Returns false to pass over the node. */
    default boolean enter(XmlNode node) {
      return true;
    }

    /** Called where a node that was entered ends. */
    default void exit(XmlNode node) {}
  }

  private XmlWriter() {}

  /** The node's text, without the character data before the node. */
  public static String text(XmlNode node) {
    return text(node, 16);
  }

  /**
   * Like {@link #text(XmlNode)}, but faster for a long text that does not exceed the expected
   * length.
   */
  public static String text(XmlNode node, int expectedLength) {
    StringBuilder text = new StringBuilder(expectedLength);
    // Most pieces are empty or one character, for which appending a string is slow.
    write(
        node,
        piece -> {
          if (piece.length() == 1) {
            text.append(piece.charAt(0));
          } else if (!piece.isEmpty()) {
            text.append(piece);
          }
        });
    return text.toString();
  }

  static void write(XmlNode node, Visitor out) {
    if (out.enter(node)) {
      if (node instanceof Element element) {
        content(element, out);
      } else {
        out.text(((Markup) node).raw());
      }
      out.exit(node);
    }
  }

  private static void content(Element element, Visitor out) {
    if (!element.isTop()) {
      startTag(element, out);
      if (element.isSelfClosed()) {
        out.text("/>");
        return;
      }
      out.text(">");
    }
    for (XmlNode child = element.first; child != null; child = child.next) {
      out.text(child.lead);
      write(child, out);
    }
    out.text(element.tail);
    if (!element.isTop()) {
      out.text("</");
      out.text(element.name());
      out.text(element.tag.endSpace());
      out.text(">");
    }
  }

  private static void startTag(Element element, Visitor out) {
    out.text("<");
    out.text(element.name());
    for (Attribute attribute : element.attributes) {
      out.text(attribute.lead());
      out.text(attribute.name());
      out.text(attribute.assignment());
      out.text(attribute.quote());
      out.text(attribute.raw());
      out.text(attribute.quote());
    }
    out.text(element.tag.startSpace());
  }
}
