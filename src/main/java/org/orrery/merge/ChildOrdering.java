package org.orrery.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Ordering;
import org.orrery.xml.Comments;
import org.orrery.xml.Element;
import org.orrery.xml.Lines;
import org.orrery.xml.XmlNode;

/**
 * Orders the children of one merge node. It starts from our order, and puts each node that they
 * added or moved after the node that precedes it in theirs.
 */
final class ChildOrdering {
  private final MergePlanner planner;
  private final MergeNode parent;
  private final Set<MergeNode> placedByThem = new HashSet<>();
  private final List<MergeNode> children = new ArrayList<>();

  ChildOrdering(MergePlanner planner, MergeNode parent) {
    this.planner = planner;
    this.parent = parent;
    List<MergeNode> ours = staying(parent.ours);
    List<MergeNode> theirs = staying(parent.theirs);
    if (ours.equals(theirs)) {
      children.addAll(ours);
      return;
    }
    Set<MergeNode> inOurs = new HashSet<>(ours);
    Set<MergeNode> inTheirs = new HashSet<>(theirs);
    theirs.stream().filter(each -> !inOurs.contains(each)).forEach(placedByThem::add);
    Set<MergeNode> movedByUs =
        findReordered(
            ours.stream().filter(inTheirs::contains).toList(),
            theirs.stream().filter(inOurs::contains).toList());
    Map<MergeNode, List<MergeNode>> following = new HashMap<>();
    MergeNode anchor = parent;
    for (MergeNode each : theirs) {
      if (placedByThem.contains(each)) {
        following.computeIfAbsent(anchor, absent -> new ArrayList<>()).add(each);
      } else if (!movedByUs.contains(each)) {
        anchor = each;
      }
    }
    anchor = parent;
    for (MergeNode each : ours) {
      if (inTheirs.contains(each) && !placedByThem.contains(each) && !movedByUs.contains(each)) {
        addAheadOfComments(following.getOrDefault(anchor, List.of()), inTheirs);
        anchor = each;
      }
      if (!placedByThem.contains(each)) {
        children.add(each);
      }
    }
    children.addAll(following.getOrDefault(anchor, List.of()));
  }

  List<MergeNode> children() {
    return children;
  }

  boolean isPlacedByThem(MergeNode child) {
    return placedByThem.contains(child);
  }

  private List<MergeNode> staying(@Nullable XmlNode holder) {
    return NodeSimilarity.childrenOf(holder).stream()
        .map(planner::of)
        .filter(each -> each.parent == parent && each.outcome != MergeNode.Outcome.DELETED)
        .toList();
  }

  /**
   * Compares both sides' orders of the same nodes. Records the nodes that only they moved, and
   * returns those that we moved.
   */
  private Set<MergeNode> findReordered(List<MergeNode> ours, List<MergeNode> theirs) {
    Map<MergeNode, Integer> ranks = new HashMap<>();
    NodeSimilarity.childrenOf(parent.base)
        .forEach(node -> ranks.put(planner.of(node), ranks.size()));
    List<MergeNode> ourOld = ours.stream().filter(ranks::containsKey).toList();
    List<MergeNode> theirOld = theirs.stream().filter(ranks::containsKey).toList();
    if (ourOld.equals(theirOld)) {
      return Set.of();
    }
    Set<MergeNode> byUs = Ordering.outOfOrder(ourOld, each -> ranks.getOrDefault(each, 0));
    Set<MergeNode> byThem = Ordering.outOfOrder(theirOld, each -> ranks.getOrDefault(each, 0));
    for (int i = 0; i < theirOld.size(); i++) {
      MergeNode each = theirOld.get(i);
      if (byThem.contains(each) && !byUs.contains(each)) {
        placedByThem.add(each);
      } else if (byThem.contains(each)
          && each.any() instanceof Element
          && !Objects.equals(
              unmovedBefore(ourOld, ourOld.indexOf(each), byUs, byThem),
              unmovedBefore(theirOld, i, byUs, byThem))) {
        MergePlanner.noteMove(each);
      }
    }
    return byUs;
  }

  private static @Nullable MergeNode unmovedBefore(
      List<MergeNode> order, int index, Set<MergeNode> byUs, Set<MergeNode> byThem) {
    int at = index - 1;
    while (at >= 0 && (byUs.contains(order.get(at)) || byThem.contains(order.get(at)))) {
      at--;
    }
    return at < 0 ? null : order.get(at);
  }

  /**
   * Appends nodes before any trailing comments that we added, because those comments belong to the
   * next node.
   */
  private void addAheadOfComments(List<MergeNode> added, Set<MergeNode> inTheirs) {
    int at = children.size();
    while (!added.isEmpty()
        && at > 0
        && !inTheirs.contains(children.get(at - 1))
        && Comments.isComment(children.get(at - 1).any())
        && Lines.breaks(children.get(at - 1).any().lead()) > 0) {
      at--;
    }
    children.addAll(at, added);
  }
}
