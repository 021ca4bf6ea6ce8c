package org.orrery.asset.image;

/** The pixel rectangle of one cell in a sprite sheet. */
public record SpriteCell(int left, int top, int width, int height) {
  /**
   * A cell of an even grid. The cell's edges fall on whole pixels, and it holds at least one pixel.
   *
   * @param index counted from 0 along the rows from the top left
   */
  public static SpriteCell of(ImageData sheet, int columns, int rows, int index) {
    int left = edge(sheet.width(), columns, index % columns);
    int top = edge(sheet.height(), rows, index / columns);
    int right = edge(sheet.width(), columns, index % columns + 1);
    int bottom = edge(sheet.height(), rows, index / columns + 1);
    return new SpriteCell(left, top, Math.max(1, right - left), Math.max(1, bottom - top));
  }

  /** Copies this cell out of the sheet. */
  public ImageData cutFrom(ImageData sheet) {
    boolean whole = width == sheet.width() && height == sheet.height();
    return whole ? sheet : sheet.cropped(left, top, width, height);
  }

  private static int edge(int pixels, int cells, int index) {
    return (int) ((long) pixels * index / cells);
  }
}
