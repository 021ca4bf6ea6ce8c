package org.orrery.model;

import org.jspecify.annotations.Nullable;
import org.orrery.schema.MemberDef;
import org.orrery.xml.Element;
import org.orrery.xml.Escapes;

/**
 * The location of one value in a file.
 *
 * @param attribute the attribute that holds the value, or null for the element's text, axes or tag
 * @param hasOwnElement whether the element holds only this value, and so is removed with it
 */
public record Field(
    MemberPath path, Element element, @Nullable String attribute, boolean hasOwnElement) {
  /**
   * The path of an element's tag. It cannot clash with a member, because no XML name has brackets.
   */
  public static final MemberPath TAG = MemberPath.of("(tag)");

  /** The path of an element's own text. */
  public static final MemberPath TEXT = MemberPath.of("(text)");

  /**
   * Creates a field that has its own element, unless the path names an attribute, the text or the
   * tag.
   */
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

  /** The value, read as the given member's type. */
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

  /** The entity whose own XML holds the value, or null for a default in a schema. */
  public @Nullable Entity origin() {
    Entity around = Entity.enclosing(element);
    return around == null || around.isInSchema() ? null : around;
  }
}
