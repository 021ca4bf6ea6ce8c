package org.orrery.check.rule;

import org.jspecify.annotations.Nullable;
import org.orrery.model.Phrases;

/** The parts of messages that several rules share. */
public final class RulePhrases {
  private RulePhrases() {}

  /**
   * Returns a sentence with a leading space, to append to a message, or an empty string for null.
   */
  public static String appendedSentence(@Nullable String cause) {
    return cause == null ? "" : " " + cause;
  }

  /** Returns a phrase such as ", in 3 places", or an empty string for one place. */
  public static String inPlaces(int number) {
    return number == 1 ? "" : ", in " + Phrases.count(number, "place", "places");
  }

  /**
   * The end of a message about a path whose file is in another folder or differs in letter case.
   */
  public static String inexactPath(boolean moved, String right) {
    return moved
        ? "is not there, but " + Phrases.quote(right) + " is. The game will not look for it."
        : "is spelled " + Phrases.quote(right) + " on disk, so the game will not find it on Linux.";
  }
}
