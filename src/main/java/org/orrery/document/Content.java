package org.orrery.document;

import org.orrery.xml.Element;
import org.orrery.xml.XmlException;
import org.orrery.xml.XmlParser;

/** What a document holds: a tree if it parses, else as much as could be read. */
public sealed interface Content {
  /** The largest file that is read. */
  long MAX_BYTES = 512L << 20;

  /** A document that parses. */
  record Tree(Element top) implements Content {}

  /**
   * Text that does not parse, kept so that it can be mended.
   *
   * @param lastGood the top of the tree that it had before, which is empty if it never had one
   */
  record Text(String text, XmlException fault, Element lastGood) implements Content {}

  /** A file that could not be read as text. It is never written. */
  record Unread(XmlException fault) implements Content {}

  /** A tree if the text parses, else the text with its fault. */
  static Content of(String text) {
    try {
      return new Tree(XmlParser.parse(text));
    } catch (XmlException fault) {
      return new Text(text, fault, new Element(""));
    }
  }
}
