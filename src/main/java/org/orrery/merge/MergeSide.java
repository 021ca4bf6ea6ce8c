package org.orrery.merge;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.edit.Link;
import org.orrery.model.Entity;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlNode;
import org.orrery.xml.XmlWriter;

/** One side of a merge: its version of the file, and how that relates to the base. */
final class MergeSide {
  final FileVersion version;
  final NodeMatching matching;
  final FileLinks links;

  /** The nodes of the base that this side changed, moved or deleted, with their ancestors. */
  final Set<XmlNode> changed = new HashSet<>();

  /** Maps each element that one of this side's changes refers to, to one such link. */
  final Map<XmlNode, Link> neededTargets = new HashMap<>();

  /** Maps each element of the base whose match was dropped as doubtful to that match. */
  final Map<XmlNode, Element> replacements = new HashMap<>();

  /** The base's counterparts of the elements in {@link #neededTargets}, with their ancestors. */
  final Set<XmlNode> needed = new HashSet<>();

  MergeSide(FileVersion base, FileVersion version) {
    this.version = version;
    matching = new NodeMatching(base.file(), version.file());
    links = new FileLinks(version.file());
  }

  /** Works out what this side changed, given both sides' current matchings. */
  void findChanges(FileVersion base, FileLinks baseLinks, MergeSide other) {
    links.matchItemsByTarget(baseLinks, matching);
    base.top()
        .walk(
            node -> {
              if (differs(node)) {
                addWithAncestors(node, changed);
              }
            });

    for (Link link : links.all()) {
      Link old = baseLinks.at(matching.earlierOf(link.element()), link.slot());
      Entity target = link.target();
      if (target != null
          && link.kind() != Link.Kind.GUESSED
          && target != link.holder()
          && (old == null
              || !FileLinks.hasSameTarget(old, link, matching)
              || outlivesDeletion(old.element(), other))) {
        neededTargets.putIfAbsent(target.element(), link);
        addWithAncestors(matching.earlierOf(target.element()), needed);
      }
    }
  }

  /**
   * Whether the other side deleted a node of the base, along with something that this side changed
   * or needs.
   */
  private boolean outlivesDeletion(XmlNode old, MergeSide other) {
    for (XmlNode at = old; at != null && other.matching.laterOf(at) == null; at = at.parent()) {
      if ((changed.contains(at) || needed.contains(at)) && NodeSimilarity.identity(at) != null) {
        return true;
      }
    }
    return false;
  }

  private static void addWithAncestors(@Nullable XmlNode node, Set<XmlNode> nodes) {
    XmlNode at = node;
    while (at != null && nodes.add(at)) {
      at = at.parent();
    }
  }

  private boolean differs(XmlNode old) {
    XmlNode now = matching.laterOf(old);
    Element parent = old.parent();
    if (now == null
        || (parent != null && matching.laterOf(parent) != now.parent())
        || !Escapes.strip(old.lead()).equals(Escapes.strip(now.lead()))) {
      return true;
    }
    if (!(old instanceof Element was && now instanceof Element is)) {
      return !XmlWriter.text(old).equals(XmlWriter.text(now));
    }
    for (XmlNode child = is.first(); child != null; child = child.next()) {
      XmlNode oldChild = matching.earlierOf(child);
      if (oldChild == null || oldChild.parent() != was) {
        return true;
      }
    }
    return !is.is(was.name())
        || !(was.attributes().equals(is.attributes())
            || was.attributeValues().equals(is.attributeValues()))
        || !Escapes.strip(was.tail()).equals(Escapes.strip(is.tail()));
  }
}
