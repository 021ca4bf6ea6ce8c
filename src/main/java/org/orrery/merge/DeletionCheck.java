package org.orrery.merge;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.edit.Link;
import org.orrery.model.Entity;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlNode;

/** Decides whether one side's deletion of a node would lose something that the other side did. */
record DeletionCheck(MergePlanner planner, MergeSide ours, MergeSide theirs) {

  /** A description of the conflict, or null if the node can be deleted. */
  @Nullable String conflictMessage(MergeNode mergeNode, boolean keptInOurs) {
    String keeper = keptInOurs ? "ours" : "theirs";
    String deleter = keptInOurs ? "theirs" : "ours";
    Link link = newLinkInto(mergeNode, keptInOurs);
    String message;
    if (link != null) {
      Entity target = requireNonNull(link.target());
      message =
          " was deleted in "
              + deleter
              + ", but the "
              + link.member()
              + " of "
              + link.holder().quoted()
              + " leads to "
              + (planner.of(target.element()) == mergeNode ? "it" : target.quoted() + " inside it")
              + " in "
              + keeper
              + ".";
    } else if (isChanged(mergeNode, keptInOurs)) {
      message =
          keptInOurs
              ? " was changed in ours and deleted in theirs."
              : " was deleted in ours and changed in theirs.";
    } else {
      return null;
    }
    Element replacement = (keptInOurs ? theirs : ours).replacements.get(mergeNode.base);
    Entity named = replacement == null ? null : NodeSimilarity.identity(replacement);
    return mergeNode.subject()
        + message
        + (replacement == null
            ? ""
            : " "
                + (named == null ? "Another" : named.quoted())
                + " has its place in "
                + deleter
                + ", and may be the same one.");
  }

  /**
   * A link that the keeping side added to the node, or to a descendant that is deleted with it.
   * Null if there is none.
   */
  private @Nullable Link newLinkInto(MergeNode mergeNode, boolean keptInOurs) {
    XmlNode kept = requireNonNull(keptInOurs ? mergeNode.ours : mergeNode.theirs);
    if ((keptInOurs ? mergeNode.theirs : mergeNode.ours) != null) {
      return null;
    }
    Link link = (keptInOurs ? ours : theirs).neededTargets.get(kept);
    for (XmlNode child : NodeSimilarity.childrenOf(kept)) {
      link = link != null ? link : newLinkInto(planner.of(child), keptInOurs);
    }
    return link;
  }

  /**
   * Whether the keeping side added or moved the node, or changed anything that would be deleted
   * with it.
   */
  private boolean isChanged(MergeNode mergeNode, boolean keptInOurs) {
    XmlNode kept = requireNonNull(keptInOurs ? mergeNode.ours : mergeNode.theirs);
    XmlNode base = mergeNode.base;
    if (base == null || planner.parentIn(kept) != planner.parentIn(base)) {
      return true;
    }
    if ((keptInOurs ? mergeNode.theirs : mergeNode.ours) != null) {
      return false;
    }
    if (!Escapes.strip(kept.lead()).equals(Escapes.strip(base.lead()))) {
      return true;
    }
    if (mergeNode.isLeaf()) {
      return !NodeSimilarity.signature(kept).equals(NodeSimilarity.signature(base))
          && !(kept instanceof Element now
              && base instanceof Element was
              && ValueEquality.isSameValue(was, now));
    }
    Element now = (Element) kept;
    Element was = (Element) base;
    return !now.is(was.name())
        || !valuesOf(now).equals(valuesOf(was))
        || !Escapes.strip(now.tail()).equals(Escapes.strip(was.tail()))
        || NodeSimilarity.childrenOf(now).stream()
            .anyMatch(child -> isChanged(planner.of(child), keptInOurs));
  }

  /**
   * The attributes to compare. An instance's id is left out, because deleting a merely renumbered
   * entity loses nothing.
   */
  private static Set<List<String>> valuesOf(Element element) {
    Entity entity = Entity.of(element);
    return element.attributes().stream()
        .filter(each -> entity == null || !entity.isInstance() || !each.name().equals("id"))
        .map(each -> List.of(each.name(), each.value()))
        .collect(Collectors.toSet());
  }
}
