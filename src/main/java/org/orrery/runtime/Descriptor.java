package org.orrery.runtime;

import static java.util.Objects.requireNonNull;

import org.orrery.model.Entity;

/** The constant data that entities of one type are made from, with its inheritance resolved. */
public final class Descriptor {
  final ValueDefaults template;

  Descriptor(Entity source) {
    template = ValueDefaults.of(source);
  }

  /** The number that the files name it by. */
  public long type() {
    return requireNonNull(template.source().type()).value();
  }

  /** What the editor calls it. */
  public String label() {
    return template.source().title();
  }

  /** The name that the files give its class. */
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
