package org.orrery.edit.prefab;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.model.Phrases;
import org.orrery.prefab.Merger;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.ValueNode;
import org.orrery.profile.MergeAction;
import org.orrery.profile.MergeRules;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * Finds or makes the element in a definition's own XML that decides an effective node, without
 * changing any value.
 */
final class OwnElements {
  private final XmlEditor xml;
  private final MergeRules rules;
  private final Prefab prefab;
  private final @Nullable ValueNode inherited;
  private final Element root;

  OwnElements(
      XmlEditor xml, MergeRules rules, Prefab prefab, @Nullable ValueNode inherited, Element root) {
    this.xml = xml;
    this.rules = rules;
    this.prefab = prefab;
    this.inherited = inherited;
    this.root = root;
  }

  /** The effective values, as the XML stands now. */
  ValueNode values() {
    return new Merger(rules, prefab).mergeRoot(inherited, root);
  }

  boolean isOwn(ValueNode node) {
    return node.element().isWithin(root);
  }

  /** The own element for the node at a path. If there is no such node, the new element is empty. */
  Element ensure(List<String> path) {
    ValueNode parent = values();
    Element holder = root;
    for (int i = 0; i < path.size(); i++) {
      String step = path.get(i);
      ValueNode node = parent == null ? null : parent.child(step);
      if (parent != null && node != null && !isOwn(node) && !canAddress(node, step)) {
        writeOut(holder, parent);
        return ensure(path);
      }
      holder =
          node == null
              ? add(holder, parent, step)
              : isOwn(node) ? node.element() : stub(holder, requireNonNull(parent), node);
      parent = node;
    }
    return holder;
  }

  /** A list item, or a later namesake, cannot be matched by an element of the child. */
  boolean canAddress(ValueNode node, String step) {
    return !rules.appended().contains(node.name())
        && (ValueNode.indexOf(step) == 1 || rules.match() == MergeRules.Match.POSITION);
  }

  private Element add(Element holder, @Nullable ValueNode parent, String step) {
    String tag = ValueNode.nameOf(step);
    List<ValueNode> namesakes = parent == null ? List.of() : parent.childrenNamed(tag);
    if (ValueNode.indexOf(step) != namesakes.size() + 1
        || (!namesakes.isEmpty()
            && !rules.appended().contains(tag)
            && rules.match() == MergeRules.Match.TAG)) {
      throw new Refusal(
          "There is no "
              + step
              + ". There "
              + (namesakes.size() == 1 ? "is " : "are ")
              + namesakes.size()
              + ".");
    }
    for (Element blocker : holder.children(tag)) {
      if (!rules.appended().contains(tag) && prefab.leavesOut(blocker)) {
        throw new Refusal(
            "<"
                + tag
                + "> is written already, for a mod that is not among the layers. Change it in the XML.");
      }
      Set<MergeAction> actions = rules.actionsOf(blocker);
      if (actions.contains(MergeAction.REMOVE) || actions.contains(MergeAction.IF_INHERITED)) {
        clear(blocker);
        unmark(blocker, action -> true);
        if (actions.contains(MergeAction.REMOVE)) {
          mark(blocker, MergeAction.REPLACE);
        }
        return blocker;
      }
    }
    if (!namesakes.isEmpty()
        && !rules.appended().contains(tag)
        && !isOwn(namesakes.get(namesakes.size() - 1))) {
      stub(holder, requireNonNull(parent), namesakes.get(namesakes.size() - 1));
    }
    return insert(holder, tag);
  }

  /**
   * Adds an element that matches an inherited node and changes nothing. Matching by position needs
   * one for each earlier namesake too.
   */
  private Element stub(Element holder, ValueNode parent, ValueNode node) {
    Element stub = holder;
    for (ValueNode each : parent.childrenNamed(node.name())) {
      if (!isOwn(each)) {
        stub = insert(holder, each.name());
        List<ValueNode> attributes =
            each.children().stream().filter(ValueNode::isAttribute).toList();
        boolean needsContent = rules.emptyRemoves() && !each.equals(node);
        if (needsContent && attributes.isEmpty()) {
          fill(stub, each);
        } else {
          Element added = stub;
          attributes.stream()
              .limit(rules.replacesAttributes() ? Long.MAX_VALUE : needsContent ? 1 : 0)
              .forEach(
                  attribute ->
                      xml.setAttribute(added, attribute.name().substring(1), attribute.text()));
          xml.setText(stub, each.text());
        }
      }
      if (each.equals(node)) {
        break;
      }
    }
    return stub;
  }

  /** Makes an element hold a node's whole content, and inherit none. */
  void writeOut(Element element, ValueNode node) {
    element.children().stream()
        .filter(child -> !isWrittenOut(child, node))
        .toList()
        .forEach(xml.layout()::remove);
    unmark(element, action -> true);
    mark(element, MergeAction.REPLACE);
    fill(element, node);
  }

  /** Reverses {@link #writeOut} for a list that starts with exactly the inherited items. */
  void dropInheritedItems(List<String> path) {
    ValueNode list = values().at(path);
    ValueNode above = inherited == null ? null : inherited.at(path);
    if (list != null
        && above != null
        && isOwn(list)
        && rules.actionsOf(list.element()).contains(MergeAction.REPLACE)
        && Collections.indexOfSubList(list.written(), above.written()) == 0) {
      list.written().stream()
          .limit(above.written().size())
          .filter(child -> !child.isAttribute())
          .forEach(child -> xml.layout().remove(child.element()));
      unmark(list.element(), MergeAction.REPLACE::equals);
      prune(list.element());
    }
  }

  /**
   * Whether a child needs nothing that is inherited. It stays, with its comments, and so does the
   * name by which a patch finds the entity.
   */
  private boolean isWrittenOut(Element child, ValueNode parent) {
    return !rules.appended().contains(child.name())
        && requireNonNull(child.parent()).children(child.name()).size() == 1
        && parent
            .childrenNamed(child.name())
            .equals(List.of(new Merger(rules, prefab).mergeRoot(null, child)))
        && rules.actionsOf(child).isEmpty();
  }

  /** Adds a node's content, except for the tags that the element has already. */
  private void fill(Element element, ValueNode node) {
    Set<String> present =
        element.children().stream().map(Element::name).collect(Collectors.toSet());
    if (present.isEmpty()) {
      xml.setText(element, node.text());
    }
    for (ValueNode child : node.written()) {
      if (child.isAttribute()) {
        xml.setAttribute(element, child.name().substring(1), child.text());
      } else if (!present.contains(child.name())) {
        fill(insert(element, child.name(), null), child);
      }
    }
  }

  /** Adds a node whose condition is not met, and which therefore has no path. */
  void addLeftOut(Element holder, ValueNode node) {
    fill(insert(holder, node.name(), null), node);
  }

  /**
   * Adds a child in the order of the alphabet if the others are in that order, and otherwise last.
   */
  private Element insert(Element holder, String tag) {
    List<String> tags = holder.children().stream().map(Element::name).toList();
    boolean sorted =
        rules.match() == MergeRules.Match.TAG && tags.equals(tags.stream().sorted().toList());
    return insert(
        holder,
        tag,
        sorted
            ? holder.children().stream()
                .filter(each -> each.name().compareTo(tag) > 0)
                .findFirst()
                .orElse(null)
            : null);
  }

  private Element insert(Element holder, String tag, @Nullable Element before) {
    xml.refuseUnencodable(tag);
    return xml.layout().insert(holder, Element.selfClosing(tag), before);
  }

  void clear(Element element) {
    element.children().forEach(xml.layout()::remove);
    xml.setText(element, "");
  }

  void mark(Element element, MergeAction action) {
    MergeRules.Mark mark = rules.markFor(action);
    if (mark == null || !mark.prefix().isEmpty()) {
      throw new Refusal(
          "The game has no way to write that over what "
              + Phrases.quote(prefab.title())
              + " inherits. Change it in the parent.");
    }
    if (mark.isOn(element)) {
      return;
    }
    if (mark.element().isEmpty()) {
      xml.setAttribute(element, mark.attribute(), Objects.requireNonNullElse(mark.value(), ""));
    } else {
      insert(element, mark.element(), element.firstElement());
    }
  }

  void unmark(Element element, Predicate<MergeAction> which) {
    rules.marks().stream()
        .filter(
            mark ->
                which.test(mark.action())
                    && !mark.attribute().isEmpty()
                    && element.attribute(mark.attribute()) != null)
        .forEach(mark -> xml.removeAttribute(element, mark.attribute()));
  }

  /** Removes an own element, and then the elements around it that no longer change anything. */
  void removeAndPrune(Element element) {
    Element holder = requireNonNull(element.parent());
    xml.removeValue(element, holder);
    prune(holder);
  }

  void prune(Element element) {
    if (element != root && element.first() == null && Escapes.isBlank(element.text())) {
      Element trial = root.copy();
      Element same = OwnXml.counterpart(element, root, trial);
      requireNonNull(same.parent()).remove(same);
      ValueNode without = new Merger(rules, prefab).mergeRoot(inherited, trial);
      boolean removesByAccident =
          rules.emptyRemoves()
              && element.attributes().isEmpty()
              && requireNonNull(element.parent()).children(element.name()).size() == 1;
      if (removesByAccident
          || without.leaves().equals(values().leaves())
          || (element.attributes().isEmpty()
              && without.leaves().size() < values().leaves().size())) {
        removeAndPrune(element);
      }
    }
  }
}
