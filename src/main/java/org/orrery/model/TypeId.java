package org.orrery.model;

import org.jspecify.annotations.Nullable;
import org.orrery.schema.value.Numbers;

/** A descriptor's number: unsigned, 32 bits, and unique across a project's libraries. */
public record TypeId(long value) {
  /** The type that the text spells, or null if it spells none. */
  public static @Nullable TypeId parse(@Nullable String text) {
    long value = Numbers.unsigned(text);
    return value < 0 ? null : new TypeId(value);
  }

  @Override
  public String toString() {
    return Long.toString(value);
  }
}
