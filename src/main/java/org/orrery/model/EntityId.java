package org.orrery.model;

import org.jspecify.annotations.Nullable;
import org.orrery.schema.value.Numbers;

/** An entity's number in a save: unsigned, 32 bits, and unique across the save's pools. */
public record EntityId(long value) {
  /** Parses an id. Returns null if the text is not one. */
  public static @Nullable EntityId parse(@Nullable String text) {
    long value = Numbers.unsigned(text);
    return value < 0 ? null : new EntityId(value);
  }

  @Override
  public String toString() {
    return Long.toString(value);
  }
}
