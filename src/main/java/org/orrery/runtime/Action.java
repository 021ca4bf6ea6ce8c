package org.orrery.runtime;

import org.jspecify.annotations.Nullable;

/**
 * A message as it is delivered.
 *
 * @param name what it is called, such as {@code OnDamage}
 * @param payload its value: a {@code Double}, {@code Long}, {@code Boolean}, {@code Vector3dc},
 *     {@link GameEntity} or {@code String} as its schema says, or null if it has none
 * @param sender the entity that sent it, or null for the game itself
 * @param target the entity that it is addressed to, or null if it is global
 * @param time the game's seconds when it was sent
 */
public record Action(
    String name,
    @Nullable Object payload,
    @Nullable GameEntity sender,
    @Nullable GameEntity target,
    double time) {
  /** The payload as a number, or 0 if it is none. */
  public double number() {
    return payload instanceof Number number ? number.doubleValue() : 0;
  }

  /** The payload as a file would spell it, or nothing. */
  public String text() {
    return payload == null ? "" : ValueText.of(payload);
  }
}
