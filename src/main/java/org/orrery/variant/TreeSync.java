package org.orrery.variant;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Document;
import org.orrery.document.Ordering;
import org.orrery.document.Transaction;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.XmlNode;
import org.orrery.xml.XmlWriter;

/**
 * Edits elements until they hold the wanted nodes. Entities are kept and moved as they are, and a
 * member is replaced only if its text differs. Nothing is edited until {@link #apply}, which
 * removes before it inserts, so that a parent and a child can change places.
 */
public final class TreeSync {
  private final Transaction transaction;
  private final Document document;
  private final List<XmlNode> leaving = new ArrayList<>();
  private final List<Runnable> edits = new ArrayList<>();

  /**
   * One wanted child.
   *
   * @param node the entity itself, or a node to copy
   * @param lead the white space before it
   * @param inside a container's wanted children, or null for any other node
   */
  public record Wanted(XmlNode node, String lead, boolean isEntity, @Nullable List<Wanted> inside) {
    public static Wanted entity(Element entity, String lead) {
      return new Wanted(entity, lead, true, null);
    }

    public static Wanted leaf(XmlNode node, String lead) {
      return new Wanted(node, lead, false, null);
    }

    public static Wanted container(Element like, List<Wanted> inside) {
      return new Wanted(like, like.lead(), false, inside);
    }
  }

  public TreeSync(Transaction transaction, Document document) {
    this.transaction = transaction;
    this.document = document;
  }

  /**
   * Plans to give an element some attributes and children, and the tag and closing text of another
   * element.
   */
  public void plan(
      Element target, Element like, List<Attribute> attributes, List<Wanted> children) {
    Map<String, Deque<XmlNode>> spare = new HashMap<>();
    Map<XmlNode, Integer> ranks = new HashMap<>();
    for (XmlNode node = target.first(); node != null; node = node.next()) {
      ranks.put(node, ranks.size());
      if (!Structure.isEntity(node) && !Structure.isPlaceholder(node)) {
        spare
            .computeIfAbsent(
                Structure.isContainer(node) ? ((Element) node).name() : XmlWriter.text(node),
                absent -> new ArrayDeque<>(1))
            .add(node);
      }
    }
    List<XmlNode> nodes = children.stream().map(wanted -> nodeFor(wanted, spare)).toList();
    List<XmlNode> present = nodes.stream().filter(ranks::containsKey).toList();
    Set<XmlNode> moved = Ordering.outOfOrder(present, node -> ranks.getOrDefault(node, 0));
    present.stream().filter(node -> !moved.contains(node)).forEach(ranks::remove);
    leaving.addAll(ranks.keySet());
    nodes.stream()
        .filter(node -> node.parent() != null && node.parent() != target)
        .forEach(leaving::add);
    edits.add(
        () -> {
          transaction.setTag(document, target, like.tag());
          transaction.setAttributes(document, target, attributes);
          transaction.setTail(document, target, like.tail());
          XmlNode next = target.first();
          for (int i = 0; i < nodes.size(); i++) {
            XmlNode node = nodes.get(i);
            if (node == next) {
              next = node.next();
            } else {
              transaction.insert(document, target, node, next);
            }
            transaction.setLead(document, node, children.get(i).lead());
          }
        });
  }

  private XmlNode nodeFor(Wanted wanted, Map<String, Deque<XmlNode>> spare) {
    if (wanted.isEntity()) {
      return wanted.node();
    }
    List<Wanted> inside = wanted.inside();
    Deque<XmlNode> same =
        spare.get(
            inside == null ? XmlWriter.text(wanted.node()) : ((Element) wanted.node()).name());
    XmlNode node = same == null ? null : same.poll();
    if (inside == null) {
      return node != null ? node : wanted.node().copy();
    }
    Element like = (Element) wanted.node();
    Element container = node != null ? (Element) node : new Element(like.name());
    plan(container, like, like.attributes(), inside);
    return container;
  }

  public void apply() {
    for (XmlNode node : leaving) {
      if (node.parent() != null) {
        transaction.remove(document, node);
      }
    }
    edits.forEach(Runnable::run);
    leaving.clear();
    edits.clear();
  }
}
