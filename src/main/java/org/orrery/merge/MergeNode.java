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

/** One node through three versions, any of which may lack it, and what the merge makes of it. */
final class MergeNode {
  final @Nullable XmlNode base;
  final @Nullable XmlNode ours;
  @Nullable XmlNode theirs;
  @Nullable MergeNode parent;

  /** Its node in the merged tree, once that has been built and if it is there. */
  @Nullable XmlNode merged;

  Fate fate = Fate.KEPT;
  final List<Conflict> conflicts = new ArrayList<>(0);

  /** Whether it is in the result. */
  enum Fate {
    KEPT,
    /** They deleted it, but we changed it or something around it. */
    HELD,
    /** A wrapper that one side emptied and removed. It stays if the other put something in it. */
    IF_NEEDED,
    /** We deleted it, and only its conflict is written. */
    NOTED,
    GONE
  }

  MergeNode(@Nullable XmlNode base, @Nullable XmlNode ours, @Nullable XmlNode theirs) {
    this.base = base;
    this.ours = ours;
    this.theirs = theirs;
  }

  boolean isThere() {
    return fate != Fate.GONE && fate != Fate.NOTED;
  }

  XmlNode any() {
    return requireNonNull(ours != null ? ours : theirs != null ? theirs : base);
  }

  /** Whether no version has elements inside, so that all it holds is one value. */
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
