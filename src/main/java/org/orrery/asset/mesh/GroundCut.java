package org.orrery.asset.mesh;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Removes what lies below a height from a part. Triangles that cross the height are cut there. */
final class GroundCut {
  private final List<float[]> vertices = new ArrayList<>();
  private final IntStream.Builder indices = IntStream.builder();
  private final float height;

  private GroundCut(float height) {
    this.height = height;
  }

  /** Cuts a part that has no binding, or whose vertices all follow one joint. */
  static MeshPart of(MeshPart part, float height) {
    GroundCut cut = new GroundCut(height);
    VertexBinding binding = part.binding();
    for (int at = 0; at < part.vertices().limit() / MeshPart.STRIDE; at++) {
      float[] vertex = new float[MeshPart.STRIDE + VertexBinding.STRIDE];
      part.vertices().get(at * MeshPart.STRIDE, vertex, 0, MeshPart.STRIDE);
      if (binding != null) {
        binding
            .vertices()
            .get(at * VertexBinding.STRIDE, vertex, MeshPart.STRIDE, VertexBinding.STRIDE);
      }
      cut.vertices.add(vertex);
    }
    for (int triangle = 0; triangle < part.triangles(); triangle++) {
      cut.add(part, triangle);
    }
    return new MeshPart(
        cut.columns(0, MeshPart.STRIDE),
        cut.indices.build().toArray(),
        part.material(),
        part.materialName(),
        binding == null
            ? null
            : new VertexBinding(
                cut.columns(MeshPart.STRIDE, VertexBinding.STRIDE), -1, new float[0]));
  }

  private void add(MeshPart part, int triangle) {
    List<Integer> kept = new ArrayList<>();
    for (int corner = 0; corner < 3; corner++) {
      float[] from = vertices.get(part.vertex(triangle, corner));
      float[] to = vertices.get(part.vertex(triangle, (corner + 1) % 3));
      if (from[1] >= height) {
        kept.add(part.vertex(triangle, corner));
      }
      if ((from[1] >= height) != (to[1] >= height)) {
        float share = (height - from[1]) / (to[1] - from[1]);
        float[] between = from.clone();
        for (int i = 0; i < between.length; i++) {
          between[i] += from[i] == to[i] ? 0 : share * (to[i] - from[i]);
        }
        between[1] = height;
        kept.add(vertices.size());
        vertices.add(between);
      }
    }
    for (int i = 2; i < kept.size(); i++) {
      indices.add(kept.get(0)).add(kept.get(i - 1)).add(kept.get(i));
    }
  }

  /**
   * Some floats of every vertex. A removed vertex takes those of a kept one, so that it cannot
   * enlarge a bounding box.
   */
  private float[] columns(int first, int count) {
    float[] kept =
        vertices.stream().filter(vertex -> vertex[1] >= height).findFirst().orElse(vertices.get(0));
    FloatBuffer out = FloatBuffer.allocate(vertices.size() * count);
    vertices.forEach(vertex -> out.put(vertex[1] >= height ? vertex : kept, first, count));
    return out.array();
  }
}
