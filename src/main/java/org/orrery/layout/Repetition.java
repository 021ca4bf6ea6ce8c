package org.orrery.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.document.Transaction;
import org.orrery.edit.CopyEdits;
import org.orrery.edit.TreeEdits;
import org.orrery.model.Entity;
import org.orrery.preview.Placement;

/**
 * The transforms that repeat a selection in a pattern, and the edit that makes the copies. Each
 * transform is applied in the world, and none is given for the original.
 */
public final class Repetition {
  private Repetition() {}

  /** A row of {@code count} places, the original included. */
  public static List<Matrix4d> line(int count, Vector3dc step) {
    return IntStream.range(1, count)
        .mapToObj(i -> new Matrix4d().translation(step.mul(i, new Vector3d())))
        .toList();
  }

  /** Columns along X and rows along Z, with the original in a corner. */
  public static List<Matrix4d> grid(int columns, int rows, double stepX, double stepZ) {
    return IntStream.range(1, columns * rows)
        .mapToObj(
            i -> {
              int row = i / columns;
              return new Matrix4d().translation(i % columns * stepX, 0, row * stepZ);
            })
        .toList();
  }

  /**
   * A level arc that starts at the original. A full circle has no copy at its end.
   *
   * @param turn whether each copy turns with the arc
   */
  public static List<Matrix4d> ring(
      int count, Vector3dc start, Vector3dc centre, double degrees, boolean turn) {
    double step = Math.toRadians(degrees) / (Math.abs(degrees) >= 360 ? count : count - 1);
    return IntStream.range(1, count)
        .mapToObj(
            i ->
                moved(
                    start,
                    start.sub(centre, new Vector3d()).rotateY(i * step).add(centre),
                    turn ? i * step : 0))
        .toList();
  }

  /**
   * Places at given distances along a path that starts at the original.
   *
   * @param turn whether each copy turns as the path has turned since its first segment
   */
  public static List<Matrix4d> path(List<Vector3dc> points, double[] distances, boolean turn) {
    List<Matrix4d> transforms = new ArrayList<>();
    int segment = 0;
    double before = 0;
    for (double distance : distances) {
      // A place on a corner belongs to the segment that starts there.
      while (segment < points.size() - 2 && distance >= before + lengthOf(points, segment) - 1e-9) {
        before += lengthOf(points, segment++);
      }
      double share = (distance - before) / Math.max(1e-12, lengthOf(points, segment));
      transforms.add(
          moved(
              points.get(0),
              points.get(segment).lerp(points.get(segment + 1), share, new Vector3d()),
              turn ? heading(points, segment) - heading(points, 0) : 0));
    }
    return transforms;
  }

  /** The distance along a path to each of its points after the first. */
  public static double[] distancesToPoints(List<Vector3dc> points) {
    double[] distances =
        IntStream.range(0, points.size() - 1).mapToDouble(i -> lengthOf(points, i)).toArray();
    Arrays.parallelPrefix(distances, Double::sum);
    return distances;
  }

  private static double lengthOf(List<Vector3dc> points, int segment) {
    return points.get(segment).distance(points.get(segment + 1));
  }

  private static double heading(List<Vector3dc> points, int segment) {
    Vector3d along = points.get(segment + 1).sub(points.get(segment), new Vector3d());
    return Math.atan2(along.x, along.z);
  }

  private static Matrix4d moved(Vector3dc from, Vector3dc to, double radians) {
    return new Matrix4d().translation(to).rotateY(radians).translate(from.negate(new Vector3d()));
  }

  /**
   * Copies spatial entities once for each transform, and returns the outermost copies. References
   * among the entities of one copy stay within that copy.
   */
  public static List<Entity> copy(
      Transaction edit, List<Entity> entities, List<Matrix4d> transforms) {
    List<Entity> previous = TreeEdits.outermost(entities);
    List<Matrix4d> worlds = previous.stream().map(Placement::world).toList();
    List<Entity> copies = new ArrayList<>();
    for (Matrix4d transform : transforms) {
      // Each copy is made from the one before, so that the file lists them in order.
      previous = CopyEdits.duplicateTogether(edit, previous);
      for (int i = 0; i < previous.size(); i++) {
        WorldTransforms.setWorld(
            edit, previous.get(i), transform.mul(worlds.get(i), new Matrix4d()));
      }
      copies.addAll(previous);
    }
    return copies;
  }
}
