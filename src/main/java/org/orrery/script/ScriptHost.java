package org.orrery.script;

import java.nio.file.Path;

/** What a game gives to all of its scripts. */
public interface ScriptHost {
  /** The object that scripts call {@code game}. */
  HostObject gameObject();

  Budget budget();

  /** The next 64 bits of the game's random numbers. */
  long nextRandom();

  void setSeed(long seed);

  /** Shows a line that a script printed. */
  void print(Path script, int line, String text);
}
