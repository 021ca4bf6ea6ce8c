package org.orrery.schema.value;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The spelling of one type of value. The defaults suit free text. */
public interface Syntax {
  /** Any text at all. */
  Syntax TEXT = new Syntax() {};

  /** What was expected instead, such as "a whole number", or null if the text suits. */
  default @Nullable String expected(String text) {
    return null;
  }

  /**
   * The range of a game's 32-bit variables, if a number in the text is outside it, such as "from
   * -2147483648 to 2147483647". Null if every number fits.
   */
  default @Nullable String rangeExceeded(String text) {
    return null;
  }

  /** The text to store for what someone typed. */
  default String fromTyped(String typed) {
    return typed;
  }

  /** The text that reports show, and that is the same for two spellings of a vector. */
  default String display(String text) {
    return text;
  }

  /** Whether two texts mean the same value. */
  default boolean same(String first, String second) {
    return first.equals(second);
  }

  /** The new value, spelled in the form of the one it replaces. */
  default String inFormOf(String old, String value) {
    return value;
  }

  /** The value of a member that has no default. */
  default String zero() {
    return "";
  }

  /** The numbers that a member's limits apply to. */
  default List<String> numbers(String text) {
    return List.of();
  }
}
