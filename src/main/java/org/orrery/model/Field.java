package org.orrery.model;

import org.jspecify.annotations.Nullable;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * Where one value stands in a file that has a {@link Dialect}.
 *
 * @param attribute the attribute that holds it, or null for the element's text, axes or tag
 */
public record Field(MemberPath path, Element element, @Nullable String attribute) {
  /** An element's own name. No XML name has brackets, so it is no other member's path. */
  public static final MemberPath TAG = MemberPath.of("(tag)");

  /** An element's own text. */
  public static final MemberPath TEXT = MemberPath.of("(text)");

  public static Field ofAttribute(String component, Element element, String name) {
    return new Field(new MemberPath(component, "@" + name), element, name);
  }

  public String value() {
    if (attribute != null) {
      return element.strippedAttribute(attribute);
    }
    if (path.equals(TAG)) {
      return element.name();
    }
    return hasOwnElement() && Member.hasAxes(element)
        ? Member.axesOf(element)
        : Escapes.strip(element.text());
  }

  /** Whether its element is there for this value alone, and so goes with it. */
  public boolean hasOwnElement() {
    return !path.isAttribute() && !path.equals(TAG) && !path.name().equals(TEXT.name());
  }
}
