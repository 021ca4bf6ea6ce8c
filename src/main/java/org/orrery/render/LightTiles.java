package org.orrery.render;

import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_BUFFER_SIZE;
import static org.lwjgl.opengl.GL33C.glGetInteger;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.Function;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;
import org.orrery.scene.PlacedLight;

/**
 * Divides the picture into tiles, and lists the lights that may reach each, so that a pixel sums
 * only those. The buffer has a row for each tile with the range of its list, then four rows for
 * each light, then the lists, with four lights' first rows in a row.
 */
final class LightTiles {
  /** The number of tiles across and down. */
  static final int TILES = 32;

  private final int maxRows = glGetInteger(GL_MAX_TEXTURE_BUFFER_SIZE);
  private @Nullable BufferTexture table;

  void upload(
      ViewUniforms view, List<PlacedLight> lights, Function<PlacedLight, Matrix4d> columns) {
    int firstLight = TILES * TILES;
    int firstList = 4 * (firstLight + 4 * lights.size());
    List<Area> areas = lights.stream().map(light -> tiles(view, light)).toList();
    int listed =
        areas.stream()
            .mapToInt(area -> (area.right() - area.left()) * (area.bottom() - area.top()))
            .sum();
    float[] rows = new float[4 * Math.min(maxRows, (firstList + listed + 3) / 4)];
    for (int i = 0; i < lights.size(); i++) {
      columns.apply(lights.get(i)).get(rows, 4 * (firstLight + 4 * i));
    }
    int next = firstList;
    for (int tile = 0; tile < TILES * TILES; tile++) {
      rows[4 * tile] = next;
      for (int i = 0; i < areas.size() && next < rows.length; i++) {
        if (areas.get(i).contains(tile % TILES, tile / TILES)) {
          rows[next++] = firstLight + 4 * i;
        }
      }
      rows[4 * tile + 1] = next;
    }
    if (table != null) {
      table.delete();
    }
    table = new BufferTexture(FloatBuffer.wrap(rows), TextureUnit.LIGHT_TILES);
  }

  private static Area tiles(ViewUniforms view, PlacedLight light) {
    Vector2d min = new Vector2d(Double.POSITIVE_INFINITY);
    Vector2d max = new Vector2d(Double.NEGATIVE_INFINITY);
    view.cover(light.bounds(), min, max);
    for (Vector2d corner : List.of(min, max)) {
      corner
          .mul(TILES)
          .div(view.options().width(), view.options().height())
          .max(new Vector2d())
          .min(new Vector2d(TILES));
    }
    return new Area((int) min.x, (int) min.y, (int) Math.ceil(max.x), (int) Math.ceil(max.y));
  }
}
