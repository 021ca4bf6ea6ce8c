package org.orrery.table.spreadsheet;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.orrery.schema.value.Numbers;

/** Prefixes text with an apostrophe where a spreadsheet would otherwise run it as a formula. */
public final class FormulaEscaping {
  private static final Pattern RISKY = Pattern.compile("'*\\h*[=+\\-@\\t\\r]");

  private FormulaEscaping() {}

  /**
   * Escapes text that could run as a formula. Numbers are unchanged. Text that already looks
   * escaped gets another apostrophe, so that importing restores it.
   */
  public static String escape(String text) {
    return RISKY.matcher(text).lookingAt() && !Numbers.isFloat(text) ? "'" + text : text;
  }

  /** Whether splitting the text at its commas would give a later cell that is a formula. */
  public static boolean followsComma(String text) {
    return text.indexOf(',') >= 0
        && Stream.of(text.split(",", -1))
            .skip(1)
            .map(String::strip)
            .anyMatch(cell -> !escape(cell).equals(cell));
  }

  public static String unescape(String text) {
    return text.startsWith("'") && RISKY.matcher(text).lookingAt() ? text.substring(1) : text;
  }
}
