package org.orrery.document;

import org.orrery.xml.Element;
import org.orrery.xml.XmlNode;

/**
 * The effect of one primitive edit. Listeners receive a batch of changes in order, after the whole
 * batch has been applied.
 */
public sealed interface Change {
  Document document();

  /** The node whose own text or list of children changed. It may be the document's top. */
  default XmlNode place() {
    if (this instanceof Inserted inserted) {
      return inserted.parent();
    }
    if (this instanceof Removed removed) {
      return removed.parent();
    }
    return this instanceof Touched touched ? touched.node() : document().top();
  }

  /** A node was inserted under a parent. */
  record Inserted(Document document, Element parent, XmlNode node) implements Change {}

  /** A node was removed from a parent. */
  record Removed(Document document, Element parent, XmlNode node) implements Change {}

  /** A node's attributes, or the character data that it carries, changed. */
  record Touched(Document document, XmlNode node) implements Change {}

  /**
   * A document's text was replaced. The document keeps its tree, and each change to the tree is
   * reported separately.
   */
  record Reparsed(Document document) implements Change {}

  /** A document joined or left the project, or its whole content was replaced. */
  record Replaced(Document document) implements Change {}
}
