package org.orrery.format.plain;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Field;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.schema.value.Numbers;
import org.orrery.xml.Attribute;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;
import org.orrery.xml.Markup;
import org.orrery.xml.XmlNode;

/** Recognises the elements of plain XML that hold exactly one value. */
final class LeafElements {

  private LeafElements() {}

  /**
   * The field of an element that holds exactly one value, or null for any other element. The forms
   * are {@code <mass>3</mass>}, {@code <size x="1" y="2"/>}, and a named value such as {@code
   * <attribute name="Mass" value="3"/>}.
   */
  static @Nullable Field valueOf(MemberPath place, Element element) {
    // Both a vector and a named value have at most three attributes.
    if (element.firstElement() != null || element.attributes().size() > 3) {
      return null;
    }
    List<Attribute> attributes = element.attributes();
    if (attributes.isEmpty()
        || (attributes.size() > 1
            && Member.hasAxes(element)
            && attributes.stream()
                .allMatch(
                    each -> Member.AXES.contains(each.name()) && Numbers.isFloat(each.value())))) {
      return new Field(place.sibling(element.name()), element, null);
    }
    String key = keyOf(element);
    String value = named(element, "value");
    int known =
        (key == null ? 0 : 1) + (value == null ? 0 : 1) + (named(element, "type") == null ? 0 : 1);
    String name = key == null ? "" : Escapes.strip(requireNonNull(element.attribute(key)));
    return known == attributes.size()
            && !name.isEmpty()
            && !name.startsWith("@")
            && !name.startsWith("(")
            && (value != null) == Escapes.isBlank(element.text())
        ? new Field(place.sibling(name), element, value)
        : null;
  }

  /** The attribute that holds a named value's name, {@code name} or {@code key}, or null. */
  static @Nullable String keyOf(Element element) {
    String name = named(element, "name");
    return name != null ? name : named(element, "key");
  }

  /** Finds an attribute ignoring case, and returns its name as the element writes it, or null. */
  static @Nullable String named(Element element, String name) {
    for (Attribute attribute : element.attributes()) {
      if (attribute.name().equalsIgnoreCase(name)) {
        return attribute.name();
      }
    }
    return null;
  }

  /**
   * Whether an element's text can be edited as one value: the text is one unbroken run, or the
   * element is completely empty.
   */
  static boolean hasText(Element element) {
    if (element.firstElement() == null) {
      return !element.isTop()
          && (element.attributes().isEmpty() || !Escapes.isBlank(element.text()));
    }
    int runs = Escapes.isBlank(element.tail()) ? 0 : 1;
    for (XmlNode node = element.first(); node != null && runs < 2; node = node.next()) {
      runs +=
          (Escapes.isBlank(node.lead()) ? 0 : 1)
              + (node instanceof Markup markup && markup.kind() == Markup.Kind.CDATA ? 1 : 0);
    }
    return runs == 1 && !element.isTop();
  }
}
