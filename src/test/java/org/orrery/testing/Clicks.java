package org.orrery.testing;

import org.orrery.scene.Camera;
import org.orrery.scene.Hit;
import org.orrery.scene.Scene;
import org.orrery.scene.SceneNode;

/** Clicks into a scene as the viewport does. */
public final class Clicks {
  private Clicks() {}

  /** The node that a click selects in a square picture, or null. */
  public static SceneNode pick(Scene scene, Camera camera, int side, double x, double y) {
    Hit hit = scene.hit(camera, side, side, x, y, node -> true, false);
    return hit == null ? null : hit.node();
  }
}
