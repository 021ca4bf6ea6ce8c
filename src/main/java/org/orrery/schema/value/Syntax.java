package org.orrery.schema.value;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How one type of value is written, checked and compared. The default methods suit free text. */
public interface Syntax {
  /** Any text at all. */
  Syntax TEXT = new Syntax() {};

  /**
   * Describes the expected value, such as "a whole number", if the text is not valid, or returns
   * null.
   */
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

  /** Converts typed input to the text to store. */
  default String fromTyped(String typed) {
    return typed;
  }

  /** The text to show in reports. Two spellings of one vector give the same text. */
  default String display(String text) {
    return text;
  }

  /** Whether two texts mean the same value. */
  default boolean same(String first, String second) {
    return first.equals(second);
  }

  /** Formats a new value in the same style as the old value. */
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
