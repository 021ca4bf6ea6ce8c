package org.orrery.schema;

import org.jspecify.annotations.Nullable;

/**
 * A named message.
 *
 * @param payload the type of the value that it carries, or null for none
 * @param external whether a game's own code sends or hears it
 */
public record ActionDef(String name, @Nullable ValueType payload, boolean external, String doc) {
  /** What was expected instead of a payload's text, or null if the text suits. */
  public @Nullable String expected(String text) {
    if (payload == null) {
      return text.isEmpty() ? null : "no value";
    }
    return payload.syntax().expected(text);
  }
}
