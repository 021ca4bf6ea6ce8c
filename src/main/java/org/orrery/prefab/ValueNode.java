package org.orrery.prefab;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.orrery.profile.MergeAction;
import org.orrery.profile.MergeRules;
import org.orrery.xml.Element;

/**
 * An element or attribute of an entity, after inheritance. Nodes never change, so an entity shares
 * with its parent every subtree that it does not write. Two nodes are equal if their content is,
 * wherever it came from.
 */
public final class ValueNode {
  private static final Pattern INDEXED = Pattern.compile("(.+)\\[(\\d{1,9})]");

  private static final Pattern BLANKS = Pattern.compile("\\s+");

  private final String name;
  private final List<ValueNode> written;
  private final List<ValueNode> children;
  private final Origin origin;
  private final Element element;
  private final int hash;

  /** Made on first use. Most nodes are shared by many entities. */
  private @Nullable List<String> steps;

  ValueNode(String name, List<ValueNode> written, Origin origin, Element element) {
    this(name, written, written, origin, element);
  }

  ValueNode(
      String name,
      List<ValueNode> written,
      List<ValueNode> children,
      Origin origin,
      Element element) {
    this.written = written;
    this.name = name;
    this.children = children;
    this.origin = origin;
    this.element = element;
    hash = (name.hashCode() * 31 + text().hashCode()) * 31 + written.hashCode();
  }

  /** A tag, or an attribute's name after an {@code @}. */
  public String name() {
    return name;
  }

  public boolean isAttribute() {
    return name.startsWith("@");
  }

  public String text() {
    return origin.result();
  }

  /** The attributes and child elements. */
  public List<ValueNode> children() {
    return children;
  }

  /**
   * The children, and those that the game leaves out after inheritance because their condition is
   * not met.
   */
  public List<ValueNode> written() {
    return written;
  }

  /** The last step that made the text. */
  public Origin origin() {
    return origin;
  }

  /** The last element that was merged into this node, or that has this attribute. */
  public Element element() {
    return element;
  }

  /** Whether the node is a value: it has text, or has nothing else. */
  public boolean isLeaf() {
    return children.isEmpty() || !text().isEmpty();
  }

  public static List<String> words(String text) {
    return text.isBlank() ? List.of() : List.of(BLANKS.split(text.strip()));
  }

  /** A step without its index: {@code li} for {@code li[3]}. */
  public static String nameOf(String step) {
    Matcher indexed = step.endsWith("]") ? INDEXED.matcher(step) : null;
    return indexed != null && indexed.matches() ? indexed.group(1) : step;
  }

  /** A step's index among its namesakes, counting from 1. */
  public static int indexOf(String step) {
    String name = nameOf(step);
    return name.equals(step)
        ? 1
        : Integer.parseInt(step.substring(name.length() + 1, step.length() - 1));
  }

  public List<ValueNode> childrenNamed(String wanted) {
    return children.stream().filter(child -> child.name.equals(wanted)).toList();
  }

  /** The child at a step such as {@code Health}, {@code @width} or {@code li[3]}, or null. */
  public @Nullable ValueNode child(String step) {
    String wanted = nameOf(step);
    int left = indexOf(step);
    for (ValueNode child : children) {
      if (child.name.equals(wanted) && --left == 0) {
        return child;
      }
    }
    return null;
  }

  public @Nullable ValueNode at(List<String> path) {
    ValueNode node = this;
    for (int i = 0; i < path.size() && node != null; i++) {
      node = node.child(path.get(i));
    }
    return node;
  }

  /** The text at a path, or an empty string if there is no such node. */
  public String textAt(String... path) {
    ValueNode node = at(List.of(path));
    return node == null ? "" : node.text();
  }

  /** The step of each child, in order. A step has an index only where a tag repeats. */
  public List<String> steps() {
    List<String> known = steps;
    if (known == null) {
      known = numberedNames();
      steps = known;
    }
    return known;
  }

  private List<String> numberedNames() {
    Map<String, int[]> counts = new HashMap<>();
    children.forEach(child -> counts.computeIfAbsent(child.name, absent -> new int[2])[0]++);
    String[] names = new String[children.size()];
    for (int i = 0; i < names.length; i++) {
      String tag = children.get(i).name;
      int[] count = requireNonNull(counts.get(tag));
      names[i] = count[0] == 1 ? tag : tag + "[" + ++count[1] + "]";
    }
    return List.of(names);
  }

  /**
   * Visits every node below this one with its path, each before its children. The visitor must copy
   * a path to keep it.
   */
  public void walk(BiConsumer<List<String>, ValueNode> visitor) {
    walk(new ArrayList<>(), visitor);
  }

  private void walk(List<String> path, BiConsumer<List<String>, ValueNode> visitor) {
    List<String> steps = children.isEmpty() ? List.of() : steps();
    for (int i = 0; i < steps.size(); i++) {
      path.add(steps.get(i));
      visitor.accept(path, children.get(i));
      children.get(i).walk(path, visitor);
      path.remove(path.size() - 1);
    }
  }

  /** The text of every leaf, by its path with slashes. */
  public Map<String, String> leaves() {
    Map<String, String> leaves = new LinkedHashMap<>();
    addLeaves("", leaves);
    return leaves;
  }

  private void addLeaves(String prefix, Map<String, String> leaves) {
    List<String> steps = steps();
    for (int i = 0; i < steps.size(); i++) {
      ValueNode child = children.get(i);
      String path = prefix.concat(steps.get(i));
      if (child.isLeaf()) {
        leaves.put(path, child.text());
      }
      if (!child.children.isEmpty()) {
        child.addLeaves(path.concat("/"), leaves);
      }
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof ValueNode node
            && hash == node.hash
            && name.equals(node.name)
            && text().equals(node.text())
            && written.equals(node.written));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  /** Whether the node is an attribute that only says how to merge. */
  public boolean isMark(MergeRules rules) {
    return isAttribute() && rules.markNamed(name.substring(1)) != null;
  }

  /** Whether the text is a list of words that merges with the inherited one. */
  public boolean isWordList(MergeRules rules) {
    MergeRules.Mark mark = rules.markFor(MergeAction.WORDS);
    return mark != null
        && (origin.action() == MergeAction.WORDS || child("@" + mark.attribute()) != null);
  }
}
