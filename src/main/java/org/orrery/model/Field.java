package org.orrery.model;

import org.jspecify.annotations.Nullable;
import org.orrery.schema.MemberDef;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * Where one value stands in a file.
 *
 * @param attribute the attribute that holds it, or null for the element's text, axes or tag
 * @param hasOwnElement whether the element is there for this value alone, and so goes with it
 */
public record Field(
    MemberPath path, Element element, @Nullable String attribute, boolean hasOwnElement) {
  /** An element's own name. No XML name has brackets, so it is no other member's path. */
  public static final MemberPath TAG = MemberPath.of("(tag)");

  /** An element's own text. */
  public static final MemberPath TEXT = MemberPath.of("(text)");

  /** A value that has its element to itself, unless its path names an attribute, text or tag. */
  public Field(MemberPath path, Element element, @Nullable String attribute) {
    this(
        path,
        element,
        attribute,
        !path.isAttribute() && !path.equals(TAG) && !path.name().equals(TEXT.name()));
  }

  public static Field ofAttribute(String component, Element element, String name) {
    return new Field(new MemberPath(component, "@" + name), element, name);
  }

  /** The value as a member of some type reads it. */
  public String value(MemberDef def) {
    return attribute == null && hasOwnElement ? Member.valueOf(element, def) : value();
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

  /** The entity in whose own XML it stands, or null for a default in a schema. */
  public @Nullable Entity origin() {
    Entity around = Entity.around(element);
    return around == null || around.isInSchema() ? null : around;
  }
}
