package org.orrery.collision;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A sphere, a capsule or a box in the world. Each is the set of points within a radius of a core,
 * which is a point, a segment or a box.
 *
 * @param axes the directions of the core's edges, of length 1: none, one or three
 * @param halves half the core's length along each of the axes
 */
public record Shape(Vector3dc centre, List<Vector3dc> axes, Vector3dc halves, double radius) {
  public static final List<Vector3dc> WORLD_AXES =
      List.of(new Vector3d(1, 0, 0), new Vector3d(0, 1, 0), new Vector3d(0, 0, 1));

  private static final Vector3dc ZERO = new Vector3d();

  public static Shape sphere(Vector3dc centre, double radius) {
    return new Shape(centre, List.of(), ZERO, radius);
  }

  /** {@code height} includes the two round ends. */
  public static Shape capsule(Vector3dc centre, Vector3dc axis, double radius, double height) {
    return new Shape(
        centre, List.of(axis), new Vector3d(Math.max(0, height / 2 - radius), 0, 0), radius);
  }

  /** The axes are at right angles, and {@code size} is the whole size along them. */
  public static Shape box(Vector3dc centre, List<Vector3dc> axes, Vector3dc size) {
    return new Shape(centre, axes, size.mul(0.5, new Vector3d()), 0);
  }

  public Shape at(Vector3dc point) {
    return new Shape(point, axes, halves, radius);
  }

  /** The shape moved by a multiple of a vector. */
  public Shape moved(Vector3dc by, double times) {
    return at(centre.fma(times, by, new Vector3d()));
  }

  public boolean isBox() {
    return axes.size() == 3;
  }

  /** How far the shape reaches from its centre in a direction of length 1. */
  double reach(double x, double y, double z) {
    double reach = radius;
    for (int i = 0; i < axes.size(); i++) {
      reach += Math.abs(axes.get(i).dot(x, y, z)) * halves.get(i);
    }
    return reach;
  }

  /** A point of a sphere's or a capsule's core, from -1 at one end to 1 at the other. */
  Vector3d corePoint(double place) {
    Vector3d point = new Vector3d(centre);
    return axes.isEmpty() ? point : point.fma(place * halves.x(), axes.get(0));
  }

  public Aabb bounds() {
    double x = reach(1, 0, 0);
    double y = reach(0, 1, 0);
    double z = reach(0, 0, 1);
    return new Aabb(
        centre.x() - x,
        centre.y() - y,
        centre.z() - z,
        centre.x() + x,
        centre.y() + y,
        centre.z() + z);
  }
}
