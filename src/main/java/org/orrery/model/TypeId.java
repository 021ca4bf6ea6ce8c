package org.orrery.model;

import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.orrery.schema.value.Numbers;

/** A descriptor's number: unsigned, 32 bits, and unique across a project's libraries. */
public record TypeId(long value) {
  /** Cached objects for small numbers, because every instance holds a type. */
  private static final List<TypeId> SMALL =
      LongStream.range(0, 1024).mapToObj(TypeId::new).toList();

  /** Parses a type. Returns null if the text is not one. */
  public static @Nullable TypeId parse(@Nullable String text) {
    long value = Numbers.unsigned(text);
    return value < 0 ? null : value < SMALL.size() ? SMALL.get((int) value) : new TypeId(value);
  }

  @Override
  public String toString() {
    return Long.toString(value);
  }
}
