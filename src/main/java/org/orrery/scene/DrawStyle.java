package org.orrery.scene;

import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.SpriteCell;
import org.orrery.asset.mesh.MeshData;

/** The properties that instances must share to be drawn in one call. */
public sealed interface DrawStyle {
  /** A mesh, perhaps with another texture, posed as {@link Look.Mesh} says. */
  record Solid(
      MeshData mesh, @Nullable ImageData texture, double frame, double fromFrame, double fromWeight)
      implements DrawStyle {
    /** Drops a frame that has no weight, so that equal poses share a style. */
    public Solid {
      if (fromWeight >= 1) {
        frame = fromFrame;
      }
      if (!(fromWeight > 0) || Double.compare(frame, fromFrame) == 0) {
        fromFrame = Double.NaN;
        fromWeight = 0;
      }
    }

    /** A mesh at one frame, or at rest if the frame is NaN. */
    public Solid(MeshData mesh, @Nullable ImageData texture, double frame) {
      this(mesh, texture, frame, Double.NaN, 0);
    }

    public boolean isPosed() {
      return !Double.isNaN(frame) || !Double.isNaN(fromFrame);
    }
  }

  /** A cell that faces the camera, as wide and high as the instance's X and Y axes are long. */
  record Billboard(ImageData image, SpriteCell cell) implements DrawStyle {}

  /** An icon at the instance's position. */
  record Symbol(IconShape shape) implements DrawStyle {}

  /** The selection marker for a node that has no mesh or sprite to outline. */
  enum Mark implements DrawStyle {
    /** A ring around the node's position. */
    RING
  }

  /** Whether this is an aid to editing, which the game would not show. */
  default boolean isOverlay() {
    return this instanceof Symbol || this instanceof Mark;
  }
}
