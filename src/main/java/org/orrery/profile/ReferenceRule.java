package org.orrery.profile;

import java.util.List;

/**
 * Says that the values at some places name other entities or files.
 *
 * @param at paths of elements or attributes, from the entity's own element
 * @param kinds the kinds of entity that are named; {@code *} stands for any, and {@code self} for
 *     the holder
 * @param among the place, inside those entities, of the values that are named instead of the
 *     entities
 * @param files patterns for the named file's path, in which <code>{}</code> stands for the value
 */
public record ReferenceRule(
    Glob at,
    Glob except,
    Place in,
    List<String> kinds,
    List<ValuePath> among,
    List<String> files,
    Missing missing,
    Art art) {

  /** Where the name stands. */
  public enum Place {
    VALUE,
    WORDS,
    TAG
  }

  /** What it means if the name leads nowhere. */
  public enum Missing {
    WARNING,
    ERROR,
    IGNORE
  }

  /** How the named file is shown. */
  public enum Art {
    NONE,
    ICON,
    SPRITE,
    MODEL
  }

  public boolean appliesTo(String path) {
    return at.matches(path) && !except.matches(path);
  }

  public boolean namesEntities() {
    return files.isEmpty() && among.isEmpty();
  }

  public boolean admits(String kind) {
    return kinds.contains(kind) || kinds.contains("*");
  }
}
