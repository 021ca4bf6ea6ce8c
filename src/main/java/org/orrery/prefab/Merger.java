package org.orrery.prefab;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.orrery.profile.MergeAction;
import org.orrery.profile.MergeRules;
import org.orrery.profile.Patcher;
import org.orrery.profile.Site;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/** Merges one entity's XML into the values that it inherits, by a profile's {@link MergeRules}. */
public final class Merger {
  private final MergeRules rules;
  private final Prefab writer;

  public Merger(MergeRules rules, Prefab writer) {
    this.rules = rules;
    this.writer = writer;
  }

  /** The values of an entity that has this element and inherits these values. */
  public ValueNode mergeRoot(@Nullable ValueNode inherited, Element element) {
    Set<MergeAction> actions = rules.actionsOf(element);
    return combine(element.name(), kept(inherited, element, actions), element, actions);
  }

  /** Returns null if the element removes the node, or does not apply. */
  private @Nullable ValueNode merge(@Nullable ValueNode inherited, Element element) {
    Set<MergeAction> actions = rules.actionsOf(element);
    ValueNode old = kept(inherited, element, actions);
    if (actions.contains(MergeAction.REMOVE)
        || (old == null
            && actions.contains(MergeAction.IF_INHERITED)
            && (inherited == null
                || !rules.marksBefore(element, MergeAction.IF_INHERITED, MergeAction.REPLACE)))
        || (old != null && rules.emptyRemoves() && isEmpty(element))) {
      return null;
    }
    return combine(old == null ? element.name() : old.name(), old, element, actions);
  }

  private static boolean isEmpty(Element element) {
    return element.attributes().isEmpty()
        && element.firstElement() == null
        && Escapes.isBlank(element.text());
  }

  /** What is left of the inherited node. A marker element drops only the child elements. */
  private @Nullable ValueNode kept(
      @Nullable ValueNode inherited, Element element, Set<MergeAction> actions) {
    if (inherited == null || !actions.contains(MergeAction.REPLACE)) {
      return inherited;
    }
    return element.children().stream().anyMatch(child -> rules.isMarkerElement(child.name()))
        ? new ValueNode(
            inherited.name(),
            inherited.children().stream().filter(ValueNode::isAttribute).toList(),
            inherited.origin(),
            inherited.element())
        : null;
  }

  private ValueNode combine(
      String name, @Nullable ValueNode old, Element element, Set<MergeAction> actions) {
    Site site = new Site(element, null);
    Origin inherited = old == null ? null : old.origin();
    Origin origin =
        actions.contains(MergeAction.WORDS) ? step(site, MergeAction.WORDS, inherited) : null;
    for (MergeAction each : actions) {
      if (each.isArithmetic()) {
        origin = step(site, each, origin == null ? inherited : origin);
      }
    }
    if (origin == null) {
      origin =
          !actions.contains(MergeAction.IF_INHERITED)
              ? step(site, MergeAction.SET, inherited)
              : inherited != null
                  ? inherited
                  : new Origin(writer, site, MergeAction.SET, "", "", null);
    }
    boolean dropsChildren = rules.textReplacesChildren() && !origin.result().isEmpty();
    Children children = new Children(old != null);
    for (ValueNode child : old == null ? List.<ValueNode>of() : old.written()) {
      if (child.isAttribute() ? !rules.replacesAttributes() : !dropsChildren) {
        children.append(child);
      }
    }
    boolean filters = actions.contains(MergeAction.FILTER);
    if (filters) {
      children.keepOnly(element);
    }
    for (Attribute attribute : element.attributes()) {
      MergeRules.Mark mark = rules.markNamed(attribute.name());
      if ((mark == null || mark.keep()) && !attribute.name().startsWith("xmlns:")) {
        children.mergeAttribute(element, attribute.name());
      }
    }
    for (Element child = element.firstElement(); child != null; child = child.nextElement()) {
      if (!rules.isMarkerElement(child.name())) {
        children.mergeElement(child);
      }
    }
    List<ValueNode> written = children.toList();
    for (ValueNode child : written) {
      if (!isLoaded(child)) {
        return new ValueNode(
            name, written, written.stream().filter(this::isLoaded).toList(), origin, element);
      }
    }
    return new ValueNode(name, written, origin, element);
  }

  private boolean isLoaded(ValueNode node) {
    return node.isAttribute() || writer.loads(node.element());
  }

  private Origin step(Site site, MergeAction marked, @Nullable Origin inherited) {
    Origin previous = inherited;
    if (site.attribute() == null
        && site.element().binding() instanceof Patcher.Copy copy
        && copy.replaced() != null) {
      previous = step(new Site(copy.replaced(), null), MergeAction.SET, inherited);
    }
    String text = site.value();
    MergeRules.Mark prefix =
        previous == null || marked != MergeAction.SET ? null : rules.prefixOf(text);
    MergeAction action = prefix == null ? marked : prefix.action();
    String operand = prefix == null ? text : text.substring(prefix.prefix().length());
    String old = previous == null ? "" : previous.result();
    String result =
        action == MergeAction.WORDS
            ? mergeWords(old, operand)
            : action.isArithmetic() ? rules.arithmetic().apply(action, old, operand) : operand;
    return new Origin(writer, site, action, operand, result, previous);
  }

  /**
   * A word is added unless it was inherited, so a word that is removed and added again stays
   * removed.
   */
  public static String mergeWords(String inherited, String own) {
    List<String> words = new ArrayList<>(ValueNode.words(inherited));
    Set<String> old = new HashSet<>(words);
    for (String word : ValueNode.words(own)) {
      if (word.startsWith("-")) {
        words.remove(word.substring(1));
      } else if (!old.contains(word)) {
        words.add(word);
      }
    }
    return String.join(" ", words);
  }

  /** The children of one node while an element is merged into it. A removed child leaves a null. */
  private final class Children {
    private final boolean inherits;
    private final List<@Nullable ValueNode> nodes = new ArrayList<>();
    private final Map<String, List<Integer>> places = new HashMap<>();
    private final Map<String, Integer> seen = new HashMap<>();

    Children(boolean inherits) {
      this.inherits = inherits;
    }

    void append(ValueNode node) {
      places
          .computeIfAbsent(rules.fold(node.name()), absent -> new ArrayList<>(1))
          .add(nodes.size());
      nodes.add(node);
    }

    void keepOnly(Element filter) {
      Set<String> named =
          filter.children().stream()
              .map(child -> rules.fold(child.name()))
              .collect(Collectors.toSet());
      nodes.replaceAll(
          node -> node != null && named.contains(rules.fold(node.name())) ? node : null);
    }

    void mergeAttribute(Element element, String attribute) {
      int place = placeOf("@" + attribute, 0);
      ValueNode old = place < 0 ? null : nodes.get(place);
      put(
          place,
          new ValueNode(
              old == null ? "@" + attribute : old.name(),
              List.of(),
              step(
                  new Site(element, attribute), MergeAction.SET, old == null ? null : old.origin()),
              element));
    }

    void mergeElement(Element child) {
      String tag = child.name();
      int place =
          rules.appended().contains(tag)
              ? -1
              : switch (rules.match()) {
                case TAG -> placeOf(tag, 0);
                case FIRST -> inherits ? placeOf(tag, 0) : -1;
                case POSITION -> placeOf(tag, seen.merge(rules.fold(tag), 1, Integer::sum) - 1);
              };
      put(place, merge(place < 0 ? null : nodes.get(place), child));
    }

    private int placeOf(String name, int occurrence) {
      List<Integer> found = places.getOrDefault(rules.fold(name), List.of());
      return occurrence < found.size() ? found.get(occurrence) : -1;
    }

    private void put(int place, @Nullable ValueNode node) {
      if (place >= 0) {
        nodes.set(place, node);
      } else if (node != null) {
        append(node);
      }
    }

    List<ValueNode> toList() {
      List<ValueNode> left = new ArrayList<>(nodes.size());
      for (ValueNode node : nodes) {
        if (node != null) {
          left.add(node);
        }
      }
      return List.copyOf(left);
    }
  }
}
