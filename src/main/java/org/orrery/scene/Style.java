package org.orrery.scene;

import org.jspecify.annotations.Nullable;
import org.orrery.asset.ImageData;
import org.orrery.asset.MeshData;

/** What many instances have in common, so that one call can draw them. */
public sealed interface Style {
  /** A mesh, perhaps with another texture. */
  record Solid(MeshData mesh, @Nullable ImageData texture) implements Style {}

  /** A picture that faces the camera, as wide and high as the instance's X and Y axes are long. */
  record Billboard(ImageData image, int columns, int rows) implements Style {}

  /** An icon at the instance's position. */
  record Symbol(IconShape shape) implements Style {}

  /** The sign that a node is selected. */
  enum Mark implements Style {
    /** The corners of the instance's unit cube. */
    BOX,
    /** A ring around its position. */
    RING
  }

  /** Whether this is an aid to editing, which the game would not show. */
  default boolean isOverlay() {
    return this instanceof Symbol || this instanceof Mark;
  }
}
