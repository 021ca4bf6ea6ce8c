package org.orrery.xml;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * An element or a piece of markup. There are no text nodes: each node carries the raw character
 * data before it, and each element also carries the data before its end tag.
 *
 * <p>The mutators are only for building detached nodes and for the primitive edits. All other code
 * changes a document's nodes through a transaction.
 */
public abstract sealed class XmlNode permits Element, Markup {
  String lead = "";
  @Nullable Element parent;
  @Nullable XmlNode previous;
  @Nullable XmlNode next;

  /**
   * Increases from each sibling to the next, so that two siblings can be compared in constant time.
   */
  int order;

  /**
   * The raw character data between this node and its previous sibling or its parent's start tag.
   */
  public final String lead() {
    return lead;
  }

  public final void setLead(String raw) {
    lead = raw;
    if (parent != null) {
      parent.forgetText();
    }
  }

  /** The number of line breaks in the node's text, without the character data before the node. */
  public abstract int lineBreaks();

  /** Whether there is a line break between this node and the next tag or markup. */
  public final boolean endsItsLine() {
    return parent != null && Lines.breaks(next == null ? parent.tail : next.lead) > 0;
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

  /** The number of ancestors: 1 for a document's root element. */
  public final int depth() {
    int depth = 0;
    for (Element above = parent; above != null; above = above.parent) {
      depth++;
    }
    return depth;
  }

  /** Whether this node is the given element or one of its descendants. */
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
