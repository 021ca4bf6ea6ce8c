package org.orrery.runtime;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;

/** The constant data that entities of one type are made from, with its inheritance resolved. */
public final class Descriptor {
  final Entity source;
  private final long type;
  private @Nullable ValueDefaults template;

  Descriptor(Entity source) {
    this.source = source;
    type = requireNonNull(source.type()).value();
  }

  ValueDefaults template() {
    if (template == null) {
      template = ValueDefaults.of(source);
    }
    return template;
  }

  /** The type number that identifies the descriptor in the files. */
  public long type() {
    return type;
  }

  /** The name that the editor shows for the descriptor. */
  public String label() {
    return source.title();
  }

  /** The descriptor's class name in the files. */
  public String className() {
    return source.classDef().name();
  }

  /** Whether its entities are never saved. */
  public boolean isTransient() {
    return source.blueprint().isTransient();
  }

  @Override
  public String toString() {
    return label() + " (type " + type() + ")";
  }
}
