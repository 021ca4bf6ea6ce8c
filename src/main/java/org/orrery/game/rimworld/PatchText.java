package org.orrery.game.rimworld;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.edit.prefab.XmlChange;
import org.orrery.prefab.Prefab;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.XmlWriter;

/** Writes the operation that makes one change to a def. */
final class PatchText {
  private PatchText() {}

  static String of(Prefab prefab, XmlChange change, boolean afterNamesakes) {
    String content =
        change.content() == null
            ? ""
            : "\n<value>\n" + XmlWriter.text(change.content()).strip() + "\n</value>";
    String attribute = "\n<attribute>" + change.name() + "</attribute>";
    String xpath = xpathOf(prefab, change.target(), afterNamesakes);
    return switch (change.kind()) {
      case ADD -> operation("Add", xpath, content);
      case REPLACE -> operation("Replace", xpath, content);
      case REMOVE -> operation("Remove", xpath, "");
      case SET_ATTRIBUTE ->
          operation(
              "AttributeSet",
              xpath,
              attribute + "\n<value>" + Escapes.text(change.value()) + "</value>");
      case REMOVE_ATTRIBUTE -> operation("AttributeRemove", xpath, attribute);
    };
  }

  private static String operation(String kind, String xpath, String rest) {
    return "<Operation Class=\""
        + Operations.PREFIX
        + kind
        + "\">\n<xpath>"
        + Escapes.text(xpath)
        + "</xpath>"
        + rest
        + "\n</Operation>";
  }

  private static String xpathOf(Prefab prefab, Element target, boolean afterNamesakes) {
    if (prefab.title().isEmpty() || literal(prefab.title()) == null) {
      throw new Refusal("A patch cannot find a def that has no plain defName or Name.");
    }
    Deque<String> steps = new ArrayDeque<>();
    for (Element at = target; at != prefab.element(); at = requireNonNull(at.parent())) {
      steps.push("/" + at.name() + predicateOf(at));
    }
    return "/Defs/"
        + prefab.kind()
        + "["
        + (prefab.name().isEmpty() ? "@Name=" : "defName=")
        + literal(prefab.title())
        + (afterNamesakes ? "][last()]" : "]")
        + String.join("", steps);
  }

  /**
   * An item is picked by its content where possible, as another mod or game version may shift its
   * number.
   */
  private static String predicateOf(Element element) {
    List<Element> namesakes = requireNonNull(element.parent()).children(element.name());
    if (namesakes.size() == 1 && !element.is("li")) {
      return "";
    }
    Map<String, Function<Element, String>> tests = new LinkedHashMap<>();
    tests.put("@Class", each -> Objects.requireNonNullElse(each.attribute("Class"), ""));
    tests.put("text()", each -> each.firstElement() == null ? each.text() : "");
    for (Map.Entry<String, Function<Element, String>> test : tests.entrySet()) {
      String value = test.getValue().apply(element);
      if (!value.isBlank()
          && literal(value) != null
          && namesakes.stream().map(test.getValue()).filter(value::equals).count() == 1) {
        return "[" + test.getKey() + "=" + literal(value) + "]";
      }
    }
    return "[" + (namesakes.indexOf(element) + 1) + "]";
  }

  /** XPath has no escapes, so text with both kinds of quotation mark has no literal. */
  private static @Nullable String literal(String text) {
    return !text.contains("\"") ? "\"" + text + "\"" : text.contains("'") ? null : "'" + text + "'";
  }
}
