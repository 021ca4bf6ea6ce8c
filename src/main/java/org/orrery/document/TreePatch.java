package org.orrery.document;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Element;
import org.orrery.xml.Markup;
import org.orrery.xml.XmlNode;

/** Edits a document's tree to equal a newly parsed tree, keeping every node that matches. */
final class TreePatch {
  private static final List<String> IDENTIFYING = List.of("id", "name", "type", "class");

  private final Transaction transaction;
  private final Document document;

  TreePatch(Transaction transaction, Document document) {
    this.transaction = transaction;
    this.document = document;
  }

  /**
   * Makes the old element equal the new element. New nodes are moved out of the new tree, not
   * copied.
   */
  void patch(Element old, Element fresh) {
    transaction.setTag(document, old, fresh.tag());
    transaction.setAttributes(document, old, fresh.attributes());
    patchContent(old, old.first(), null, fresh);
  }

  /**
   * Makes the nodes from one child up to another, and the text after them, equal an element's
   * content.
   */
  void patchContent(Element old, @Nullable XmlNode first, @Nullable XmlNode limit, Element fresh) {
    if (limit == null) {
      transaction.setTail(document, old, fresh.tail());
    } else {
      transaction.setLead(document, limit, fresh.tail());
    }
    XmlNode oldFirst = first;
    XmlNode freshFirst = fresh.first();
    while (oldFirst != null
        && oldFirst != limit
        && freshFirst != null
        && same(oldFirst, freshFirst)) {
      oldFirst = oldFirst.next();
      freshFirst = freshFirst.next();
    }
    List<XmlNode> oldNodes = siblings(oldFirst, limit);
    List<XmlNode> newNodes = siblings(freshFirst, null);
    XmlNode end = limit;
    while (!oldNodes.isEmpty()
        && !newNodes.isEmpty()
        && same(oldNodes.get(oldNodes.size() - 1), newNodes.get(newNodes.size() - 1))) {
      end = oldNodes.remove(oldNodes.size() - 1);
      newNodes.remove(newNodes.size() - 1);
    }
    replace(old, oldNodes, newNodes, end);
  }

  private void replace(
      Element parent, List<XmlNode> oldNodes, List<XmlNode> newNodes, @Nullable XmlNode end) {
    if (oldNodes.isEmpty() && newNodes.isEmpty()) {
      return;
    }
    Set<XmlNode> left = new LinkedHashSet<>(oldNodes);
    Map<XmlNode, XmlNode> matches = new HashMap<>();
    matchByKey(left, newNodes, TreePatch::identity, matches);
    matchByKey(left, newNodes, TreePatch::kind, matches);
    left.forEach(node -> transaction.remove(document, node));
    XmlNode next = oldNodes.stream().filter(node -> !left.contains(node)).findFirst().orElse(end);
    for (XmlNode fresh : newNodes) {
      XmlNode match = matches.get(fresh);
      if (match == null) {
        requireNonNull(fresh.parent()).remove(fresh);
        transaction.insert(document, parent, fresh, next);
        continue;
      }
      if (match == next) {
        next = match.next();
      } else {
        transaction.remove(document, match);
        transaction.insert(document, parent, match, next);
      }
      transaction.setLead(document, match, fresh.lead());
      if (match instanceof Element element) {
        patch(element, (Element) fresh);
      }
    }
  }

  /** Matches each unmatched new node to the first unmatched old node with the same key. */
  private static void matchByKey(
      Set<XmlNode> left,
      List<XmlNode> newNodes,
      Function<XmlNode, String> key,
      Map<XmlNode, XmlNode> matches) {
    Map<String, Deque<XmlNode>> byKey = new HashMap<>();
    left.forEach(
        node -> byKey.computeIfAbsent(key.apply(node), absent -> new ArrayDeque<>(1)).add(node));
    for (XmlNode fresh : newNodes) {
      Deque<XmlNode> candidates = matches.containsKey(fresh) ? null : byKey.get(key.apply(fresh));
      if (candidates != null && !candidates.isEmpty()) {
        left.remove(candidates.getFirst());
        matches.put(fresh, candidates.removeFirst());
      }
    }
  }

  /**
   * The key by which nodes are matched last. For a top-level element it includes the type
   * attribute, which decides the element's role.
   */
  private static String kind(XmlNode node) {
    if (node instanceof Element element) {
      return element.name()
          + (requireNonNull(node.parent()).isTop() ? " " + element.attribute("type") : "");
    }
    return ((Markup) node).raw();
  }

  private static String identity(XmlNode node) {
    StringBuilder key = new StringBuilder(kind(node));
    if (node instanceof Element element) {
      IDENTIFYING.forEach(name -> key.append(' ').append(element.attribute(name)));
      Element name = element.child("name");
      key.append(name == null ? "" : name.text());
    }
    return key.toString();
  }

  private static List<XmlNode> siblings(@Nullable XmlNode first, @Nullable XmlNode limit) {
    List<XmlNode> nodes = new ArrayList<>();
    for (XmlNode node = first; node != null && node != limit; node = node.next()) {
      nodes.add(node);
    }
    return nodes;
  }

  private static boolean same(XmlNode first, XmlNode second) {
    if (!first.lead().equals(second.lead())) {
      return false;
    }
    if (!(first instanceof Element one && second instanceof Element other)) {
      return first instanceof Markup markup
          && second instanceof Markup match
          && markup.raw().equals(match.raw());
    }
    XmlNode left = one.first();
    XmlNode right = other.first();
    while (left != null && right != null && same(left, right)) {
      left = left.next();
      right = right.next();
    }
    return left == null
        && right == null
        && one.tag().equals(other.tag())
        && one.tail().equals(other.tail())
        && one.attributes().equals(other.attributes());
  }
}
