package org.orrery.search;

import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;

/**
 * An entity that was found, or one of its members.
 *
 * @param value the member's relevant text, or an empty string
 * @param line the line, if the entity is the root of a script, and otherwise 0
 */
public record SearchResult(Entity entity, @Nullable MemberPath member, String value, int line) {
  public SearchResult(Entity entity, @Nullable MemberPath member, String value) {
    this(entity, member, value, 0);
  }

  public static SearchResult of(Entity entity) {
    return new SearchResult(entity, null, "");
  }

  /** The member with its value, or just the value if the result is the whole entity. */
  public String what() {
    return member == null ? value : value.isEmpty() ? member.toString() : member + " = " + value;
  }
}
