package org.orrery.model;

import java.util.List;
import org.orrery.schema.ClassDef;
import org.orrery.schema.Schema;

/** Finds the components that are colliders. */
public final class Colliders {
  private static final List<String> NEEDED = List.of("shape", "radius", "extent", "solid");

  private Colliders() {}

  /** A project's own definition of the name counts only if it has the built-in one's members. */
  public static boolean isCollider(ClassDef component) {
    return component.isA("Collider") && component.members().keySet().containsAll(NEEDED);
  }

  /** The names of an entity's components that are colliders. */
  public static List<String> of(Entity entity) {
    Schema schema = entity.file().model().schema();
    return entity.blueprint().components().stream()
        .filter(name -> isCollider(schema.componentNamed(name)))
        .toList();
  }
}
