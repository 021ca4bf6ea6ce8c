package org.orrery.model;

/**
 * What an entity of a {@link Dialect} shows. Paths are as the file writes them, and empty for none.
 */
public sealed interface Figure {
  /** Whether an entity has anything to show. */
  static boolean isShownBy(Entity entity) {
    return entity.isForeign() && !(Fields.dialect(entity).figure(entity) instanceof Blank);
  }

  /** Nothing but a place, if that. */
  record Blank() implements Figure {}

  /** A mesh, with a texture in place of its own. */
  record Model(String mesh, String texture) implements Figure {}

  /** An image that faces the camera. */
  record Picture(String image) implements Figure {}
}
