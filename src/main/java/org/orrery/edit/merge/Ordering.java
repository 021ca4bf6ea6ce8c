package org.orrery.edit.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Comments;
import org.orrery.xml.Element;
import org.orrery.xml.Lines;
import org.orrery.xml.XmlNode;

/**
 * Puts the children of one strand in order: ours, with what they added or moved after what it
 * follows in theirs.
 */
final class Ordering {
  private final Weave weave;
  private final Strand parent;
  private final Set<Strand> placedByThem = new HashSet<>();
  private final List<Strand> children = new ArrayList<>();

  Ordering(Weave weave, Strand parent) {
    this.weave = weave;
    this.parent = parent;
    List<Strand> ours = staying(parent.ours);
    List<Strand> theirs = staying(parent.theirs);
    if (ours.equals(theirs)) {
      children.addAll(ours);
      return;
    }
    Set<Strand> inOurs = new HashSet<>(ours);
    Set<Strand> inTheirs = new HashSet<>(theirs);
    theirs.stream().filter(each -> !inOurs.contains(each)).forEach(placedByThem::add);
    Set<Strand> movedByUs =
        findReordered(
            ours.stream().filter(inTheirs::contains).toList(),
            theirs.stream().filter(inOurs::contains).toList());
    Map<Strand, List<Strand>> following = new HashMap<>();
    Strand anchor = parent;
    for (Strand each : theirs) {
      if (placedByThem.contains(each)) {
        following.computeIfAbsent(anchor, absent -> new ArrayList<>()).add(each);
      } else if (!movedByUs.contains(each)) {
        anchor = each;
      }
    }
    anchor = parent;
    for (Strand each : ours) {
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

  List<Strand> children() {
    return children;
  }

  boolean isPlacedByThem(Strand child) {
    return placedByThem.contains(child);
  }

  private List<Strand> staying(@Nullable XmlNode holder) {
    return Likeness.childrenOf(holder).stream()
        .map(weave::of)
        .filter(each -> each.parent == parent && each.fate != Strand.Fate.GONE)
        .toList();
  }

  /** Takes both sides' orders of the same strands, and returns those that we moved. */
  private Set<Strand> findReordered(List<Strand> ours, List<Strand> theirs) {
    Map<Strand, Integer> ranks = new HashMap<>();
    Likeness.childrenOf(parent.base).forEach(node -> ranks.put(weave.of(node), ranks.size()));
    List<Strand> ourOld = ours.stream().filter(ranks::containsKey).toList();
    List<Strand> theirOld = theirs.stream().filter(ranks::containsKey).toList();
    if (ourOld.equals(theirOld)) {
      return Set.of();
    }
    Set<Strand> byUs = Likeness.outOfOrder(ourOld, each -> ranks.getOrDefault(each, 0));
    Set<Strand> byThem = Likeness.outOfOrder(theirOld, each -> ranks.getOrDefault(each, 0));
    for (int i = 0; i < theirOld.size(); i++) {
      Strand each = theirOld.get(i);
      if (byThem.contains(each) && !byUs.contains(each)) {
        placedByThem.add(each);
      } else if (byThem.contains(each)
          && each.any() instanceof Element
          && !Objects.equals(
              steadyBefore(ourOld, ourOld.indexOf(each), byUs, byThem),
              steadyBefore(theirOld, i, byUs, byThem))) {
        Weave.noteMove(each);
      }
    }
    return byUs;
  }

  private static @Nullable Strand steadyBefore(
      List<Strand> order, int index, Set<Strand> byUs, Set<Strand> byThem) {
    int at = index - 1;
    while (at >= 0 && (byUs.contains(order.get(at)) || byThem.contains(order.get(at)))) {
      at--;
    }
    return at < 0 ? null : order.get(at);
  }

  /** A comment that we put above the next node must stay just above it. */
  private void addAheadOfComments(List<Strand> added, Set<Strand> inTheirs) {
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
