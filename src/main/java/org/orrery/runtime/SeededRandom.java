package org.orrery.runtime;

import java.util.Map;
import java.util.SplittableRandom;
import org.orrery.xml.Element;

/**
 * A game's random numbers. The root's {@code seed} attribute is the generator's whole state, so a
 * loaded save draws the numbers that the saved game would have.
 */
final class SeededRandom {
  static final String SEED = "seed";

  /** SplitMix64 adds this to its state for each number. */
  private static final long GAMMA = 0x9E3779B97F4A7C15L;

  private long state;
  private boolean changed;

  /** Starts from a root's attribute. Returns false if that is not a whole number. */
  boolean read(Element root) {
    String text = root.strippedAttribute(SEED);
    try {
      state = text.isEmpty() ? 0 : Long.parseLong(text);
      return true;
    } catch (NumberFormatException notANumber) {
      return false;
    }
  }

  void write(Map<String, String> rootAttributes) {
    if (changed) {
      rootAttributes.put(SEED, Long.toString(state));
    }
  }

  void setSeed(long seed) {
    state = seed;
    changed = true;
  }

  long next() {
    long number = new SplittableRandom(state).nextLong();
    setSeed(state + GAMMA);
    return number;
  }
}
