package org.orrery.document;

import java.nio.file.Path;
import org.orrery.xml.Element;
import org.orrery.xml.XmlException;
import org.orrery.xml.XmlParser;

/** A document's content: a tree if the file parses, and otherwise as much as could be read. */
public sealed interface Content {
  /** The largest file that is read. */
  long MAX_BYTES = 512L << 20;

  /** A document that parses. */
  record Tree(Element top) implements Content {}

  /**
   * Text that does not parse, kept so that the user can fix it.
   *
   * @param lastGood the top of the last tree that parsed, which is empty if the file never parsed
   */
  record Text(String text, XmlException fault, Element lastGood) implements Content {}

  /** The text of a script, which is not XML and so has no tree. */
  record Plain(String text) implements Content {}

  /** A file that could not be read as text. It is never written. */
  record Unread(XmlException fault) implements Content {}

  /** The content of a file with some text. Its name tells whether it is a script or XML. */
  static Content of(Path path, String text) {
    return FileNames.isScript(path) ? new Plain(text) : of(text);
  }

  /** Parses text into a {@link Tree}, or into a {@link Text} with the syntax error. */
  static Content of(String text) {
    try {
      return new Tree(XmlParser.parse(text));
    } catch (XmlException fault) {
      return new Text(text, fault, new Element(""));
    }
  }
}
