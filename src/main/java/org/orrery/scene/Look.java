package org.orrery.scene;

import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.mesh.MeshData;

/** A node's appearance. A size scales only the appearance, not the node's children. */
public sealed interface Look {
  /**
   * A mesh. A texture given here replaces the mesh's own textures.
   *
   * @param frame a frame on the mesh's timeline, or NaN for the rest pose
   * @param fromFrame a second frame, whose pose is blended in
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

  /** An image that faces the camera, and whose size ignores the nodes' scales. */
  record Card(ImageData image, double width, double height) implements Look {}

  /**
   * A box: grey while an asset loads, and chequered magenta if the asset is missing or unreadable.
   */
  record Placeholder(boolean loading, double size) implements Look {}

  /** A symbol of constant size on the screen, drawn only with overlays. */
  record Icon(IconShape shape) implements Look {}
}
