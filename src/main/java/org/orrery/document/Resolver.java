package org.orrery.document;

import org.orrery.xml.XmlNode;

/**
 * Keeps the result of each variant, which is its base with its differences applied. Operations edit
 * a result like any tree, but those edits are not recorded. At the end of a transaction the
 * resolver stores them in the variant's own tree, and only that is undone and saved.
 */
public interface Resolver {
  /** Called before an operation changes a node of a result, or that node's list of children. */
  void beforeEdit(Document document, XmlNode place);

  /** Called after every primitive edit of any tree. It must not edit. */
  void changed(Change change);

  /** Stores the edits of results as differences, then brings the results up to date. */
  void complete(Transaction transaction);

  /** Brings the results up to date, and drops any edit of them that was not stored. */
  void refresh();
}
