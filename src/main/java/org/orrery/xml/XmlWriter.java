package org.orrery.xml;

import java.util.function.Consumer;

/** Turns nodes back into the text they were read from. */
public final class XmlWriter {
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
    Consumer<String> out =
        piece -> {
          if (piece.length() == 1) {
            text.append(piece.charAt(0));
          } else if (!piece.isEmpty()) {
            text.append(piece);
          }
        };
    write(node, out, started -> {}, ended -> {});
    return text.toString();
  }

  static void write(
      XmlNode node, Consumer<String> out, Consumer<XmlNode> starting, Consumer<XmlNode> ended) {
    starting.accept(node);
    content(node, out, starting, ended);
    ended.accept(node);
  }

  private static void content(
      XmlNode node, Consumer<String> out, Consumer<XmlNode> starting, Consumer<XmlNode> ended) {
    if (!(node instanceof Element element)) {
      out.accept(((Markup) node).raw());
      return;
    }
    if (!element.isTop()) {
      startTag(element, out);
      if (element.tag.selfClosing() && element.first == null && element.tail.isEmpty()) {
        out.accept("/>");
        return;
      }
      out.accept(">");
    }
    for (XmlNode child = element.first; child != null; child = child.next) {
      out.accept(child.lead);
      write(child, out, starting, ended);
    }
    out.accept(element.tail);
    if (!element.isTop()) {
      out.accept("</");
      out.accept(element.name());
      out.accept(element.tag.endSpace());
      out.accept(">");
    }
  }

  private static void startTag(Element element, Consumer<String> out) {
    out.accept("<");
    out.accept(element.name());
    for (Attribute attribute : element.attributes) {
      out.accept(attribute.lead());
      out.accept(attribute.name());
      out.accept(attribute.assignment());
      out.accept(attribute.quote());
      out.accept(attribute.raw());
      out.accept(attribute.quote());
    }
    out.accept(element.tag.startSpace());
  }
}
