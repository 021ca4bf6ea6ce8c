package org.orrery.decode.obj;

import java.nio.IntBuffer;
import java.util.HashSet;
import java.util.Set;
import org.joml.Vector3f;

/** Cuts a polygon, which may be concave, into triangles. */
final class EarClipping {
  private final Vector3f[] points;
  private final Vector3f normal = new Vector3f();
  private final int[] next;
  private final int[] previous;

  /** Only a corner that is not convex can lie inside an ear. */
  private final Set<Integer> reflex = new HashSet<>();

  private EarClipping(Vector3f[] points) {
    this.points = points;
    int count = points.length;
    next = new int[count];
    previous = new int[count];
    for (int i = 0; i < count; i++) {
      next[i] = (i + 1) % count;
      previous[next[i]] = i;
      normal.add(cross(0, i, next[i]));
    }
    for (int i = 0; i < count; i++) {
      classify(i);
    }
  }

  /**
   * Three indices into the points for each triangle, in the polygon's winding. A convex polygon
   * becomes a fan around its first point.
   */
  static int[] triangulate(Vector3f[] points) {
    return points.length == 3 ? new int[] {0, 1, 2} : new EarClipping(points).clip();
  }

  private int[] clip() {
    IntBuffer triangles = IntBuffer.allocate(3 * (points.length - 2));
    int corner = 1;
    int tried = 0;
    for (int left = points.length; left > 2; corner = next[corner]) {
      if (tried > left) {
        // A polygon that crosses itself may have no ear, and the rest of it becomes a fan.
        reflex.clear();
      }
      if (!reflex.isEmpty() && !isEar(corner)) {
        tried++;
        continue;
      }
      int before = previous[corner];
      int after = next[corner];
      triangles.put(before).put(corner).put(after);
      next[before] = after;
      previous[after] = before;
      if (reflex.remove(before)) {
        classify(before);
      }
      if (reflex.remove(after)) {
        classify(after);
      }
      left--;
      tried = 0;
    }
    return triangles.array();
  }

  private void classify(int corner) {
    if (turn(previous[corner], corner, next[corner]) <= 0) {
      reflex.add(corner);
    }
  }

  private boolean isEar(int b) {
    int a = previous[b];
    int c = next[b];
    return !reflex.contains(b)
        && reflex.stream()
            .filter(
                p ->
                    !points[p].equals(points[a])
                        && !points[p].equals(points[b])
                        && !points[p].equals(points[c]))
            .noneMatch(p -> turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0);
  }

  private float turn(int a, int b, int c) {
    return cross(a, b, c).dot(normal);
  }

  private Vector3f cross(int a, int b, int c) {
    return points[b].sub(points[a], new Vector3f()).cross(points[c].sub(points[a], new Vector3f()));
  }
}
