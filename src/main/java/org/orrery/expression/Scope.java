package org.orrery.expression;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the names in an expression mean. An expression can read nothing else. */
public interface Scope {
  /** The value of something that exists but has no value of its own, such as a component. */
  Object PRESENT = Map.of();

  /** The scope in which no name has a value. */
  Scope EMPTY =
      new Scope() {
        @Override
        public @Nullable Object read(NameChain chain) {
          return null;
        }

        @Override
        public boolean is(String name) {
          return false;
        }
      };

  /**
   * Returns a {@code BigDecimal}, a {@code Boolean}, a {@code String}, {@link #PRESENT}, a list of
   * these, or null for no value.
   */
  @Nullable Object read(NameChain chain);

  /** Answers the function {@code is}. */
  boolean is(String name);
}
