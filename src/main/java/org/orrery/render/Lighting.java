package org.orrery.render;

import java.util.List;
import org.joml.Vector3d;
import org.orrery.scene.Camera;
import org.orrery.scene.Light;
import org.orrery.scene.PlacedLight;

/** Gives surface.frag its lights. */
final class Lighting {
  private Lighting() {}

  /** How many lights the shader must sum. */
  static int count(View view) {
    return Math.max(1, view.frame().lights().size());
  }

  static void apply(View view, Program program) {
    Camera camera = view.camera();
    List<PlacedLight> lights = view.frame().lights();
    if (lights.isEmpty()) {
      // From over the viewer's left shoulder, so that every side that is looked at is lit.
      Vector3d key = camera.forward().mul(-0.62).fma(0.62, camera.up()).fma(-0.48, camera.right());
      program.set("lightPlace[0]", key.normalize(), 0);
      program.set("lightColour[0]", new Vector3d(0.92, 0.88, 0.8), 0);
      program.set("ambient", new Vector3d(0.17, 0.185, 0.22));
      return;
    }
    program.set("ambient", new Vector3d(0.085, 0.095, 0.125));
    for (int i = 0; i < lights.size(); i++) {
      PlacedLight placed = lights.get(i);
      Light light = placed.light();
      boolean point = light.kind() == Light.Kind.POINT;
      Vector3d place =
          point
              ? new Vector3d(placed.position()).sub(camera.eye())
              : new Vector3d(placed.direction()).negate();
      Vector3d colour = new Vector3d(light.red(), light.green(), light.blue());
      colour.mul(colour).mul(Math.max(0, light.intensity()));
      double fade = point && light.range() > 0 ? 1 / Math.pow(light.range(), 2) : 0;
      program.set("lightPlace[" + i + "]", place, point ? 1 : 0);
      program.set("lightColour[" + i + "]", colour, fade);
    }
  }
}
