package org.orrery.runtime;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.MemberElements;

/**
 * One aspect of an entity's data and behaviour. A game extends this class and registers the
 * subclass. A component with no registered class only holds its values.
 */
public class Component extends Lifecycle {
  private @Nullable GameEntity entity;
  private @Nullable Values values;
  private String className = "";
  private String attributesOf = "";
  private Map<String, Optional<String>> attributes = Map.of();

  /** Creates a component. Its entity and values are available from {@link #init} on. */
  public Component() {}

  final void bind(GameEntity owner, String name, Values members) {
    if (entity != null) {
      throw new IllegalStateException(
          "The factory of " + name + " must make a new component each time.");
    }
    entity = owner;
    className = name;
    attributesOf = name;
    values = members;
  }

  /** Binds a second behaviour to a component's values. It is not listed among the components. */
  final void bindTo(Component listed) {
    bind(listed.entity(), "", listed.values());
    attributesOf = listed.className;
  }

  /** Whether {@link #update} does anything. An entity that needs no update costs a step nothing. */
  boolean needsUpdates() {
    return getClass() != Component.class;
  }

  /** Reads state that is not a member from an attribute of the component's element in the save. */
  final Optional<String> savedAttribute(String name) {
    Entity loaded = entity().loaded;
    return Optional.ofNullable(
            loaded == null ? null : MemberElements.holders(loaded).get(attributesOf))
        .map(element -> element.attribute(name));
  }

  /** Sets an attribute for the next save, or with null removes it. */
  final void saveAttribute(String name, @Nullable String value) {
    attributes = attributes.isEmpty() ? new LinkedHashMap<>(2) : attributes;
    attributes.put(name, Optional.ofNullable(value));
  }

  /** Changes the attributes of a component's element to those that this one has set for it. */
  final void writeAttributes(String component, Map<String, String> element) {
    if (attributesOf.equals(component)) {
      attributes.forEach((name, value) -> element.compute(name, (same, old) -> value.orElse(null)));
    }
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
