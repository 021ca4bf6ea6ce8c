package org.orrery.model;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.MemberDef;
import org.orrery.xml.Escapes;

/**
 * A list element that is not an item, as in {@code <loot list="inherited"/>}. A list that is
 * written without a marker replaces the inherited list.
 */
public enum ListMarker {
  /** The list is written, and has no items. */
  EMPTY,
  /** Stands for the inherited items, and follows later changes to them. */
  INHERITED;

  public static final String ATTRIBUTE = "list";

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The marker that a member's field holds, or null if the field is an item. */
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

  /** The fields of a member that are items, and not markers. */
  public static List<Field> itemsIn(List<Field> fields, MemberDef def) {
    return fields.stream().filter(field -> of(field, def) == null).toList();
  }

  /** The fields of a member that are markers. */
  public static List<Field> markersIn(List<Field> fields, MemberDef def) {
    return fields.stream().filter(field -> of(field, def) != null).toList();
  }

  /**
   * Whether the entity's list includes the inherited items, and so follows later changes to them.
   */
  public static boolean followsBase(Entity entity, MemberPath path) {
    MemberDef def = Members.def(entity, path);
    List<Field> own = Fields.of(entity, path);
    return own.isEmpty() || own.stream().anyMatch(field -> of(field, def) == INHERITED);
  }
}
