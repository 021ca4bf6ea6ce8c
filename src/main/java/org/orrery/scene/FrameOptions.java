package org.orrery.scene;

/**
 * How a frame is drawn.
 *
 * @param width in the picture's pixels, as is the height
 * @param overlays whether icons and selection marks show
 * @param gridUnit a grid cell is this times a power of ten
 * @param pixelScale the display's scale, by which icons and lines grow
 * @param backgroundRgb what shows where there is no sky
 */
public record FrameOptions(
    int width,
    int height,
    Shading shading,
    boolean grid,
    boolean overlays,
    double gridUnit,
    double pixelScale,
    int backgroundRgb) {

  /** A viewport that is squeezed to nothing still gets a picture, of one pixel. */
  public FrameOptions {
    width = Math.max(1, width);
    height = Math.max(1, height);
    gridUnit = gridUnit > 0 && Double.isFinite(gridUnit) ? gridUnit : 1;
    pixelScale = pixelScale > 0 ? pixelScale : 1;
  }

  public double aspect() {
    return (double) width / height;
  }
}
