package org.orrery.runtime;

/**
 * A game's scene. It makes a node for each entity that becomes active, and reads the entity
 * whenever it draws.
 */
public interface Stage {
  /** An entity joins the scene, after its parent. */
  void activate(GameEntity entity);

  /** An entity leaves the scene, before its parent. */
  void deactivate(GameEntity entity);
}
