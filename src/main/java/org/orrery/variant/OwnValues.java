package org.orrery.variant;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * The values that an entity's element or a {@code change} holds, each under a key: {@code level},
 * {@code Health.health}, a property's name, or {@code @type} for an attribute.
 */
public final class OwnValues {
  public static final String COMPONENTS = "components";
  static final String COMPONENT = "component";

  private OwnValues() {}

  /**
   * The key of an element directly inside an entity or a component, without the component's name.
   */
  static String keyOf(Element member) {
    return member.is("property") && member.attribute("name") != null
        ? member.strippedAttribute("name")
        : member.name();
  }

  /** The elements of each member, in document order. */
  public static Map<String, List<Element>> members(Element holder) {
    Map<String, List<Element>> members = new LinkedHashMap<>();
    boolean variantRoot = isVariantRoot(holder);
    for (Element child = holder.firstElement(); child != null; child = child.nextElement()) {
      if (child.is(COMPONENTS)) {
        for (Element component : child.children(COMPONENT)) {
          component
              .children()
              .forEach(
                  member ->
                      add(
                          members,
                          component.strippedAttribute("class") + "." + member.name(),
                          member));
        }
      } else if (!Structure.isEntity(child)
          && !Structure.isContainer(child)
          && !(variantRoot && Structure.isOperation(child))) {
        add(members, keyOf(child), child);
      }
    }
    return members;
  }

  private static boolean isVariantRoot(Element element) {
    return element.parent() != null
        && Objects.requireNonNull(element.parent()).isTop()
        && element.attribute(Structure.EXTENDS) != null;
  }

  private static void add(Map<String, List<Element>> members, String key, Element member) {
    members.computeIfAbsent(key, absent -> new ArrayList<>(1)).add(member);
  }

  /** The class of the component that a member's element is in, or an empty string. */
  public static String componentOf(Element member) {
    Element holder = Objects.requireNonNull(member.parent());
    return holder.is(COMPONENT) ? holder.strippedAttribute("class") : "";
  }

  /** The attributes that a {@code change}, or a variant's root, gives to its entity. */
  public static List<Attribute> attributesIn(Element change) {
    Set<String> own =
        change.is(Structure.CHANGE)
            ? Set.of(Structure.ENTITY, Structure.RESET, Structure.GONE)
            : Set.of(Structure.EXTENDS, Structure.RESET);
    return change.attributes().stream().filter(each -> !own.contains(each.name())).toList();
  }

  /** The keys of the base's values that a {@code change} takes away. */
  public static List<String> resetIn(Element change) {
    return Stream.of(change.strippedAttribute(Structure.RESET).split(",", -1))
        .map(Escapes::strip)
        .filter(key -> !key.isEmpty())
        .toList();
  }

  /** Every key that a {@code change} sets or takes away. */
  public static Set<String> keysIn(Element change) {
    Set<String> keys = new LinkedHashSet<>();
    attributesIn(change).forEach(each -> keys.add("@" + each.name()));
    keys.addAll(members(change).keySet());
    keys.addAll(resetIn(change));
    return keys;
  }

  /** A text for each of an entity's values that is the same for the same value in any layout. */
  public static Map<String, String> signatures(Element entity) {
    Map<String, String> all = new LinkedHashMap<>();
    entity.attributeValues().forEach((name, value) -> all.put("@" + name, value));
    members(entity).forEach((key, elements) -> all.put(key, signature(elements)));
    return all;
  }

  /** The first value in a member's signature, which a rename of the member leaves as it is. */
  public static String withoutTag(String signature) {
    return signature.substring(signature.indexOf('\0') + 1, Math.max(0, signature.indexOf('\1')));
  }

  private static String signature(List<Element> elements) {
    StringBuilder text = new StringBuilder();
    for (Element element : elements) {
      text.append(element.name())
          .append('\0')
          .append(element.attributeValues())
          .append(Escapes.strip(element.text()))
          .append('\1')
          .append(signature(element.children()))
          .append('\2');
    }
    return text.toString();
  }
}
