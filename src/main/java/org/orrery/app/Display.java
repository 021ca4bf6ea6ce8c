package org.orrery.app;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks, before JavaFX starts, whether the system has a display. */
final class Display {
  private Display() {}

  /** The reason why no window can open, or null if a window is worth trying. */
  static @Nullable String obstacle(String system, Map<String, String> environment) {
    boolean usesX = !system.startsWith("Windows") && !system.startsWith("Mac");
    return usesX && environment.getOrDefault("DISPLAY", "").isEmpty()
        ? "There is no display"
        : null;
  }
}
