package org.orrery.check.rule;

import java.util.function.Consumer;
import org.orrery.document.Transaction;

/**
 * A fix for a problem.
 *
 * @param name describes the fix, and names its undo step
 * @param kind describes the fix in words that also apply to other problems. Fixes of one kind can
 *     be applied together. A fix with an empty kind applies only to its own problem
 * @param safe whether the fix needs no choice and loses no data
 */
public record Fix(String name, String kind, boolean safe, Consumer<Transaction> edit) {
  public static Fix safe(String name, Consumer<Transaction> edit) {
    return new Fix(name, name, true, edit);
  }

  public static Fix choice(String name, Consumer<Transaction> edit) {
    return new Fix(name, name, false, edit);
  }

  public Fix ofKind(String words) {
    return new Fix(name, words, safe, edit);
  }

  public Fix safeIf(boolean harmless) {
    return new Fix(name, kind, harmless, edit);
  }
}
