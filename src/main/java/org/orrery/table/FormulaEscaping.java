package org.orrery.table;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.orrery.schema.value.Numbers;

/** Keeps a spreadsheet from running text as a formula, with the apostrophe that marks text. */
final class FormulaEscaping {
  private static final Pattern RISKY = Pattern.compile("'*\\h*[=+\\-@\\t\\r]");

  private FormulaEscaping() {}

  /**
   * Numbers stay numbers. Text that looks guarded already gets one more, so it comes back whole.
   */
  static String guard(String text) {
    return RISKY.matcher(text).lookingAt() && !Numbers.isFloat(text) ? "'" + text : text;
  }

  /** Whether splitting the text at its commas would give a later cell that is a formula. */
  static boolean followsComma(String text) {
    return text.indexOf(',') >= 0
        && Stream.of(text.split(",", -1))
            .skip(1)
            .map(String::strip)
            .anyMatch(cell -> !guard(cell).equals(cell));
  }

  static String unguard(String text) {
    return text.startsWith("'") && RISKY.matcher(text).lookingAt() ? text.substring(1) : text;
  }
}
