package org.orrery.preview;

import org.jspecify.annotations.Nullable;
import org.orrery.asset.store.MeshRecipe;
import org.orrery.prefab.ValueNode;

/** Implemented by a {@link GameSupport} whose models are more than one mesh file. */
public interface ModelPlanner {
  /**
   * Decides what a definition's model is made of, without decoding a mesh or an image.
   *
   * @param path the game's path of the file that the definition names as its model
   * @param values the definition's effective values
   * @return null if there is nothing to draw
   */
  @Nullable MeshRecipe plan(String path, ValueNode values, GameFiles files);
}
