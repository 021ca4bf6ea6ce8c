package org.orrery.game.zeroad;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.orrery.preview.GameFiles;
import org.orrery.xml.Element;

/**
 * One variant of an actor's group, with the variant files that it builds on.
 *
 * @param elements the deepest file's root first, and the variant's own element last
 */
record Variant(List<Element> elements) {
  private static final int MAX_FILES = 16;

  static Variant read(Element own, GameFiles files) {
    List<Element> elements = new ArrayList<>();
    for (Element at = own; at != null; ) {
      elements.add(0, at);
      String file = at.strippedAttribute("file");
      if (elements.size() > MAX_FILES) {
        files.report("art/variants/" + file, "variant files name each other in a circle");
        break;
      }
      at = file.isEmpty() ? null : files.xml("art/variants/" + file);
    }
    return new Variant(elements);
  }

  /** The name in lower case, as the game compares it. */
  String name() {
    return attribute("name").toLowerCase(Locale.ROOT);
  }

  double frequency() {
    return ActorResolver.number(attribute("frequency"), 0);
  }

  private String attribute(String name) {
    return elements.stream()
        .map(each -> each.strippedAttribute(name))
        .filter(text -> !text.isEmpty())
        .reduce("", (earlier, later) -> later);
  }

  /** The child elements of a name, in the order in which they apply. */
  List<Element> children(String name) {
    return elements.stream().flatMap(each -> each.children(name).stream()).toList();
  }

  /** The items of a list such as {@code props}, grouped by an attribute. */
  Map<String, List<Element>> items(String list, Function<Element, String> key) {
    return children(list).stream()
        .flatMap(each -> each.children().stream())
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
  }
}
