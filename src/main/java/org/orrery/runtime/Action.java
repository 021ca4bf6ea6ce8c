package org.orrery.runtime;

import org.jspecify.annotations.Nullable;

/**
 * A message that is delivered to listeners.
 *
 * @param name the action's name, such as {@code OnDamage}
 * @param payload its value: a {@code Double}, {@code Long}, {@code Boolean}, {@code Vector3dc},
 *     {@link GameEntity} or {@code String} as its schema says, or null if it has none
 * @param sender the entity that sent it, or null for the game itself
 * @param target the entity that it is addressed to, or null if it is global
 * @param time the game time, in seconds, when it was sent
 */
public record Action(
    String name,
    @Nullable Object payload,
    @Nullable GameEntity sender,
    @Nullable GameEntity target,
    double time) {
  /** The payload as a number, or 0 if it is not a number. */
  public double number() {
    return payload instanceof Number number ? number.doubleValue() : 0;
  }

  /** The payload as it would be written in a file, or an empty string. */
  public String text() {
    return payload == null ? "" : ValueText.of(payload);
  }
}
