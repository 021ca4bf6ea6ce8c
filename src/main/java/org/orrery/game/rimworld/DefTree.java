package org.orrery.game.rimworld;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jaxen.JaxenException;
import org.jspecify.annotations.Nullable;
import org.orrery.profile.Patcher;
import org.orrery.xml.Element;

/**
 * All the defs of all layers, as the one document that patches change. A def is copied when a patch
 * first changes it, so no file's tree is touched.
 */
final class DefTree {
  private static final String NAME_TEST =
      "\\s*(?:defName|@Name)\\s*=\\s*(?:\"([^\"]*)\"|'([^']*)')\\s*";

  /** The start of an XPath that picks defs by name. Nearly every patch starts so. */
  private static final Pattern BY_NAME =
      Pattern.compile("/?(?:Defs|\\*)/[\\w.*]+\\[" + NAME_TEST + "(?:or" + NAME_TEST + "){0,200}]");

  /** What could lead from those defs to others. */
  private static final Pattern LEAVES_DEF =
      Pattern.compile("^\\[|\\||\\.\\.|::|Defs/|[\\[(,=\\s]/");

  private final List<Slot> slots = new ArrayList<>();
  private final IdentityHashMap<Element, Slot> byDef = new IdentityHashMap<>();

  /** It may also hold a def under a name that the def no longer has. */
  private final Map<String, Set<Slot>> byName = new HashMap<>();

  private final DefNavigator navigator = new DefNavigator(byDef::containsKey);
  private final Map<Element, Set<Integer>> patchedBy = new HashMap<>();

  /** A def's place in the document. */
  private static final class Slot {
    Element def;

    Slot(Element def) {
      this.def = def;
    }
  }

  DefTree(List<Element> defs) {
    defs.forEach(def -> insert(root(), def, null));
  }

  Element root() {
    return navigator.root();
  }

  List<Element> defs() {
    return slots.stream().map(slot -> slot.def).toList();
  }

  Map<Element, Set<Integer>> patchedBy() {
    return patchedBy;
  }

  List<?> select(String xpath) throws JaxenException {
    Matcher start = BY_NAME.matcher(xpath);
    if (!start.lookingAt() || LEAVES_DEF.matcher(xpath.substring(start.end())).find()) {
      return navigator.select(xpath, defs());
    }
    return navigator.select(
        xpath,
        Pattern.compile(NAME_TEST)
            .matcher(start.group())
            .results()
            .flatMap(
                name ->
                    byName
                        .getOrDefault(name.group(name.group(1) == null ? 2 : 1), Set.of())
                        .stream())
            .distinct()
            .map(slot -> slot.def)
            .filter(byDef::containsKey)
            .toList());
  }

  /**
   * Whether an XPath names a def that is here, so that no absent layer could be the reason why it
   * fails.
   */
  boolean hasDefOf(String xpath) throws JaxenException {
    Matcher start = BY_NAME.matcher(xpath);
    return start.lookingAt() && !select(start.group()).isEmpty();
  }

  /** Selects nodes that may be changed. */
  List<?> selectToChange(String xpath) throws JaxenException {
    List<?> nodes = select(xpath);
    Set<Element> originals =
        nodes.stream()
            .map(this::defAround)
            .filter(def -> def != null && !(def.binding() instanceof Patcher.Copy))
            .collect(Collectors.toSet());
    originals.forEach(this::makeWritable);
    return originals.isEmpty() ? nodes : select(xpath);
  }

  /** Replaces a def with a copy. */
  private void makeWritable(Element def) {
    Slot slot = requireNonNull(byDef.remove(def));
    slot.def = copyOf(def, null);
    byDef.put(slot.def, slot);
  }

  /**
   * A copy whose elements know their sources, and their namesakes in the element that it replaces.
   */
  static Element copyOf(Element source, @Nullable Element replaced) {
    Element copy = source.copy();
    bind(copy, source, replaced);
    return copy;
  }

  private static void bind(Element copy, Element source, @Nullable Element replaced) {
    copy.bind(new Patcher.Copy(source, replaced, Map.of()));
    Iterator<Element> sources = source.children().iterator();
    for (Element child : copy.children()) {
      bind(
          child,
          sources.next(),
          replaced == null || child.is("li") ? null : replaced.child(child.name()));
    }
  }

  /** The def that holds a node, or null for the root. */
  @Nullable Element defAround(Object node) {
    Object at = node;
    while (at != null && !(at instanceof Element element && byDef.containsKey(element))) {
      at = navigator.getParentNode(at);
    }
    return (Element) at;
  }

  /** Records that a layer's patch has changed a def, whose name may now be another. */
  void changed(Element def, int layer) {
    patchedBy.computeIfAbsent(Patcher.sourceOf(def), absent -> new TreeSet<>()).add(layer);
    Optional.ofNullable(byDef.get(def)).ifPresent(this::index);
  }

  private void index(Slot slot) {
    Stream.of(Operations.text(slot.def, "defName"), slot.def.strippedAttribute("Name"))
        .filter(name -> !name.isEmpty())
        .forEach(name -> byName.computeIfAbsent(name, absent -> new LinkedHashSet<>(2)).add(slot));
  }

  @Nullable Element parentOf(Element element) {
    return navigator.getParentNode(element) instanceof Element parent ? parent : null;
  }

  @Nullable Element firstIn(Element parent) {
    return parent != root() ? parent.firstElement() : slots.isEmpty() ? null : slots.get(0).def;
  }

  @Nullable Element after(Element element) {
    int next = slots.indexOf(byDef.get(element)) + 1;
    return next == 0 ? element.nextElement() : next < slots.size() ? slots.get(next).def : null;
  }

  void insert(Element parent, Element element, @Nullable Element before) {
    if (parent != root()) {
      parent.insert(element, before);
      return;
    }
    Slot slot = new Slot(element);
    slots.add(before == null ? slots.size() : slots.indexOf(byDef.get(before)), slot);
    byDef.put(element, slot);
    index(slot);
  }

  void remove(Element element) {
    if (byDef.containsKey(element)) {
      slots.remove(byDef.remove(element));
    } else {
      Optional.ofNullable(element.parent()).ifPresent(parent -> parent.remove(element));
    }
  }
}
