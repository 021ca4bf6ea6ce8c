package org.orrery.render;

import static org.lwjgl.opengl.GL33C.glDepthRange;

import java.util.List;
import org.orrery.asset.image.SkyData;
import org.orrery.scene.Camera;
import org.orrery.scene.Shading;

/** Draws the sky on the pixels that nothing else covers. */
final class SkyPass {
  private final ShaderVariants programs;
  private final GpuResources resources;
  private final Geometry screen = Geometry.square();

  SkyPass(ShaderVariants programs, GpuResources resources) {
    this.programs = programs;
    this.resources = resources;
  }

  void draw(ViewUniforms view) {
    SkyData sky = view.frame().sky();
    if (sky == null) {
      return;
    }
    Camera camera = view.camera();
    resources.bind(sky);
    List<String> physical =
        sky.hasHighRange() ? List.of("PHYSICAL", "HIGH_RANGE") : List.of("PHYSICAL");
    ShaderProgram program =
        programs.use(view, "sky", view.options().shading() == Shading.PBR ? physical : List.of());
    program.set("slopes", camera.slope() * view.options().aspect(), -camera.slope());
    program.set("toSky", view.toSky());
    glDepthRange(0, 0);
    screen.draw();
    glDepthRange(0, 1);
  }
}
