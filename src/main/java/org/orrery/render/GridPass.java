package org.orrery.render;

import static org.lwjgl.opengl.GL33C.GL_LINES;
import static org.lwjgl.opengl.GL33C.glLineWidth;

import java.nio.FloatBuffer;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Draws the ground grid as lines, which cost a software renderer far less than a shaded plane. Each
 * power of ten is a layer that fades out as its cells grow small.
 */
final class GridPass {
  /** Lines on each side of a layer's middle. */
  private static final int HALF = 60;

  /** The camera's distance, in cells, at which a layer is gone. */
  private static final double FINEST = 50;

  /** How far the grid reaches, in camera distances. */
  private static final double REACH = 3;

  private static final int LAYERS = 3;
  private static final int GREY = 0xaab4c4;
  private static final int X_AXIS = 0xc0f0525f;
  private static final int Z_AXIS = 0xc04f8ff7;

  private final Programs programs;
  private final Geometry lines = Geometry.of(GL_LINES, lattice());
  private final Geometry alongX = Geometry.of(GL_LINES, -1, 0, 0, 1, 0, 0);
  private final Geometry alongZ = Geometry.of(GL_LINES, 0, 0, -1, 0, 0, 1);

  GridPass(Programs programs) {
    this.programs = programs;
  }

  void draw(View view) {
    if (!view.options().grid()) {
      return;
    }
    Vector3dc eye = view.camera().eye();
    Vector3d middle = new Vector3d(view.camera().target()).mul(1, 0, 1);
    double distance = Math.max(view.camera().distance(), Math.abs(eye.y()));
    double unit = view.options().gridUnit();
    double cell = unit * Math.pow(10, Math.ceil(Math.log10(distance / (FINEST * unit))));
    double reach = REACH * distance;
    Program program = programs.use(view, "grid", List.of());
    program.set("middle", new Vector3d(middle).sub(eye));
    glLineWidth((float) Math.max(1, Math.floor(view.options().pixelScale())));
    for (int layer = 0; layer < LAYERS; layer++) {
      double strength = Math.min(1, Math.log10(FINEST * cell / distance));
      double fade = Math.max(0, Math.min(1, 3 - Math.log10(FINEST * cell / distance)));
      program.setColour("colour", ((int) (56 * strength * fade) << 24) | GREY);
      program.set("reach", Math.min(reach, (HALF - 1) * cell));
      program.set("origin", new Vector3d(middle).div(cell).round().mul(cell).sub(eye));
      program.set("spacing", cell);
      lines.draw();
      cell *= 10;
    }
    program.set("reach", reach);
    program.set("spacing", reach);
    program.setColour("colour", X_AXIS);
    program.set("origin", new Vector3d(middle.x, 0, 0).sub(eye));
    alongX.draw();
    program.setColour("colour", Z_AXIS);
    program.set("origin", new Vector3d(0, 0, middle.z).sub(eye));
    alongZ.draw();
  }

  private static float[] lattice() {
    FloatBuffer points = FloatBuffer.allocate((2 * HALF + 1) * 12);
    for (int i = -HALF; i <= HALF; i++) {
      points.put(new float[] {i, 0, -HALF, i, 0, HALF, -HALF, 0, i, HALF, 0, i});
    }
    return points.array();
  }
}
