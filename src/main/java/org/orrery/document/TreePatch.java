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

/**
 * Edits a document's tree to equal a newly parsed tree, keeping every node that matches.
 */
final class TreePatch {
  private static final List<String> IDENTIFYING = List.of("id", "name", "type", "class");

  private final Transaction transaction;
  private final Document document;

  TreePatch(Transaction transaction, Document document) {
    this.transaction = transaction;
    this.document = document;
  }

  /**
 * Makes the old element equal the new element. New nodes are moved out of the new tree, not copied.
 */
  void patch(Element old, Element fresh) {
    transaction.setTag(document, old, fresh.tag());
    transaction.setAttributes(document, old, fresh.attributes());
    transaction.setTail(document, old, fresh.tail());
    XmlNode oldFirst = old.first();
    XmlNode freshFirst = fresh.first();
    while (oldFirst != null && freshFirst != null && same(oldFirst, freshFirst)) {
      oldFirst = oldFirst.next();
      freshFirst = freshFirst.next();
    }
    List<XmlNode> was = from(oldFirst);
    List<XmlNode> now = from(freshFirst);
    XmlNode end = null;
    while (!was.isEmpty()
        && !now.isEmpty()
        && same(was.get(was.size() - 1), now.get(now.size() - 1))) {
      end = was.remove(was.size() - 1);
      now.remove(now.size() - 1);
    }
    replace(old, was, now, end);
  }

  private void replace(
      Element parent, List<XmlNode> was, List<XmlNode> now, @Nullable XmlNode end) {
    Set<XmlNode> left = new LinkedHashSet<>(was);
    Map<XmlNode, XmlNode> twins = new HashMap<>();
    pair(left, now, TreePatch::identity, twins);
    pair(left, now, TreePatch::kind, twins);
    left.forEach(node -> transaction.remove(document, node));
    XmlNode next = was.stream().filter(node -> !left.contains(node)).findFirst().orElse(end);
    for (XmlNode fresh : now) {
      XmlNode twin = twins.get(fresh);
      if (twin == null) {
        requireNonNull(fresh.parent()).remove(fresh);
        transaction.insert(document, parent, fresh, next);
        continue;
      }
      if (twin == next) {
        next = twin.next();
      } else {
        transaction.remove(document, twin);
        transaction.insert(document, parent, twin, next);
      }
      transaction.setLead(document, twin, fresh.lead());
      if (twin instanceof Element element) {
        patch(element, (Element) fresh);
      }
    }
  }

  /**
 * Matches each unmatched new node to the first unmatched old node with the same key.
 */
  private static void pair(
      Set<XmlNode> left,
      List<XmlNode> now,
      Function<XmlNode, String> key,
      Map<XmlNode, XmlNode> twins) {
    Map<String, Deque<XmlNode>> byKey = new HashMap<>();
    left.forEach(
        node -> byKey.computeIfAbsent(key.apply(node), absent -> new ArrayDeque<>(1)).add(node));
    for (XmlNode fresh : now) {
      Deque<XmlNode> candidates = twins.containsKey(fresh) ? null : byKey.get(key.apply(fresh));
      if (candidates != null && !candidates.isEmpty()) {
        left.remove(candidates.getFirst());
        twins.put(fresh, candidates.removeFirst());
      }
    }
  }

  /**
 * The key by which nodes are matched last. For a top-level element it includes the type attribute, which decides the element's role.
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

  private static List<XmlNode> from(@Nullable XmlNode first) {
    List<XmlNode> nodes = new ArrayList<>();
    for (XmlNode node = first; node != null; node = node.next()) {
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
          && second instanceof Markup twin
          && markup.raw().equals(twin.raw());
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
