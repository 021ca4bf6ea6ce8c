package org.orrery.render;

import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glScissor;

import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.mesh.Bounds;
import org.orrery.scene.DrawStyle;
import org.orrery.scene.Frame;
import org.orrery.scene.FrameOptions;
import org.orrery.scene.Instances;

/**
 * Outlines the selection. Selected meshes are drawn first, and the depth buffer at that moment
 * serves as their silhouette, so no mesh is drawn twice. The final depth shows where the selection
 * is hidden.
 */
final class OutlinePass {
  static final int COLOUR = 0xffff9a24;

  /** The outline's width, in pixels at a scale of 1. */
  private static final double WIDTH = 2;

  /** The outline's opacity where the selection is hidden. */
  private static final double HIDDEN_OPACITY = 0.35;

  private final ShaderVariants programs;
  private final Geometry screen = Geometry.square();
  private final DepthCopy selection = new DepthCopy();
  private final DepthCopy scene = new DepthCopy();

  OutlinePass(ShaderVariants programs) {
    this.programs = programs;
  }

  /** The screen area of the selected meshes and sprites, or null if there is nothing to outline. */
  static @Nullable Area area(ViewUniforms view) {
    FrameOptions options = view.options();
    Vector2d min = new Vector2d(Double.POSITIVE_INFINITY);
    Vector2d max = new Vector2d(Double.NEGATIVE_INFINITY);
    for (Frame.Batch batch : view.frame().batches()) {
      for (Instances chunk : batch.chunks()) {
        Bounds box = chunk.selectedBounds();
        if (box != null && options.overlays() && !batch.style().isOverlay()) {
          view.cover(
              batch.style() instanceof DrawStyle.Billboard ? boundsForAnyRotation(box) : box,
              min,
              max);
        }
      }
    }
    double margin = radius(options) + 2;
    min.sub(margin, margin).max(new Vector2d());
    max.add(margin, margin).min(new Vector2d(options.width(), options.height()));
    return min.x < max.x && min.y < max.y
        ? new Area((int) min.x, (int) min.y, (int) max.x, (int) max.y)
        : null;
  }

  /** Copies the bound target's depth as the silhouette, and adds whatever {@code more} draws. */
  void takeSelection(ViewUniforms view, Area area, Runnable more) {
    take(selection, view, area);
    more.run();
    glDisable(GL_SCISSOR_TEST);
  }

  void takeScene(ViewUniforms view, Area area) {
    take(scene, view, area);
    glDisable(GL_SCISSOR_TEST);
  }

  void draw(ViewUniforms view, Area area) {
    int radius = radius(view.options());
    ShaderProgram program =
        programs.use(view, "outline", radius > WIDTH ? List.of("WIDE") : List.of());
    selection.bind(TextureUnit.SELECTION_DEPTH);
    scene.bind(TextureUnit.SCENE_DEPTH);

    program.setColour("colour", COLOUR);
    program.set("faint", HIDDEN_OPACITY);
    program.set("radius", radius);
    glDisable(GL_DEPTH_TEST);
    limit(area, 0);
    screen.draw();
    glDisable(GL_SCISSOR_TEST);
  }

  /** Copies the depth of the area, plus the margin that the pixels at its edge sample. */
  private static void take(DepthCopy copy, ViewUniforms view, Area area) {
    limit(area, radius(view.options()));
    copy.take(view.options().width(), view.options().height());
  }

  private static void limit(Area area, int margin) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(
        area.left() - margin,
        area.top() - margin,
        area.right() - area.left() + 2 * margin,
        area.bottom() - area.top() + 2 * margin);
  }

  private static Bounds boundsForAnyRotation(Bounds box) {
    Vector3d radius = new Vector3d(box.size().length() / 2);
    return new Bounds(box.center().sub(radius), box.center().add(radius));
  }

  private static int radius(FrameOptions options) {
    return (int) Math.max(1, Math.round(WIDTH * options.pixelScale()));
  }
}
