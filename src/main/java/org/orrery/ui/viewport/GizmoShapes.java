package org.orrery.ui.viewport;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;
import org.orrery.scene.gizmo.Gizmo;
import org.orrery.scene.gizmo.Handle;
import org.orrery.scene.gizmo.Tool;

/** Draws a gizmo's handles as shapes, which stay sharp at any scale. */
final class GizmoShapes {
  static final List<Color> AXIS_COLOURS =
      List.of(Color.web("#ff5f5f"), Color.web("#6fdc6f"), Color.web("#58a8ff"));

  static final Color ACTIVE_COLOUR = Color.web("#ffe14d");
  static final Color OUTLINE_COLOUR = Color.rgb(0, 0, 0, 0.55);

  private GizmoShapes() {}

  /** During a drag, only the dragged handle is drawn. */
  static List<Node> of(Gizmo gizmo, @Nullable Handle activeHandle, boolean dragging) {
    List<Node> shapes = new ArrayList<>();
    for (Handle handle : gizmo.handles()) {
      if (!dragging || handle.isSame(activeHandle)) {
        Color colour =
            handle.isSame(activeHandle)
                ? ACTIVE_COLOUR
                : handle.axis() < 0 ? Color.WHITE : AXIS_COLOURS.get(handle.axis());
        Group group = new Group(parts(handle, colour, gizmo.tool()));
        group.setId(
            ("handle-"
                    + handle.kind()
                    + (handle.axis() < 0 ? "" : "-" + "xyz".charAt(handle.axis())))
                .toLowerCase(Locale.ROOT));
        shapes.add(group);
      }
    }
    return shapes;
  }

  private static Node[] parts(Handle handle, Color colour, Tool tool) {
    double[] points =
        handle.points().stream()
            .flatMapToDouble(point -> DoubleStream.of(point.x, point.y))
            .toArray();
    Vector2d end = handle.points().get(handle.points().size() - 1);
    return switch (handle.kind()) {
      case RING ->
          new Node[] {
            stroked(new Polyline(points), OUTLINE_COLOUR, 4.5),
            stroked(new Polyline(points), colour, 2.5)
          };
      case PLANE ->
          new Node[] {
            filled(stroked(new Polygon(points), colour, 1.2), colour.deriveColor(0, 1, 1, 0.35))
          };
      case CENTRE ->
          new Node[] {
            solid(tool == Tool.SCALE ? square(end, 6) : new Circle(end.x, end.y, 5), colour)
          };
      case AXIS ->
          new Node[] {
            stroked(new Polyline(points), OUTLINE_COLOUR, 4.5),
            stroked(new Polyline(points), colour, 2.5),
            solid(tool == Tool.SCALE ? square(end, 5) : arrow(handle.points().get(0), end), colour)
          };
    };
  }

  private static Shape square(Vector2d at, double half) {
    return new Rectangle(at.x - half, at.y - half, 2 * half, 2 * half);
  }

  private static Shape arrow(Vector2d from, Vector2d to) {
    Vector2d step = to.sub(from, new Vector2d()).normalize(6);
    return new Polygon(
        to.x + step.x,
        to.y + step.y,
        to.x - 1.6 * step.x - step.y,
        to.y - 1.6 * step.y + step.x,
        to.x - 1.6 * step.x + step.y,
        to.y - 1.6 * step.y - step.x);
  }

  static Shape stroked(Shape shape, Color colour, double width) {
    shape.setStroke(colour);
    shape.setStrokeWidth(width);
    return shape;
  }

  private static Shape filled(Shape shape, Color colour) {
    shape.setFill(colour);
    return shape;
  }

  static Shape solid(Shape shape, Color colour) {
    return filled(stroked(shape, OUTLINE_COLOUR, 1), colour);
  }
}
