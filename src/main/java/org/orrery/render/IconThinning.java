package org.orrery.render;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.orrery.scene.Instances;

/** Leaves out the icons that would crowd others of their kind, so that each can still be read. */
final class IconThinning {
  /** An icon whose centre is this many pixels from another's would touch it. */
  private final double spacing;

  private final int columns;
  private final int rows;

  /**
   * For each square of that side, the centres of the icons in it. There can be no more than four.
   */
  private final Map<Integer, List<Vector2d>> taken = new HashMap<>();

  private final ViewUniforms view;
  private final Matrix4d toPicture;
  private final FloatBuffer kept;

  IconThinning(ViewUniforms view, double radius) {
    this.view = view;
    spacing = 2 * radius;
    columns = (int) (view.options().width() / spacing) + 3;
    rows = (int) (view.options().height() / spacing) + 3;
    toPicture =
        new Matrix4d()
            .scaling(view.options().width(), view.options().height(), 1)
            .mul(view.toTexture(view));
    kept = FloatBuffer.allocate(4 * columns * rows * Instances.STRIDE);
  }

  /** The instances to draw. Selected ones get their places first. */
  FloatBuffer choose(List<Instances> chunks) {
    chunks.forEach(chunk -> offer(chunk, chunk.selectedFrom(), chunk.selectedTo()));
    chunks.forEach(chunk -> offer(chunk, 0, chunk.count()));
    return kept.flip();
  }

  private void offer(Instances chunk, int from, int to) {
    Vector3d place = new Vector3d();
    Vector4d at = new Vector4d();
    for (int i = from; i < to; i++) {
      toPicture.transform(at.set(chunk.position(i, place).sub(view.camera().eye()), 1));
      if (at.w > 0 && claim(at.x / at.w + spacing, at.y / at.w + spacing)) {
        kept.put(chunk.data().slice(i * Instances.STRIDE, Instances.STRIDE));
      }
    }
  }

  private boolean claim(double x, double y) {
    int column = (int) Math.floor(x / spacing);
    int row = (int) Math.floor(y / spacing);
    if (column < 0 || column >= columns || row < 0 || row >= rows) {
      return false;
    }
    // The icon's own square comes first, as it is the likeliest to refuse it.
    for (int i = 4; i < 13; i++) {
      for (Vector2d other :
          taken.getOrDefault((row + i % 9 / 3 - 1) * columns + column + i % 3 - 1, List.of())) {
        if (other.distanceSquared(x, y) < spacing * spacing) {
          return false;
        }
      }
    }
    taken
        .computeIfAbsent(row * columns + column, square -> new ArrayList<>())
        .add(new Vector2d(x, y));
    return true;
  }
}
