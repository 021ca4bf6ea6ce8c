package org.orrery.scene;

import org.joml.Vector2d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The camera and the size of a picture, in the window's units. */
public record ViewProjection(Camera camera, double width, double height) {
  public @Nullable Vector2d project(Vector3dc point) {
    return camera.project(point, width, height);
  }

  public Ray rayAt(double x, double y) {
    return camera.rayAt(width, height, x, y);
  }

  /** The world units that a pixel covers at a point. */
  public double pixelSize(Vector3dc point) {
    return camera.pixelSize(point, height);
  }

  /**
   * The distance in pixels between a point and a pixel. It is infinite for a point behind the
   * camera.
   */
  public double pixelsBetween(Vector3dc point, double x, double y) {
    Vector2d pixel = project(point);
    return pixel == null ? Double.POSITIVE_INFINITY : pixel.distance(x, y);
  }
}
