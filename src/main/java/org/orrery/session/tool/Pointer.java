package org.orrery.session.tool;

import org.joml.Vector3dc;
import org.orrery.scene.ViewProjection;

/**
 * The pointer in the viewport, in pixels from the top left.
 *
 * @param invertSnap whether the key that reverses snapping to the grid is held
 * @param shift whether Shift is held
 */
public record Pointer(
    ViewProjection projection, double x, double y, boolean invertSnap, boolean shift) {
  public Pointer at(double newX, double newY) {
    return new Pointer(projection, newX, newY, invertSnap, shift);
  }

  /** The distance in pixels to a point in the world. */
  public double pixelsTo(Vector3dc point) {
    return projection.pixelsBetween(point, x, y);
  }
}
