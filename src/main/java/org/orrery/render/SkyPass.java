package org.orrery.render;

import static org.lwjgl.opengl.GL33C.glDepthRange;

import java.util.List;
import org.joml.Vector3d;
import org.orrery.asset.image.SkyData;
import org.orrery.scene.Camera;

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
    ShaderProgram program = programs.use(view, "sky", List.of());
    program.set("slopes", camera.slope() * view.options().aspect(), -camera.slope());
    program.set("hand", camera.rightHanded() ? -1 : 1);
    for (int axis = 0; axis < 3; axis++) {
      program.set("turn[" + axis + "]", view.frame().skyRotation().getColumn(axis, new Vector3d()));
    }
    glDepthRange(0, 0);
    screen.draw();
    glDepthRange(0, 1);
  }
}
