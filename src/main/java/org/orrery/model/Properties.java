package org.orrery.model;

import org.jspecify.annotations.Nullable;
import org.orrery.schema.MemberDef;
import org.orrery.xml.Element;

/**
 * Reads a part's members, which are {@code property} elements with their own name and type
 * attributes.
 */
public final class Properties {
  public static final String PROPERTY = "property";

  private Properties() {}

  public static String nameOf(Element property) {
    return property.strippedAttribute("name");
  }

  /** The name of the type that a property declares, or an empty string. */
  public static String typeOf(Element property) {
    return property.strippedAttribute("type");
  }

  /**
   * Whether a property may have this name. A name that starts with {@code @} would be taken for an
   * attribute of the part.
   */
  public static boolean isName(String name) {
    return !name.isEmpty() && !name.startsWith("@");
  }

  /**
   * The member path for a property's name. {@code Health.max_health} is a component's member only
   * if the part has that component.
   */
  public static MemberPath pathOf(Entity part, String name) {
    MemberPath dotted = MemberPath.parse(name);
    return part.blueprint().components().contains(dotted.component())
        ? dotted
        : MemberPath.of(name);
  }

  /** What the schema says of a member of the part's class or components, if anything. */
  public static @Nullable MemberDef declared(Entity part, MemberPath path) {
    if (path.isNested()) {
      MemberDef def = Records.def(part, path);
      return def.isDeclared() ? def : null;
    }
    Member inherited = part.blueprint().member(path);
    return inherited != null && inherited.def().isDeclared() ? inherited.def() : null;
  }
}
