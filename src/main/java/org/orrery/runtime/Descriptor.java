package org.orrery.runtime;

import static java.util.Objects.requireNonNull;

import org.orrery.model.Entity;

/** The constant data that entities of one type are made from, with its inheritance resolved. */
public final class Descriptor {
  final ValueDefaults template;

  Descriptor(Entity source) {
    template = ValueDefaults.of(source);
  }

  /** The type number that identifies the descriptor in the files. */
  public long type() {
    return requireNonNull(template.source().type()).value();
  }

  /** The name that the editor shows for the descriptor. */
  public String label() {
    return template.source().title();
  }

  /** The descriptor's class name in the files. */
  public String className() {
    return template.source().classDef().name();
  }

  /** Whether its entities are never saved. */
  public boolean isTransient() {
    return template.source().blueprint().isTransient();
  }

  @Override
  public String toString() {
    return label() + " (type " + type() + ")";
  }
}
