package org.orrery.ui.viewport;

import org.joml.Vector2d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.scene.Camera;
import org.orrery.scene.Ray;

/** The camera and the size of a picture, in the window's units. */
record ViewProjection(Camera camera, double width, double height) {
  @Nullable Vector2d project(Vector3dc point) {
    return camera.project(point, width, height);
  }

  Ray rayAt(double x, double y) {
    return camera.rayAt(width, height, x, y);
  }
}
