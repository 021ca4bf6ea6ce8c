package org.orrery.scene;

import org.jspecify.annotations.Nullable;
import org.orrery.asset.ImageData;
import org.orrery.asset.MeshData;

/** What a node shows. A size scales the look alone, not the node's children. */
public sealed interface Look {
  /**
   * A mesh; a texture given here replaces its own.
   *
   * @param frame a place on the mesh's line of frames, or NaN for the mesh at rest
   */
  record Mesh(MeshData mesh, @Nullable ImageData texture, double size, double frame)
      implements Look {
    /** A mesh at rest. */
    public Mesh(MeshData mesh, @Nullable ImageData texture, double size) {
      this(mesh, texture, size, Double.NaN);
    }
  }

  /** The first cell of a sheet, facing the camera and {@code size} units high. */
  record Sprite(ImageData image, int columns, int rows, double size) implements Look {
    public Sprite {
      columns = Math.max(1, columns);
      rows = Math.max(1, rows);
    }
  }

  /** A box: grey while an asset loads, and chequered magenta when it is not to be had. */
  record Placeholder(boolean loading, double size) implements Look {}

  /** A symbol of constant size on the screen, drawn only with overlays. */
  record Icon(IconShape shape) implements Look {}
}
