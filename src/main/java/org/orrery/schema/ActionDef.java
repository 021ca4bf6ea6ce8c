package org.orrery.schema;

import org.jspecify.annotations.Nullable;

/**
 * A named message.
 *
 * @param payload the type of the value that the action carries, or null for none
 * @param external whether a game's own code sends or hears the action
 */
public record ActionDef(String name, @Nullable ValueType payload, boolean external, String doc) {
  /** Describes the expected payload if the text is not valid, or returns null. */
  public @Nullable String expected(String text) {
    if (payload == null) {
      return text.isEmpty() ? null : "no value";
    }
    return payload.syntax().expected(text);
  }
}
