package org.orrery.session.tool;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.layout.Repetition;

/**
 * The settings of one pattern of {@link RepeatTool}. Points are given relative to the start of the
 * pattern, and are level with it.
 */
abstract sealed class RepeatPattern {
  static final double MAX_LENGTH = 1e9;
  static final double MIN_LENGTH = 1e-4;

  /** The transforms for the copies of a pattern that starts at the origin. */
  abstract List<Matrix4d> transforms();

  abstract List<ToolOption> options();

  /** The points that can be dragged. */
  abstract List<Vector3dc> handles();

  /**
   * Moves a handle. The index after the last handle stands for a press away from all handles.
   * Returns the index to go on dragging.
   */
  abstract int moveHandle(int index, Vector3dc to);

  /** The line that shows the pattern. */
  abstract List<Vector3dc> outline();

  abstract ToolText help();

  void removeLast() {}

  static ToolOption count(String key, int least, DoubleSupplier value, IntConsumer setter) {
    return new ToolOption.Amount(
        key, least, PreviewCopies.MAX_ENTITIES, true, value, number -> setter.accept((int) number));
  }

  static ToolOption length(String key, double least, DoubleSupplier value, DoubleConsumer setter) {
    return new ToolOption.Amount(key, least, MAX_LENGTH, false, value, setter);
  }

  /** A row. Once its end has been dragged, a new count keeps that end. */
  static final class Line extends RepeatPattern {
    private int count = 5;
    private final Vector3d direction = new Vector3d(1, 0, 0);
    private double spacing;
    private boolean keepsEnd;

    Line(double spacing) {
      this.spacing = spacing;
    }

    @Override
    List<Matrix4d> transforms() {
      return Repetition.line(count, direction.mul(spacing, new Vector3d()));
    }

    @Override
    List<ToolOption> options() {
      return List.of(
          count(
              "placing.count",
              2,
              () -> count,
              chosen -> {
                spacing *= keepsEnd ? (count - 1.0) / (chosen - 1) : 1;
                count = chosen;
              }),
          length(
              "placing.spacing",
              0,
              () -> spacing,
              chosen -> {
                spacing = chosen;
                keepsEnd = false;
              }));
    }

    @Override
    List<Vector3dc> handles() {
      return List.of(direction.mul(spacing * (count - 1), new Vector3d()));
    }

    @Override
    int moveHandle(int index, Vector3dc to) {
      if (to.length() >= MIN_LENGTH) {
        to.normalize(direction);
        spacing = to.length() / (count - 1);
        keepsEnd = true;
      }
      return 0;
    }

    @Override
    List<Vector3dc> outline() {
      return List.of(new Vector3d(), handles().get(0));
    }

    @Override
    ToolText help() {
      return ToolText.of("placing.lineHelp");
    }
  }

  /** Columns and rows. Once the far corner has been dragged, new counts keep that corner. */
  static final class Grid extends RepeatPattern {
    private int columns = 3;
    private int rows = 3;
    private double stepX;
    private double stepZ;
    private boolean keepsCorner;

    Grid(double stepX, double stepZ) {
      this.stepX = stepX;
      this.stepZ = stepZ;
    }

    private static double gaps(int count) {
      return Math.max(1, count - 1);
    }

    @Override
    List<Matrix4d> transforms() {
      // One row past the limit is enough for the tool to refuse.
      return Repetition.grid(
          columns, Math.min(rows, PreviewCopies.MAX_ENTITIES / columns + 2), stepX, stepZ);
    }

    @Override
    List<ToolOption> options() {
      return List.of(
          count(
              "placing.columns",
              1,
              () -> columns,
              chosen -> {
                stepX *= keepsCorner ? gaps(columns) / gaps(chosen) : 1;
                columns = chosen;
              }),
          count(
              "placing.rows",
              1,
              () -> rows,
              chosen -> {
                stepZ *= keepsCorner ? gaps(rows) / gaps(chosen) : 1;
                rows = chosen;
              }),
          length(
              "placing.stepX",
              -MAX_LENGTH,
              () -> stepX,
              chosen -> {
                stepX = chosen;
                keepsCorner = false;
              }),
          length(
              "placing.stepZ",
              -MAX_LENGTH,
              () -> stepZ,
              chosen -> {
                stepZ = chosen;
                keepsCorner = false;
              }));
    }

    @Override
    List<Vector3dc> handles() {
      return List.of(new Vector3d(stepX * (columns - 1), 0, stepZ * (rows - 1)));
    }

    @Override
    int moveHandle(int index, Vector3dc to) {
      stepX = to.x() / gaps(columns);
      stepZ = to.z() / gaps(rows);
      keepsCorner = true;
      return 0;
    }

    @Override
    List<Vector3dc> outline() {
      Vector3dc far = handles().get(0);
      return List.of(
          new Vector3d(),
          new Vector3d(far.x(), 0, 0),
          far,
          new Vector3d(0, 0, far.z()),
          new Vector3d());
    }

    @Override
    ToolText help() {
      return ToolText.of("placing.gridHelp");
    }
  }

  /** A circle or an arc through the selection. */
  static final class Ring extends RepeatPattern {
    private static final int OUTLINE_STEPS = 64;

    private int count = 8;
    private final Vector3d centre;
    private double degrees = 360;
    private boolean turn = true;

    Ring(double radius) {
      centre = new Vector3d(radius, 0, 0);
    }

    @Override
    List<Matrix4d> transforms() {
      return Repetition.ring(count, new Vector3d(), centre, degrees, turn);
    }

    @Override
    List<ToolOption> options() {
      return List.of(
          count("placing.count", 2, () -> count, chosen -> count = chosen),
          length("placing.radius", MIN_LENGTH, centre::length, centre::normalize),
          new ToolOption.Amount(
              "placing.arc", -360, 360, false, () -> degrees, chosen -> degrees = chosen),
          new ToolOption.Toggle("placing.turnCopies", () -> turn, chosen -> turn = chosen));
    }

    @Override
    List<Vector3dc> handles() {
      return List.of(centre);
    }

    @Override
    int moveHandle(int index, Vector3dc to) {
      if (to.length() >= MIN_LENGTH) {
        centre.set(to);
      }
      return 0;
    }

    @Override
    List<Vector3dc> outline() {
      return IntStream.rangeClosed(0, OUTLINE_STEPS)
          .<Vector3dc>mapToObj(
              step ->
                  centre
                      .negate(new Vector3d())
                      .rotateY(Math.toRadians(degrees) * step / OUTLINE_STEPS)
                      .add(centre))
          .toList();
    }

    @Override
    ToolText help() {
      return ToolText.of("placing.ringHelp");
    }
  }

  /**
   * A path of clicked points. Of the count and the spacing, the one that was set last decides the
   * other.
   */
  static final class Path extends RepeatPattern {
    private final List<Vector3dc> points = new ArrayList<>();
    private int count = 5;
    private double spacing;
    private boolean byCount;
    private boolean onPoints;
    private boolean closed;
    private boolean turn = true;

    Path(double spacing) {
      this.spacing = spacing;
    }

    private boolean isLoop() {
      return closed && points.size() > 1;
    }

    private double totalLength() {
      return points.isEmpty()
          ? 0
          : Arrays.stream(Repetition.distancesToPoints(outline())).max().orElseThrow();
    }

    private double spacing() {
      return byCount ? totalLength() / (isLoop() ? count : count - 1) : spacing;
    }

    private int count() {
      double steps = Math.min(PreviewCopies.MAX_ENTITIES + 2, totalLength() / spacing);
      return byCount ? count : isLoop() ? (int) Math.ceil(steps - 1e-6) : (int) (steps + 1e-6) + 1;
    }

    @Override
    List<Matrix4d> transforms() {
      if (points.isEmpty()) {
        return List.of();
      }
      double step = spacing();
      double[] distances =
          onPoints
              ? Arrays.copyOf(Repetition.distancesToPoints(outline()), points.size())
              : IntStream.range(1, count()).mapToDouble(i -> i * step).toArray();
      return Repetition.path(outline(), distances, turn);
    }

    @Override
    List<ToolOption> options() {
      List<ToolOption> options = new ArrayList<>();
      if (!onPoints) {
        options.add(
            count(
                "placing.count",
                2,
                this::count,
                chosen -> {
                  count = chosen;
                  byCount = true;
                }));
        options.add(
            length(
                "placing.spacing",
                MIN_LENGTH,
                this::spacing,
                chosen -> {
                  spacing = chosen;
                  byCount = false;
                }));
      }
      options.add(
          new ToolOption.Toggle("placing.onPoints", () -> onPoints, chosen -> onPoints = chosen));
      options.add(new ToolOption.Toggle("placing.closed", () -> closed, chosen -> closed = chosen));
      options.add(new ToolOption.Toggle("placing.turnCopies", () -> turn, chosen -> turn = chosen));
      return options;
    }

    @Override
    List<Vector3dc> handles() {
      return points;
    }

    @Override
    int moveHandle(int index, Vector3dc to) {
      if (index < points.size()) {
        points.set(index, to);
      } else if (to.distance(points.isEmpty() ? new Vector3d() : points.get(points.size() - 1))
          < MIN_LENGTH) {
        return index;
      } else if (to.length() < MIN_LENGTH) {
        closed = true;
      } else {
        points.add(to);
      }
      return index;
    }

    @Override
    void removeLast() {
      if (!points.isEmpty()) {
        points.remove(points.size() - 1);
      }
    }

    @Override
    List<Vector3dc> outline() {
      List<Vector3dc> all = new ArrayList<>(points);
      all.add(0, new Vector3d());
      if (isLoop()) {
        all.add(new Vector3d());
      }
      return all;
    }

    @Override
    ToolText help() {
      return ToolText.of("placing.pathHelp");
    }
  }
}
