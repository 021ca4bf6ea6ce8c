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
record DeletionCheck(MergePlanner weave, MergeSide ours, MergeSide theirs) {

  /** The conflict in a sentence or two, or null if the node can be deleted. */
  @Nullable String clash(MergeNode strand, boolean keptInOurs) {
    String keeper = keptInOurs ? "ours" : "theirs";
    String deleter = keptInOurs ? "theirs" : "ours";
    Link link = newLinkInto(strand, keptInOurs);
    String clash;
    if (link != null) {
      Entity target = requireNonNull(link.target());
      clash =
          " was deleted in "
              + deleter
              + ", but the "
              + link.member()
              + " of "
              + link.holder().quoted()
              + " leads to "
              + (weave.of(target.element()) == strand ? "it" : target.quoted() + " inside it")
              + " in "
              + keeper
              + ".";
    } else if (isChanged(strand, keptInOurs)) {
      clash =
          keptInOurs
              ? " was changed in ours and deleted in theirs."
              : " was deleted in ours and changed in theirs.";
    } else {
      return null;
    }
    Element replacement = (keptInOurs ? theirs : ours).replacements.get(strand.base);
    Entity named = replacement == null ? null : NodeSimilarity.identity(replacement);
    return strand.subject()
        + clash
        + (replacement == null
            ? ""
            : " "
                + (named == null ? "Another" : named.quoted())
                + " has its place in "
                + deleter
                + ", and may be the same one.");
  }

  /** A link that the keeping side has made to the node, or to one that is deleted along with it. */
  private @Nullable Link newLinkInto(MergeNode strand, boolean keptInOurs) {
    XmlNode kept = requireNonNull(keptInOurs ? strand.ours : strand.theirs);
    if ((keptInOurs ? strand.theirs : strand.ours) != null) {
      return null;
    }
    Link link = (keptInOurs ? ours : theirs).neededTargets.get(kept);
    for (XmlNode child : NodeSimilarity.childrenOf(kept)) {
      link = link != null ? link : newLinkInto(weave.of(child), keptInOurs);
    }
    return link;
  }

  /** Whether the keeping side added or moved the node, or changed anything that goes with it. */
  private boolean isChanged(MergeNode strand, boolean keptInOurs) {
    XmlNode kept = requireNonNull(keptInOurs ? strand.ours : strand.theirs);
    XmlNode base = strand.base;
    if (base == null || weave.parentIn(kept) != weave.parentIn(base)) {
      return true;
    }
    if ((keptInOurs ? strand.theirs : strand.ours) != null) {
      return false;
    }
    if (!Escapes.strip(kept.lead()).equals(Escapes.strip(base.lead()))) {
      return true;
    }
    if (strand.isLeaf()) {
      return !NodeSimilarity.signature(kept).equals(NodeSimilarity.signature(base))
          && !(kept instanceof Element now
              && base instanceof Element was
              && ValueEquality.isRespelling(was, now));
    }
    Element now = (Element) kept;
    Element was = (Element) base;
    return !now.is(was.name())
        || !valuesOf(now).equals(valuesOf(was))
        || !Escapes.strip(now.tail()).equals(Escapes.strip(was.tail()))
        || NodeSimilarity.childrenOf(now).stream()
            .anyMatch(child -> isChanged(weave.of(child), keptInOurs));
  }

  /** Another id alone is no change that a deletion would lose. */
  private static Set<List<String>> valuesOf(Element element) {
    Entity entity = Entity.of(element);
    return element.attributes().stream()
        .filter(each -> entity == null || !entity.isInstance() || !each.name().equals("id"))
        .map(each -> List.of(each.name(), each.value()))
        .collect(Collectors.toSet());
  }
}
