package org.orrery.render;

import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;

import java.nio.FloatBuffer;
import java.util.List;
import org.orrery.scene.DrawStyle;
import org.orrery.scene.Frame;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.IconShape;
import org.orrery.scene.Instances;

/** Draws icons, and rings around the selected icons. */
final class OverlayPass {
  private static final double RING_RADIUS = IconShape.RADIUS + 4;

  private final ShaderVariants programs;

  private final Geometry square = Geometry.square();

  OverlayPass(ShaderVariants programs) {
    this.programs = programs;
  }

  void draw(ViewUniforms view) {
    List<Frame.Batch> batches =
        view.frame().batches().stream().filter(batch -> !batch.chunks().isEmpty()).toList();
    for (Frame.Batch batch : batches) {
      if (batch.style() instanceof DrawStyle.Symbol symbol) {
        drawIcons(view, batch, symbol.shape().name(), IconShape.RADIUS, colour(symbol.shape()));
      }
    }
    for (Frame.Batch batch : batches) {
      if (batch.style() == DrawStyle.Mark.RING) {
        glDisable(GL_DEPTH_TEST);
        drawIcons(view, batch, "RING", RING_RADIUS, OutlinePass.COLOUR);
        glEnable(GL_DEPTH_TEST);
      }
    }
  }

  private void drawIcons(
      ViewUniforms view, Frame.Batch batch, String shape, double radius, int colour) {
    FrameOptions options = view.options();
    double pixels = radius * options.pixelScale();
    ShaderProgram program = programs.use(view, "icon", List.of(shape));
    program.set("halfSize", 2 * pixels / options.width(), 2 * pixels / options.height());
    program.set("pixel", 1 / pixels);
    program.setColour("colour", colour);
    FloatBuffer chosen = new IconThinning(view, pixels).choose(batch.chunks());
    int count = chosen.remaining() / Instances.STRIDE;
    int buffer = Geometry.buffer(chosen);
    square.draw(buffer, 0, count);
    glDeleteBuffers(buffer);
  }

  private static int colour(IconShape shape) {
    return switch (shape) {
      case ENTITY -> 0xffb9c6d8;
      case SYSTEM -> 0xff7cc4ff;
      case LIGHT -> 0xffffdf6b;
      case CAMERA -> 0xff9fe0b0;
    };
  }
}
