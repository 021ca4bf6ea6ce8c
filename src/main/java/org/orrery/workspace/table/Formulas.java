package org.orrery.workspace.table;

import java.util.regex.Pattern;
import org.orrery.schema.value.Numbers;

/** Keeps a spreadsheet from running text as a formula, with the apostrophe that marks text. */
final class Formulas {
  private static final Pattern RISKY = Pattern.compile("'*\\h*[=+\\-@\\t\\r]");

  private Formulas() {}

  /**
   * Numbers stay numbers. Text that looks guarded already gets one more, so it comes back whole.
   */
  static String guard(String text) {
    return RISKY.matcher(text).lookingAt() && !Numbers.isFloat(text) ? "'" + text : text;
  }

  static String unguard(String text) {
    return text.startsWith("'") && RISKY.matcher(text).lookingAt() ? text.substring(1) : text;
  }
}
