package org.orrery.decode.obj;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.orrery.decode.mesh.ImportedGeometry;

/**
 * Gives each corner that has no normal the mean of those of the triangles around its point, except
 * across creases.
 */
final class SmoothNormals {
  /**
   * A point that more triangles share is an apex, whose corners stay flat. That keeps the time
   * linear.
   */
  private static final int MOST_SMOOTHED = 256;

  private static final float CREASE_COSINE =
      (float) Math.cos(Math.toRadians(ImportedGeometry.CREASE_DEGREES)) - 1e-5f;

  private SmoothNormals() {}

  /**
   * Takes three floats for each corner of each triangle, and replaces the normals that are zero.
   */
  static void fill(float[] normals, IntFunction<Vector3fc> pointOfCorner) {
    int[] corners =
        IntStream.range(0, normals.length / 3)
            .filter(
                at -> normals[3 * at] == 0 && normals[3 * at + 1] == 0 && normals[3 * at + 2] == 0)
            .toArray();
    IntFunction<Vector3fc> point = i -> pointOfCorner.apply(corners[i]);
    int[] first =
        FirstEqual.of(
            corners.length,
            i -> hash(point.apply(i)),
            (a, b) -> point.apply(a).equals(point.apply(b)));
    // Each point's corners form a list, which starts at the first of them and ends with 0.
    int[] next = new int[corners.length];
    for (int i = 0; i < corners.length; i++) {
      if (first[i] != i) {
        next[i] = next[first[i]];
        next[first[i]] = i;
      }
    }
    int[] around = new int[MOST_SMOOTHED];
    Vector3f[] flat = new Vector3f[MOST_SMOOTHED];
    for (int start = 0; start < corners.length; start++) {
      if (first[start] != start) {
        continue;
      }
      int count = 0;
      int at = start;
      do {
        around[count] = corners[at];
        flat[count++] = flat(corners[at] / 3, pointOfCorner);
        at = next[at];
      } while (at != 0 && count < MOST_SMOOTHED);
      for (int i = 0; at == 0 && i < count; i++) {
        for (int other = 0; other < count; other++) {
          if (flat[i].dot(flat[other]) >= CREASE_COSINE) {
            normals[3 * around[i]] += flat[other].x;
            normals[3 * around[i] + 1] += flat[other].y;
            normals[3 * around[i] + 2] += flat[other].z;
          }
        }
      }
    }
  }

  /** Whole coordinates differ only in their highest bits, which JOML's hash would lose. */
  private static int hash(Vector3fc point) {
    return Float.floatToIntBits(point.x())
        ^ Integer.rotateLeft(Float.floatToIntBits(point.y()), 11)
        ^ Integer.rotateLeft(Float.floatToIntBits(point.z()), 22);
  }

  private static Vector3f flat(int triangle, IntFunction<Vector3fc> point) {
    Vector3fc a = point.apply(3 * triangle);
    return point
        .apply(3 * triangle + 1)
        .sub(a, new Vector3f())
        .cross(point.apply(3 * triangle + 2).sub(a, new Vector3f()))
        .normalize();
  }
}
