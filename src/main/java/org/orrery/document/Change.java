package org.orrery.document;

import org.orrery.xml.Element;
import org.orrery.xml.XmlNode;

/** What one primitive edit did. Listeners get them in order, after the last has been applied. */
public sealed interface Change {
  Document document();

  /** The node whose own text or list of children differs, which may be the document's top. */
  default XmlNode place() {
    if (this instanceof Inserted inserted) {
      return inserted.parent();
    }
    if (this instanceof Removed removed) {
      return removed.parent();
    }
    return this instanceof Touched touched ? touched.node() : document().top();
  }

  /** A node was linked in under a parent. */
  record Inserted(Document document, Element parent, XmlNode node) implements Change {}

  /** A node was unlinked from a parent. */
  record Removed(Document document, Element parent, XmlNode node) implements Change {}

  /** A node's attributes, or the character data that it carries, changed. */
  record Touched(Document document, XmlNode node) implements Change {}

  /** A document's text was replaced. It keeps its tree, whose changes are told one by one. */
  record Reparsed(Document document) implements Change {}

  /** A document joined or left the project, or its whole content was replaced. */
  record Replaced(Document document) implements Change {}
}
