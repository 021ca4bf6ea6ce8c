package org.orrery.scene;

import org.jspecify.annotations.Nullable;
import org.orrery.asset.Cell;
import org.orrery.asset.ImageData;
import org.orrery.asset.MeshData;

/** What many instances have in common, so that one call can draw them. */
public sealed interface Style {
  /** A mesh, perhaps with another texture, posed as {@link Look.Mesh} says. */
  record Solid(
      MeshData mesh, @Nullable ImageData texture, double frame, double fromFrame, double fromWeight)
      implements Style {
    /** Forgets a frame that has no weight, so that equal poses share a style. */
    public Solid {
      if (fromWeight >= 1) {
        frame = fromFrame;
      }
      if (!(fromWeight > 0) || Double.compare(frame, fromFrame) == 0) {
        fromFrame = Double.NaN;
        fromWeight = 0;
      }
    }

    /** At one frame, or with NaN at rest. */
    public Solid(MeshData mesh, @Nullable ImageData texture, double frame) {
      this(mesh, texture, frame, Double.NaN, 0);
    }

    public boolean isPosed() {
      return !Double.isNaN(frame) || !Double.isNaN(fromFrame);
    }
  }

  /** A cell that faces the camera, as wide and high as the instance's X and Y axes are long. */
  record Billboard(ImageData image, Cell cell) implements Style {}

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
