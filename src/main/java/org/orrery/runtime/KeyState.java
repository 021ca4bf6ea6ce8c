package org.orrery.runtime;

import java.util.Set;
import java.util.TreeSet;

/** The keys that are down, and those that went down since the last step. */
final class KeyState {
  private final Set<String> held = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final Set<String> pressed = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  void set(String key, boolean down) {
    if (!down) {
      held.remove(key);
    } else if (held.add(key)) {
      pressed.add(key);
    }
  }

  boolean wasPressed(String key) {
    return pressed.contains(key);
  }

  /** Whether a key is down. A tap between two steps counts as held for one step. */
  boolean isHeld(String key) {
    return held.contains(key) || pressed.contains(key);
  }

  void endStep() {
    pressed.clear();
  }
}
