package org.orrery.xml;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An element, or the nameless top of a document that holds its top-level nodes. */
public final class Element extends XmlNode {
  private static final int ORDER_STEP = 64;

  Tag tag;
  List<Attribute> attributes = List.of();
  String tail = "";
  @Nullable XmlNode first;
  @Nullable XmlNode last;
  private @Nullable Object binding;
  private @Nullable ChildIndex index;

  /** The number of lines of the element's text, or 0 until it is asked for. */
  private int lines;

  /** Where the element starts in its {@link TreeBytes}, counted from its parent's start, or -1. */
  int offset = -1;

  /** The element's length in those bytes, or 0 if it has changed since. */
  int length;

  public Element(String name) {
    this(new Tag(name, "", "", false));
  }

  Element(Tag tag) {
    this.tag = tag;
  }

  /** Creates an element that is written {@code <name/>} for as long as it is empty. */
  public static Element selfClosing(String name) {
    return new Element(new Tag(name, "", "", true));
  }

  public String name() {
    return tag.name();
  }

  public Tag tag() {
    return tag;
  }

  public void setTag(Tag tag) {
    if (parent != null && !is(tag.name())) {
      parent.index = null;
    }
    this.tag = tag;
    forgetText();
  }

  public boolean is(String name) {
    return tag.name().equals(name);
  }

  /** Whether this is the top of a document, which has no tags of its own. */
  public boolean isTop() {
    return tag.name().isEmpty();
  }

  public List<Attribute> attributes() {
    return attributes;
  }

  public void setAttributes(List<Attribute> replacement) {
    attributes = IndexedAttributes.copyOf(replacement);
    forgetText();
  }

  /** The value of the first attribute of that name. */
  public @Nullable String attribute(String attributeName) {
    if (attributes instanceof IndexedAttributes indexed) {
      return indexed.valueOf(attributeName);
    }
    for (int i = 0; i < attributes.size(); i++) {
      if (attributes.get(i).name().equals(attributeName)) {
        return attributes.get(i).value();
      }
    }
    return null;
  }

  /**
   * The attribute's value without surrounding whitespace, or an empty string if the attribute is
   * absent.
   */
  public String strippedAttribute(String attributeName) {
    String value = attribute(attributeName);
    return value == null ? "" : Escapes.strip(value);
  }

  /**
   * A new ordered map of the attributes' unwrapped values. If a name repeats, the first value wins.
   */
  public Map<String, String> attributeValues() {
    Map<String, String> values = new LinkedHashMap<>();
    attributes.forEach(each -> values.putIfAbsent(each.name(), each.unwrapped()));
    return values;
  }

  /** The raw character data between the last child, or the start tag, and the end tag. */
  public String tail() {
    return tail;
  }

  public void setTail(String raw) {
    tail = raw;
    forgetText();
  }

  /** Whether the element is written as one tag. */
  boolean isSelfClosed() {
    return tag.selfClosing() && first == null && tail.isEmpty();
  }

  /** The count is kept until the element or something in it changes. */
  @Override
  public int lineBreaks() {
    if (lines == 0) {
      int count =
          1
              + startTagBreaks()
              + Lines.breaks(tail)
              + (isSelfClosed() ? 0 : Lines.breaks(tag.endSpace()));
      for (XmlNode node = first; node != null; node = node.next) {
        count += Lines.breaks(node.lead) + node.lineBreaks();
      }
      lines = count;
    }
    return lines - 1;
  }

  public int startTagBreaks() {
    int count = Lines.breaks(tag.startSpace());
    for (Attribute each : attributes) {
      count +=
          Lines.breaks(each.lead()) + Lines.breaks(each.assignment()) + Lines.breaks(each.raw());
    }
    return count;
  }

  /** Drops what is known of the text of this element and of those around it. */
  void forgetText() {
    for (Element at = this; at != null && (at.lines != 0 || at.length != 0); at = at.parent) {
      at.lines = 0;
      at.length = 0;
    }
  }

  /**
   * The model object that is attached to this element, if any. It is neither copied nor written.
   */
  public @Nullable Object binding() {
    return binding;
  }

  public void bind(@Nullable Object view) {
    binding = view;
  }

  public @Nullable XmlNode first() {
    return first;
  }

  public @Nullable XmlNode last() {
    return last;
  }

  public @Nullable Element firstElement() {
    return elementFrom(first);
  }

  public @Nullable Element nextElement() {
    return elementFrom(next);
  }

  private static @Nullable Element elementFrom(@Nullable XmlNode start) {
    for (XmlNode node = start; node != null; node = node.next) {
      if (node instanceof Element element) {
        return element;
      }
    }
    return null;
  }

  /** The first child element with that tag. */
  public @Nullable Element child(String name) {
    XmlNode node = first;
    for (int passed = 0; node != null && passed < ChildIndex.WIDE; node = node.next, passed++) {
      if (node instanceof Element element && element.is(name)) {
        return element;
      }
    }
    List<Element> named = node == null ? List.of() : index().named(name);
    return named.isEmpty() ? null : named.get(0);
  }

  /** Threads that only read may each make one, which does no harm. */
  private ChildIndex index() {
    ChildIndex known = index;
    if (known == null) {
      known = new ChildIndex(this);
      index = known;
    }
    return known;
  }

  /** A snapshot of the child elements. */
  public List<Element> children() {
    List<Element> found = new ArrayList<>();
    for (Element child = firstElement(); child != null; child = child.nextElement()) {
      found.add(child);
    }
    return found;
  }

  /** A snapshot of the child elements with that tag. */
  public List<Element> children(String name) {
    List<Element> found = List.of();
    int passed = 0;
    for (XmlNode node = first; node != null; node = node.next) {
      if (index != null || ++passed > ChildIndex.WIDE) {
        return new ArrayList<>(index().named(name));
      }
      if (node instanceof Element element && element.is(name)) {
        found = found.isEmpty() ? new ArrayList<>(2) : found;
        found.add(element);
      }
    }
    return found;
  }

  /** The element's own character data, with references expanded and CDATA sections opened. */
  public String text() {
    if (first == null) {
      return Escapes.decodeText(tail);
    }
    StringBuilder text = new StringBuilder();
    for (XmlNode node = first; node != null; node = node.next) {
      text.append(Escapes.decodeText(node.lead));
      if (node instanceof Markup markup && markup.kind() == Markup.Kind.CDATA) {
        text.append(markup.content().replace("\r\n", "\n").replace('\r', '\n'));
      }
    }
    return text.append(Escapes.decodeText(tail)).toString();
  }

  /** Visits this element and every node inside it, in document order. */
  public void walk(Consumer<XmlNode> visitor) {
    visitor.accept(this);
    for (XmlNode node = first; node != null; node = node.next) {
      if (node instanceof Element element) {
        element.walk(visitor);
      } else {
        visitor.accept(node);
      }
    }
  }

  /** The number of element levels in this subtree: 1 for a leaf. */
  public int height() {
    int below = 0;
    for (Element child = firstElement(); child != null; child = child.nextElement()) {
      below = Math.max(below, child.height());
    }
    return below + 1;
  }

  /** Inserts a detached node before the given child, or at the end if that child is null. */
  public void insert(XmlNode node, @Nullable XmlNode before) {
    if (node.parent != null || (before != null && before.parent != this)) {
      throw new IllegalArgumentException("The node is attached, or the place is not in " + name());
    }
    XmlNode after = before == null ? last : before.previous;
    node.parent = this;
    node.previous = after;
    node.next = before;
    if (after == null) {
      first = node;
    } else {
      after.next = node;
    }
    if (before == null) {
      last = node;
    } else {
      before.previous = node;
    }
    assignOrder(node);
    forgetText();
    if (node instanceof Element element) {
      element.offset = -1;
    }
    if (index != null && node instanceof Element child && !index.add(child)) {
      index = null;
    }
  }

  /** Appends a node without the checks of {@link #insert}. For the parser. */
  void append(XmlNode node) {
    index = null;
    node.parent = this;
    node.previous = last;
    node.order = (last == null ? Integer.MIN_VALUE : last.order) + ORDER_STEP;
    if (last == null) {
      first = node;
    } else {
      last.next = node;
    }
    last = node;
  }

  /**
   * Gives a new child an order number between its neighbours' numbers, renumbering later siblings
   * if there is no gap.
   */
  private static void assignOrder(XmlNode node) {
    long low = node.previous == null ? Integer.MIN_VALUE : node.previous.order;
    long count = 1;
    XmlNode end = node.next;
    while (end != null && end.order - low <= count * Math.min(count, ORDER_STEP / 2)) {
      end = end.next;
      count++;
    }
    long step = end == null ? ORDER_STEP : (end.order - low) / (count + 1);
    for (XmlNode each = node; each != null && each != end; each = each.next) {
      low += step;
      each.order = (int) low;
    }
  }

  public void remove(XmlNode node) {
    if (node.parent != this) {
      throw new IllegalArgumentException("The node is not a child of " + name());
    }
    if (index != null && node instanceof Element child && !index.remove(child)) {
      index = null;
    }
    if (node.previous == null) {
      first = node.next;
    } else {
      node.previous.next = node.next;
    }
    if (node.next == null) {
      last = node.previous;
    } else {
      node.next.previous = node.previous;
    }
    forgetText();
    node.parent = null;
    node.previous = null;
    node.next = null;
  }

  @Override
  public Element copy() {
    Element copy = new Element(tag);
    copy.lead = lead;
    copy.attributes = attributes;
    copy.tail = tail;
    for (XmlNode node = first; node != null; node = node.next) {
      copy.insert(node.copy(), null);
    }
    return copy;
  }
}
