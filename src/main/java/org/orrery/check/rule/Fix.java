package org.orrery.check.rule;

import java.util.function.Consumer;
import org.orrery.document.Transaction;

/**
 * A cure for a problem.
 *
 * @param name what it does, which also names its undo step
 * @param kind what it does in words that fit other problems too. Fixes of one kind can be applied
 *     together; one with none is for its own problem only
 * @param safe whether it needs no choice and loses nothing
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
