package org.orrery.model;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.MemberDef;
import org.orrery.xml.Escapes;

/**
 * An element that stands in a list for something other than an item, as in {@code <loot
 * list="inherited"/>}. A list that is written without one replaces the inherited list.
 */
public enum ListMarker {
  /** The list is written, and has no items. */
  EMPTY,
  /** The inherited items, whatever they come to be. */
  INHERITED;

  public static final String ATTRIBUTE = "list";

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The marker that a field of a member is, or null if it is an item. */
  public static @Nullable ListMarker of(Field field, MemberDef def) {
    String word =
        def.isList() && field.hasOwnElement() ? field.element().attribute(ATTRIBUTE) : null;
    if (word == null
        || field.element().firstElement() != null
        || !Escapes.isBlank(field.element().text())) {
      return null;
    }
    return word.equals(EMPTY.word()) ? EMPTY : word.equals(INHERITED.word()) ? INHERITED : null;
  }
}
