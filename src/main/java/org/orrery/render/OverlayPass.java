package org.orrery.render;

import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_GEQUAL;
import static org.lwjgl.opengl.GL33C.GL_LESS;
import static org.lwjgl.opengl.GL33C.GL_LINES;
import static org.lwjgl.opengl.GL33C.glDepthFunc;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glLineWidth;

import java.nio.FloatBuffer;
import java.util.List;
import org.orrery.scene.Frame;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.IconShape;
import org.orrery.scene.Instances;
import org.orrery.scene.Style;

/** Draws icons and selection marks. */
final class OverlayPass {
  private static final int SELECTED = 0xffff9a24;
  private static final int SELECTED_BEHIND = 0x60ff9a24;
  private static final double RING_RADIUS = IconShape.RADIUS + 4;

  /** How much of each edge of a box its corner marks cover. */
  private static final float ARM = 0.22f;

  private final Programs programs;
  private final Uploads uploads;
  private final Geometry square = Geometry.square();
  private final Geometry corners = Geometry.of(GL_LINES, corners());

  OverlayPass(Programs programs, Uploads uploads) {
    this.programs = programs;
    this.uploads = uploads;
  }

  void draw(View view) {
    List<Frame.Batch> batches =
        view.frame().batches().stream().filter(batch -> !batch.chunks().isEmpty()).toList();
    for (Frame.Batch batch : batches) {
      if (batch.style() instanceof Style.Symbol symbol) {
        drawIcons(view, batch, symbol.shape().name(), IconShape.RADIUS, colour(symbol.shape()));
      }
    }
    for (Frame.Batch batch : batches) {
      if (batch.style() == Style.Mark.BOX) {
        drawBoxes(view, batch);
      } else if (batch.style() == Style.Mark.RING) {
        glDisable(GL_DEPTH_TEST);
        drawIcons(view, batch, "RING", RING_RADIUS, SELECTED);
        glEnable(GL_DEPTH_TEST);
      }
    }
  }

  private void drawIcons(View view, Frame.Batch batch, String shape, double radius, int colour) {
    FrameOptions options = view.options();
    double pixels = radius * options.pixelScale();
    Program program = programs.use(view, "icon", List.of(shape));
    program.set("halfSize", 2 * pixels / options.width(), 2 * pixels / options.height());
    program.set("pixel", 1 / pixels);
    program.setColour("colour", colour);
    drawAll(square, batch);
  }

  /** Marks that something hides still show, but faintly. */
  private void drawBoxes(View view, Frame.Batch batch) {
    Program program = programs.use(view, "mark", List.of());
    glLineWidth((float) (2 * view.options().pixelScale()));
    program.setColour("colour", SELECTED);
    drawAll(corners, batch);
    glDepthFunc(GL_LESS);
    program.setColour("colour", SELECTED_BEHIND);
    drawAll(corners, batch);
    glDepthFunc(GL_GEQUAL);
  }

  private void drawAll(Geometry geometry, Frame.Batch batch) {
    for (Instances chunk : batch.chunks()) {
      geometry.draw(uploads.buffer(chunk), 0, chunk.count());
    }
  }

  private static int colour(IconShape shape) {
    return switch (shape) {
      case ENTITY -> 0xffb9c6d8;
      case SYSTEM -> 0xff7cc4ff;
      case LIGHT -> 0xffffdf6b;
    };
  }

  private static float[] corners() {
    FloatBuffer points = FloatBuffer.allocate(8 * 3 * 6);
    for (int corner = 0; corner < 8; corner++) {
      float[] at = {(corner & 1) - 0.5f, ((corner >> 1) & 1) - 0.5f, (corner >> 2) - 0.5f};
      for (int axis = 0; axis < 3; axis++) {
        float[] end = at.clone();
        end[axis] *= 1 - 2 * ARM;
        points.put(at).put(end);
      }
    }
    return points.array();
  }
}
