package org.orrery.scene;

import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.mesh.MeshData;

/** What a node shows. A size scales the look alone, not the node's children. */
public sealed interface Look {
  /**
   * A mesh; a texture given here replaces its own.
   *
   * @param frame a place on the mesh's line of frames, or NaN for the mesh at rest
   * @param fromFrame another such place, towards whose pose this one is blended
   * @param fromWeight from 0 for {@code frame} alone to 1 for {@code fromFrame} alone
   */
  record Mesh(
      MeshData mesh,
      @Nullable ImageData texture,
      double size,
      double frame,
      double fromFrame,
      double fromWeight)
      implements Look {
    /** A mesh at one frame. */
    public Mesh(MeshData mesh, @Nullable ImageData texture, double size, double frame) {
      this(mesh, texture, size, frame, Double.NaN, 0);
    }

    /** A mesh at rest. */
    public Mesh(MeshData mesh, @Nullable ImageData texture, double size) {
      this(mesh, texture, size, Double.NaN);
    }
  }

  /**
   * One cell of a sheet, facing the camera and {@code size} units high.
   *
   * @param cell counted from 0 along the rows from the top left, and wrapped into range
   */
  record Sprite(ImageData image, int columns, int rows, double size, int cell) implements Look {
    public Sprite {
      columns = Math.max(1, columns);
      rows = Math.max(1, rows);
      cell = Math.floorMod(cell, (int) Math.min(Integer.MAX_VALUE, (long) columns * rows));
    }

    /** The first cell. */
    public Sprite(ImageData image, int columns, int rows, double size) {
      this(image, columns, rows, size, 0);
    }
  }

  /** A picture that faces the camera, of a size that no node's scale changes. */
  record Card(ImageData image, double width, double height) implements Look {}

  /** A box: grey while an asset loads, and chequered magenta when it is not to be had. */
  record Placeholder(boolean loading, double size) implements Look {}

  /** A symbol of constant size on the screen, drawn only with overlays. */
  record Icon(IconShape shape) implements Look {}
}
