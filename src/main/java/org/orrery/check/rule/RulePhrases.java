package org.orrery.check.rule;

import org.jspecify.annotations.Nullable;
import org.orrery.model.Phrases;

/** The parts of messages that several rules share. */
public final class RulePhrases {
  private RulePhrases() {}

  /** A cause to add to a message as a further sentence, or nothing. */
  public static String further(@Nullable String cause) {
    return cause == null ? "" : " " + cause;
  }

  /** Such as ", in 3 places", or nothing for one. */
  public static String inPlaces(int number) {
    return number == 1 ? "" : ", in " + Phrases.count(number, "place", "places");
  }

  /** The end of a message about a path whose file is elsewhere, or else in another letter case. */
  public static String inexactPath(boolean moved, String right) {
    return moved
        ? "is not there, but " + Phrases.quote(right) + " is. The game will not look for it."
        : "is spelled " + Phrases.quote(right) + " on disk, so the game will not find it on Linux.";
  }
}
