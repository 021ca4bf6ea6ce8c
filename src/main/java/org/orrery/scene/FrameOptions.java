package org.orrery.scene;

/**
 * How a frame is drawn.
 *
 * @param width in pixels, as is the height
 * @param overlays whether icons and selection marks are drawn
 * @param gridUnit a grid cell is this times a power of ten
 * @param pixelScale the display's scale, by which icons and lines grow
 * @param backgroundRgb the colour where there is no sky
 * @param exposure multiplies the light before the tone curve of {@link Shading#PBR}
 */
public record FrameOptions(
    int width,
    int height,
    Shading shading,
    boolean grid,
    boolean overlays,
    double gridUnit,
    double pixelScale,
    int backgroundRgb,
    double exposure) {
  /** With an exposure of 1. */
  public FrameOptions(
      int width,
      int height,
      Shading shading,
      boolean grid,
      boolean overlays,
      double gridUnit,
      double pixelScale,
      int backgroundRgb) {
    this(width, height, shading, grid, overlays, gridUnit, pixelScale, backgroundRgb, 1);
  }

  /** A viewport of size zero still gets a picture of one pixel. */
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
