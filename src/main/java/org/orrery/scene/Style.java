package org.orrery.scene;

import org.jspecify.annotations.Nullable;
import org.orrery.asset.ImageData;
import org.orrery.asset.MeshData;

/** What many instances have in common, so that one call can draw them. */
public sealed interface Style {
  /** A mesh, perhaps with another texture, at a frame or with NaN at rest. */
  record Solid(MeshData mesh, @Nullable ImageData texture, double frame) implements Style {}

  /** A picture that faces the camera, as wide and high as the instance's X and Y axes are long. */
  record Billboard(ImageData image, int columns, int rows) implements Style {}

  /** An icon at the instance's position. */
  record Symbol(IconShape shape) implements Style {}

  /** The sign that a node is selected, where it has no mesh or sprite to outline. */
  enum Mark implements Style {
    /** A ring around its position. */
    RING
  }

  /** Whether this is an aid to editing, which the game would not show. */
  default boolean isOverlay() {
    return this instanceof Symbol || this instanceof Mark;
  }
}
