package org.orrery.edit.prefab;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.edit.xml.XmlEditor;
import org.orrery.prefab.Merger;
import org.orrery.prefab.Origin;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;
import org.orrery.prefab.ValueNode;
import org.orrery.profile.Arithmetic;
import org.orrery.profile.MergeAction;
import org.orrery.profile.MergeRules;
import org.orrery.profile.Site;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;

/** Changes a definition's effective values with the least change to its own XML. */
public final class OverrideWriter {
  private final XmlEditor xml;
  private final MergeRules rules;
  private final OwnElements own;

  /** Takes the definition's element, which may be a new copy of it. */
  public OverrideWriter(
      XmlEditor xml, Prefabs prefabs, Prefab prefab, @Nullable ValueNode inherited, Element root) {
    this.xml = xml;
    rules = prefabs.profile().merge();
    own = new OwnElements(xml, rules, prefab, inherited, root);
  }

  private static String last(List<String> path) {
    return path.get(path.size() - 1);
  }

  private static List<String> parentOf(List<String> path) {
    return path.subList(0, path.size() - 1);
  }

  /** The place for the value at a path, in the spelling that the XML already has. */
  private Site siteOf(List<String> path) {
    if (!last(path).startsWith("@")) {
      return new Site(own.ensure(path), null);
    }
    Element element = own.ensure(parentOf(path));
    String name = last(path).substring(1);
    return new Site(
        element,
        element.attributes().stream()
            .map(Attribute::name)
            .filter(each -> rules.sameName(each, name))
            .findFirst()
            .orElse(name));
  }

  private void write(Site site, String text) {
    if (site.attribute() == null) {
      xml.setText(site.element(), text);
    } else {
      xml.setAttribute(site.element(), site.attribute(), text);
    }
  }

  /** The step by which the own XML makes a node's text, or null if the text is inherited. */
  private @Nullable Origin ownStep(@Nullable ValueNode node) {
    return node != null && own.isOwn(node) && node.origin().site().element() == node.element()
        ? node.origin()
        : null;
  }

  private String inheritedText(@Nullable ValueNode node) {
    Origin step = ownStep(node);
    Origin before = step != null ? step.previous() : node == null ? null : node.origin();
    return before == null ? "" : before.result();
  }

  public static boolean isWordList(@Nullable ValueNode node, MergeRules rules) {
    return node != null && node.isWordList(rules);
  }

  /**
   * Gives the node at a path this text. A value that is worked out from its parent's keeps its
   * operator if a short operand gives the text exactly.
   *
   * @param words whether the text is a list of words
   */
  public void set(List<String> path, String text, boolean words) {
    ValueNode before = own.values().at(path);
    Origin step = ownStep(before);
    String inherited = inheritedText(before);
    String operand =
        step != null && step.action().isArithmetic()
            ? operandFor(step.action(), inherited, text)
            : null;
    if (step != null && operand != null) {
      operate(path, step.action(), operand);
      return;
    }
    Site site = siteOf(path);
    if (site.attribute() == null) {
      own.unmark(
          site.element(), action -> action.isArithmetic() || action == MergeAction.IF_INHERITED);
    }
    if (words) {
      setWords(
          site.element(),
          step == null ? "" : site.value(),
          rules.appended().contains(site.element().name()) ? "" : inherited,
          text);
    } else {
      write(site, text);
    }
  }

  private @Nullable String operandFor(MergeAction action, String inherited, String wanted) {
    if (!Arithmetic.isNumber(inherited)
        || !Arithmetic.isNumber(wanted)
        || (action != MergeAction.ADD && new BigDecimal(inherited).signum() == 0)) {
      return null;
    }
    BigDecimal operand =
        action == MergeAction.ADD
            ? new BigDecimal(wanted).subtract(new BigDecimal(inherited))
            : new BigDecimal(wanted).divide(new BigDecimal(inherited), 3, RoundingMode.HALF_UP);
    String text = operand.stripTrailingZeros().toPlainString();
    return rules.arithmetic().apply(action, inherited, text).equals(wanted) ? text : null;
  }

  /** Writes only the words that differ from the inherited ones, unless their order differs too. */
  private void setWords(Element element, String written, String inherited, String wanted) {
    List<String> old = ValueNode.words(inherited);
    List<String> now = ValueNode.words(wanted);
    List<String> needed =
        Stream.concat(
                old.stream().filter(word -> !now.contains(word)).map(word -> "-" + word),
                now.stream().filter(word -> !old.contains(word)))
            .toList();
    List<String> keepingOrder =
        Stream.concat(
                ValueNode.words(written).stream()
                    .filter(word -> needed.contains(word) || now.contains(word)),
                needed.stream())
            .distinct()
            .toList();
    List<String> words =
        Stream.of(keepingOrder, needed)
            .filter(each -> Merger.mergeWords(inherited, String.join(" ", each)).equals(wanted))
            .findFirst()
            .orElse(null);
    if (words != null && words.isEmpty() && !old.isEmpty() && element.attributes().size() <= 1) {
      own.removeAndPrune(element);
      return;
    }
    own.mark(element, MergeAction.WORDS);
    if (words == null) {
      own.mark(element, MergeAction.REPLACE);
    }
    Matcher gap =
        Pattern.compile("\\s+")
            .matcher(ValueNode.words(written).size() == 1 ? element.text() : written);
    xml.setText(element, String.join(gap.find() ? gap.group() : " ", words == null ? now : words));
  }

  /** Writes a node's present text, with no operator and without the inherited words. */
  public void pin(List<String> path) {
    ValueNode node = requireNonNull(own.values().at(path));
    Site site = siteOf(path);
    if (site.attribute() == null) {
      own.unmark(
          site.element(), action -> action.isArithmetic() || action == MergeAction.IF_INHERITED);
    }
    if (isWordList(node, rules)) {
      own.mark(site.element(), MergeAction.WORDS);
      own.mark(site.element(), MergeAction.REPLACE);
    }
    write(site, node.text());
  }

  /** Writes an operator, so that the value follows the inherited one. */
  public void operate(List<String> path, MergeAction action, String operand) {
    MergeRules.Mark mark = requireNonNull(rules.markFor(action));
    Site site = siteOf(path);
    if (mark.prefix().isEmpty() && !mark.isOn(site.element())) {
      own.unmark(site.element(), each -> each.isArithmetic() || each == MergeAction.REPLACE);
      own.mark(site.element(), action);
    }
    write(site, mark.prefix() + operand);
  }

  /** Takes the own XML's value away, so that the node is inherited again or is gone. */
  public void reset(List<String> path) {
    ValueNode node = own.values().at(path);
    if (node != null && own.isOwn(node) && node.isAttribute()) {
      xml.removeAttribute(node.element(), requireNonNull(node.origin().site().attribute()));
      own.prune(node.element());
    } else if (node != null && own.isOwn(node)) {
      own.removeAndPrune(node.element());
    }
  }

  /**
   * Takes away the own XML's value at a path, which the parent now has too. A list that was written
   * out for one of its items goes back to adding to the inherited items.
   */
  void inherit(List<String> path) {
    int item =
        IntStream.range(0, path.size())
            .filter(i -> rules.appended().contains(ValueNode.nameOf(path.get(i))))
            .findFirst()
            .orElse(-1);
    if (item < 0) {
      reset(path);
    } else {
      own.dropInheritedItems(path.subList(0, item));
    }
  }

  /** Makes the effective values lack a node, even if it is inherited. */
  public void remove(List<String> path) {
    int namesakes = count(path);
    reset(path);
    ValueNode node = own.values().at(path);
    if (node == null || count(path) < namesakes) {
      return;
    }
    if (!node.isAttribute()
        && own.canAddress(node, last(path))
        && (rules.markFor(MergeAction.REMOVE) != null || rules.emptyRemoves())) {
      Element element = own.ensure(path);
      own.clear(element);
      element.attributes().forEach(each -> xml.removeAttribute(element, each.name()));
      if (!rules.emptyRemoves()) {
        own.mark(element, MergeAction.REMOVE);
      }
    } else {
      ValueNode parent = requireNonNull(own.values().at(parentOf(path)));
      own.writeOut(own.ensure(parentOf(path)), parent);
      reset(path);
    }
  }

  private int count(List<String> path) {
    ValueNode parent = own.values().at(parentOf(path));
    return parent == null ? 0 : parent.childrenNamed(ValueNode.nameOf(last(path))).size();
  }

  /**
   * Writes whatever it takes to have these values again, apart from the attributes of the entity's
   * own element.
   */
  public void restore(ValueNode wanted) {
    restore(List.of(), wanted);
  }

  private void restore(List<String> path, ValueNode wanted) {
    ValueNode now = own.values().at(path);
    if (wanted.equals(now)) {
      return;
    }
    boolean isList =
        Stream.concat(
                wanted.written().stream(), now == null ? Stream.empty() : now.written().stream())
            .anyMatch(child -> rules.appended().contains(child.name()));
    if (isList && !path.isEmpty()) {
      own.writeOut(own.ensure(path), wanted);
      return;
    }
    if (!path.isEmpty()
        && (wanted.isLeaf() || isWordList(wanted, rules))
        && (now == null || !now.text().equals(wanted.text()))) {
      set(path, wanted.text(), isWordList(wanted, rules));
    }
    List<String> steps = wanted.steps();
    for (int i = 0; i < steps.size(); i++) {
      if (!path.isEmpty() || !wanted.children().get(i).isAttribute()) {
        restore(
            Stream.concat(path.stream(), Stream.of(steps.get(i))).toList(),
            wanted.children().get(i));
      }
    }
    wanted.written().stream()
        .filter(child -> !wanted.children().contains(child))
        .filter(
            child ->
                now == null
                    || now.written().stream().noneMatch(each -> each.name().equals(child.name())))
        .forEach(child -> own.addLeftOut(own.ensure(path), child));
    List<String> extra = new ArrayList<>(now == null ? List.of() : now.steps());
    Collections.reverse(extra);
    extra.stream()
        .filter(step -> wanted.child(step) == null && !(path.isEmpty() && step.startsWith("@")))
        .forEach(step -> remove(Stream.concat(path.stream(), Stream.of(step)).toList()));
  }
}
