package org.orrery.render;

import static org.lwjgl.opengl.GL33C.GL_LINES;
import static org.lwjgl.opengl.GL33C.glDepthRange;
import static org.lwjgl.opengl.GL33C.glLineWidth;

import java.nio.FloatBuffer;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.scene.Camera;

/**
 * Draws the ground grid as lines, which cost a software renderer far less than a shaded plane. Each
 * power of ten is a layer that fades out as its cells grow small. An orthographic side or front
 * view would see the ground edge on, and gets an upright grid behind everything instead.
 */
final class GridPass {
  /** Lines on each side of a layer's middle. */
  private static final int HALF = 60;

  /** The camera distance, in cells, at which a layer has faded out. */
  private static final double FINEST = 50;

  /** How far the grid reaches, in camera distances. */
  private static final double REACH = 3;

  /** The cosine beyond which a view counts as along an axis. */
  private static final double ALIGNED = 0.9999;

  private static final int LAYERS = 3;
  private static final int GREY = 0xaab4c4;
  private static final int SLATE = 0x1c2433;
  private static final int[] AXES = {0xc0f0525f, 0xc06cc24a, 0xc04f8ff7};

  private final ShaderVariants programs;
  private final Geometry lines = Geometry.of(GL_LINES, lattice());
  private final Geometry alongX = Geometry.of(GL_LINES, -1, 0, 0, 1, 0, 0);
  private final Geometry alongZ = Geometry.of(GL_LINES, 0, 0, -1, 0, 0, 1);

  GridPass(ShaderVariants programs) {
    this.programs = programs;
  }

  void draw(ViewUniforms view) {
    if (!view.options().grid()) {
      return;
    }
    Camera camera = view.camera();
    Vector3d forward = camera.forward();
    if (!camera.orthographic()) {
      Vector3d middle = new Vector3d(camera.target()).mul(1, 0, 1);
      double distance = Math.max(camera.distance(), Math.abs(camera.eye().y()));
      drawPlane(view, List.of(), 0, 2, middle, distance);
    } else if (Math.max(Math.abs(forward.x), Math.abs(forward.z)) > ALIGNED) {
      int across = Math.abs(forward.x) > ALIGNED ? 2 : 0;
      glDepthRange(0, 0);
      drawPlane(view, List.of("BACKDROP"), across, 1, camera.target(), camera.distance());
      glDepthRange(0, 1);
    } else if (Math.abs(forward.y) > 1e-3) {
      Vector3d middle =
          new Vector3d(camera.target()).fma(-camera.target().y() / forward.y, forward);
      drawPlane(view, List.of("PARALLEL"), 0, 2, middle, camera.distance());
    }
  }

  /** Draws the grid in the plane of two axes, numbered from 0, around a point in that plane. */
  private void drawPlane(
      ViewUniforms view,
      List<String> defines,
      int first,
      int second,
      Vector3dc middle,
      double distance) {
    Vector3dc eye = view.camera().eye();
    double unit = view.options().gridUnit();
    double cell = unit * Math.pow(10, Math.ceil(Math.log10(distance / (FINEST * unit))));
    double reach = REACH * distance;
    ShaderProgram program = programs.use(view, "grid", defines);
    program.set("planeX", new Vector3d().setComponent(first, 1));
    program.set("planeZ", new Vector3d().setComponent(second, 1));
    program.set("middle", new Vector3d(middle).sub(eye));
    glLineWidth((float) Math.max(1, Math.floor(view.options().pixelScale())));
    for (int layer = 0; layer < LAYERS; layer++) {
      double strength = Math.min(1, Math.log10(FINEST * cell / distance));
      double fade = Math.max(0, Math.min(1, 3 - Math.log10(FINEST * cell / distance)));
      program.setColour("colour", ((int) (56 * strength * fade) << 24) | lineColour(view));
      program.set("reach", Math.min(reach, (HALF - 1) * cell));
      Vector3d crossing =
          new Vector3d(middle)
              .setComponent(first, cell * Math.rint(middle.get(first) / cell))
              .setComponent(second, cell * Math.rint(middle.get(second) / cell));
      program.set("origin", crossing.sub(eye));
      program.set("spacing", cell);
      lines.draw();
      cell *= 10;
    }
    program.set("reach", reach);
    program.set("spacing", reach);
    program.setColour("colour", AXES[first]);
    program.set("origin", new Vector3d(middle).setComponent(second, 0).sub(eye));
    alongX.draw();
    program.setColour("colour", AXES[second]);
    program.set("origin", new Vector3d(middle).setComponent(first, 0).sub(eye));
    alongZ.draw();
  }

  private static float[] lattice() {
    FloatBuffer points = FloatBuffer.allocate((2 * HALF + 1) * 12);
    for (int i = -HALF; i <= HALF; i++) {
      points.put(new float[] {i, 0, -HALF, i, 0, HALF, -HALF, 0, i, HALF, 0, i});
    }
    return points.array();
  }

  /** The line colour: dark on a light background, and light on a dark background or a sky. */
  private static int lineColour(ViewUniforms view) {
    boolean light = ShaderProgram.channel(view.options().backgroundRgb(), 8) > 0.5;
    return light && view.frame().sky() == null ? SLATE : GREY;
  }
}
