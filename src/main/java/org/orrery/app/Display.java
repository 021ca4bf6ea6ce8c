package org.orrery.app;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells, before JavaFX starts, whether a window could open at all. */
final class Display {
  private Display() {}

  /** Why there can be no window, or null if one is worth trying. */
  static @Nullable String obstacle(String system, Map<String, String> environment) {
    boolean usesX = !system.startsWith("Windows") && !system.startsWith("Mac");
    return usesX && environment.getOrDefault("DISPLAY", "").isEmpty()
        ? "There is no display"
        : null;
  }
}
