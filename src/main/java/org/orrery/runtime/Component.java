package org.orrery.runtime;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * One aspect of an entity's data and behaviour. A game extends this class and registers the
 * subclass. A component with no registered class only holds its values.
 */
public class Component extends Lifecycle {
  private @Nullable GameEntity entity;
  private @Nullable Values values;
  private String className = "";

  /** Creates a component. Its entity and values are available from {@link #init} on. */
  public Component() {}

  final void bind(GameEntity owner, String name, Values members) {
    if (entity != null) {
      throw new IllegalStateException(
          "The factory of " + name + " must make a new component each time.");
    }
    entity = owner;
    className = name;
    values = members;
  }

  /** The component's class name in the files. */
  public final String className() {
    return className;
  }

  @Override
  public final GameEntity entity() {
    return requireNonNull(entity, "A component has no entity before init().");
  }

  @Override
  public final Values values() {
    return requireNonNull(values, "A component has no values before init().");
  }
}
