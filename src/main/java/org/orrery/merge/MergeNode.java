package org.orrery.merge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.xml.Element;
import org.orrery.xml.XmlNode;

/**
 * The corresponding nodes of the base, ours and theirs, any of which may be missing, and the
 * merge's decision about them.
 */
final class MergeNode {
  final @Nullable XmlNode base;
  final @Nullable XmlNode ours;
  @Nullable XmlNode theirs;
  @Nullable MergeNode parent;

  /** The node in the merged tree. Null before that tree is built, or if the node is left out. */
  @Nullable XmlNode merged;

  Outcome outcome = Outcome.KEPT;
  final List<Conflict> conflicts = new ArrayList<>(0);

  /** Whether the node is in the result. */
  enum Outcome {
    KEPT,
    /** They deleted the node, but it is kept because we changed it or an enclosing node. */
    KEPT_IN_CONFLICT,
    /**
     * A wrapper that one side emptied and removed. It stays if the other side put something in it.
     */
    KEPT_IF_NOT_EMPTY,
    /** We deleted the node, and only its conflict is written. */
    CONFLICT_ONLY,
    DELETED
  }

  MergeNode(@Nullable XmlNode base, @Nullable XmlNode ours, @Nullable XmlNode theirs) {
    this.base = base;
    this.ours = ours;
    this.theirs = theirs;
  }

  boolean isKept() {
    return outcome != Outcome.DELETED && outcome != Outcome.CONFLICT_ONLY;
  }

  XmlNode any() {
    return requireNonNull(ours != null ? ours : theirs != null ? theirs : base);
  }

  /** Whether no version has child elements, so that the node holds just one value. */
  boolean isLeaf() {
    return Stream.of(base, ours, theirs)
        .noneMatch(
            node ->
                node instanceof Element element
                    && (element.firstElement() != null || element.isTop()));
  }

  /** Such as "The crew of 'Haven'", or for an entity its title. */
  String subject() {
    XmlNode node = any();
    Entity own = NodeSimilarity.identity(node);
    Entity owner = own;
    for (XmlNode at = node.parent(); owner == null && at != null; at = at.parent()) {
      owner = NodeSimilarity.identity(at);
    }
    if (own != null) {
      return own.quoted();
    }
    String name =
        node instanceof Element element
            ? requireNonNullElse(
                element.attribute("name"),
                requireNonNullElse(element.attribute("class"), element.name()))
            : "comment";
    return "The " + name + (owner == null ? "" : " of " + owner.quoted());
  }
}
