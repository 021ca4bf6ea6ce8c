package org.orrery.collision;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * How two shapes lie to each other.
 *
 * @param gap the distance between them along the normal, which is negative if they overlap
 * @param normal the direction, of length 1, that leads the first shape away from the second
 */
public record Separation(double gap, Vector3dc normal) {
  /** Shapes that overlap by less than this only rest against each other. */
  public static final double TOLERANCE = 1e-6;

  private static final double TINY = 1e-9;

  public boolean overlaps() {
    return gap < -TOLERANCE;
  }

  public static Separation of(Shape first, Shape second) {
    if (first.isBox() && second.isBox()) {
      return bySeparatingAxes(first, second);
    }
    Vector3d between =
        second.isBox()
            ? fromBox(second, first)
            : first.isBox() ? fromBox(first, second).negate() : betweenSegments(first, second);
    double distance = between.length();
    return distance > TINY
        ? new Separation(distance - first.radius() - second.radius(), between.div(distance))
        : bySeparatingAxes(first, second);
  }

  /** The shortest vector from the second core to the first. */
  private static Vector3d betweenSegments(Shape first, Shape second) {
    Vector3d between = first.centre().sub(second.centre(), new Vector3d());
    if (first.axes().isEmpty() && second.axes().isEmpty()) {
      return between;
    }
    Vector3dc a = first.axes().isEmpty() ? Shape.WORLD_AXES.get(0) : first.axes().get(0);
    Vector3dc b = second.axes().isEmpty() ? Shape.WORLD_AXES.get(0) : second.axes().get(0);
    double cosine = a.dot(b);
    double sineSquared = 1 - cosine * cosine;
    double alongA =
        sineSquared < 1e-14
            ? 0
            : clamp((cosine * b.dot(between) - a.dot(between)) / sineSquared, first.halves().x());
    double alongB = clamp(b.dot(between) + cosine * alongA, second.halves().x());
    alongA = clamp(cosine * alongB - a.dot(between), first.halves().x());
    return between.fma(alongA, a).fma(-alongB, b);
  }

  /**
   * The shortest vector from a box to another shape's core. The distance is a convex function of
   * the place along a segment, so bisection on its slope finds the least.
   */
  private static Vector3d fromBox(Shape box, Shape round) {
    double low = -1;
    double high = 1;
    for (int i = 0; i < 48 && !round.axes().isEmpty(); i++) {
      double middle = (low + high) / 2;
      if (fromBox(box, round.corePoint(middle)).dot(round.axes().get(0)) > 0) {
        high = middle;
      } else {
        low = middle;
      }
    }
    return fromBox(box, round.corePoint((low + high) / 2));
  }

  private static Vector3d fromBox(Shape box, Vector3d point) {
    Vector3d outside = new Vector3d();
    point.sub(box.centre());
    for (int i = 0; i < 3; i++) {
      double along = point.dot(box.axes().get(i));
      outside.fma(along - clamp(along, box.halves().get(i)), box.axes().get(i));
    }
    return outside;
  }

  private static double clamp(double value, double half) {
    return Math.max(-half, Math.min(half, value));
  }

  /** Takes the direction with the widest gap among the faces' normals and the edges' products. */
  private static Separation bySeparatingAxes(Shape first, Shape second) {
    List<Vector3dc> directions = new ArrayList<>();
    Stream.of(first, second).filter(Shape::isBox).forEach(box -> directions.addAll(box.axes()));
    for (Vector3dc edge : first.axes()) {
      for (Vector3dc other : second.axes()) {
        Vector3d across = edge.cross(other, new Vector3d());
        if (across.lengthSquared() > TINY) {
          directions.add(across.normalize());
        }
      }
    }
    Vector3d between = first.centre().sub(second.centre(), new Vector3d());
    double widest = Double.NEGATIVE_INFINITY;
    Vector3dc normal = Shape.WORLD_AXES.get(0);
    for (Vector3dc each : directions.isEmpty() ? Shape.WORLD_AXES : directions) {
      double gap =
          Math.abs(between.dot(each))
              - first.reach(each.x(), each.y(), each.z())
              - second.reach(each.x(), each.y(), each.z());
      if (gap > widest + TINY) {
        widest = gap;
        normal = each;
      }
    }
    return new Separation(widest, between.dot(normal) < 0 ? normal.negate(new Vector3d()) : normal);
  }
}
