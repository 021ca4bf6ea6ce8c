package org.orrery.xml;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * An element or a piece of markup. There are no text nodes: each node carries the raw character
 * data that stands before it, and each element the data before its end tag.
 *
 * <p>The mutators are for building detached nodes and for the primitive edits. Everything else
 * changes a document's nodes through a transaction.
 */
public abstract sealed class XmlNode permits Element, Markup {
  String lead = "";
  @Nullable Element parent;
  @Nullable XmlNode previous;
  @Nullable XmlNode next;

  /** Rises along the siblings, so that two of them compare without a walk. */
  int order;

  /** The raw character data between the previous sibling, or the parent's start tag, and this. */
  public final String lead() {
    return lead;
  }

  public final void setLead(String raw) {
    lead = raw;
  }

  public final @Nullable Element parent() {
    return parent;
  }

  public final @Nullable XmlNode previous() {
    return previous;
  }

  public final @Nullable XmlNode next() {
    return next;
  }

  /** The number of nodes above this one: 1 for a document's root element. */
  public final int depth() {
    int depth = 0;
    for (Element above = parent; above != null; above = above.parent) {
      depth++;
    }
    return depth;
  }

  /** Whether this is the given element or lies anywhere inside it. */
  public final boolean isWithin(Element ancestor) {
    for (XmlNode node = this; node != null; node = node.parent) {
      if (node == ancestor) {
        return true;
      }
    }
    return false;
  }

  /** A detached deep copy. */
  public abstract XmlNode copy();

  /** Compares two nodes of one tree by where they start, in time proportional to their depth. */
  public static int compareInDocument(XmlNode first, XmlNode second) {
    int deeper = first.depth() - second.depth();
    XmlNode left = first;
    XmlNode right = second;
    for (int i = deeper; i > 0; i--) {
      left = requireNonNull(left.parent);
    }
    for (int i = deeper; i < 0; i++) {
      right = requireNonNull(right.parent);
    }
    if (left == right) {
      return deeper;
    }
    while (left.parent != right.parent) {
      left = requireNonNull(left.parent);
      right = requireNonNull(right.parent);
    }
    return Integer.compare(left.order, right.order);
  }
}
