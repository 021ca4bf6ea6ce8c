package org.orrery.render;

import java.util.List;
import org.joml.Vector3d;
import org.orrery.asset.mesh.Material;
import org.orrery.scene.Camera;
import org.orrery.scene.Light;
import org.orrery.scene.PlacedLight;

/** Sets the light uniforms of surface.frag. */
final class Lighting {
  /** The strength of the viewer's light when the scene has lights of its own. */
  private static final double DIMMED = 0.3;

  private Lighting() {}

  /** How many lights the shader must sum. */
  static int count(ViewUniforms view, Material material) {
    return Math.max(1, reaching(view, material).size());
  }

  /** The scene's lights that affect a surface. Empty if only the viewer's light does. */
  private static List<PlacedLight> reaching(ViewUniforms view, Material material) {
    List<PlacedLight> lights = view.frame().lights();
    return material.takesLights() && !lights.stream().allMatch(Lighting::isViewers)
        ? lights
        : List.of();
  }

  private static boolean isViewers(PlacedLight placed) {
    return placed.light().kind() == Light.Kind.VIEWER;
  }

  static void apply(ViewUniforms view, Material material, ShaderProgram program) {
    Camera camera = view.camera();
    List<PlacedLight> lights = reaching(view, material);
    program.set("ambient", new Vector3d(0.085, 0.095, 0.125));
    if (lights.isEmpty()) {
      applyViewers(camera, program, 0, 1);
    }
    for (int i = 0; i < lights.size(); i++) {
      PlacedLight placed = lights.get(i);
      if (isViewers(placed)) {
        applyViewers(camera, program, i, DIMMED);
        continue;
      }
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

  /**
   * Sets the viewer's light, which shines from above left of the camera so that every visible side
   * is lit.
   */
  private static void applyViewers(
      Camera camera, ShaderProgram program, int index, double strength) {
    Vector3d key = camera.forward().mul(-0.62).fma(0.62, camera.up()).fma(-0.48, camera.right());
    program.set("lightPlace[" + index + "]", key.normalize(), 0);
    program.set("lightColour[" + index + "]", new Vector3d(0.92, 0.88, 0.8).mul(strength), 0);
    program.set("ambient", new Vector3d(0.17, 0.185, 0.22));
  }
}
