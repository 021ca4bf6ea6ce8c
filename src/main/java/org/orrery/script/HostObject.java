package org.orrery.script;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * An object of the game that a script can use. The values that pass between them are null, {@code
 * Boolean}, {@code Long}, {@code Double}, {@code String}, {@code Vector3dc}, {@code HostObject} and
 * lists of these. A script can also be given a map, which becomes a table. An {@code
 * IllegalArgumentException} becomes an error at the script's line.
 */
public interface HostObject {
  /** What {@link #get} returns for a name that can be called. */
  enum Callable {
    /** It is called with a colon. */
    METHOD,
    /** It is called with a dot. Only the game has these. */
    FUNCTION
  }

  /**
   * What {@link #get} returns for a name that is an error to read.
   *
   * @param script the script whose own table may supply the name, or null
   */
  record Missing(String reason, @Nullable Path script) {}

  /** What {@link #get} returns for a value that stays the same until {@link Sandbox#release}. */
  record Constant(Object value) {}

  /** A positive number that no other object of the game has. Only the game's own is 0. */
  long serial();

  @Nullable Object get(String name);

  void set(String name, @Nullable Object value);

  @Nullable Object call(String name, Arguments arguments);
}
