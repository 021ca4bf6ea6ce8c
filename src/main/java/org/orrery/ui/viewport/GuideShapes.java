package org.orrery.ui.viewport;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import org.joml.Vector2d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.scene.ViewProjection;
import org.orrery.session.tool.Guide;
import org.orrery.session.tool.ToolText;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** Draws the guides of tools as shapes over the picture. */
final class GuideShapes {
  private GuideShapes() {}

  static String text(@Nullable ToolText text) {
    return text == null ? "" : Messages.of(text.key(), text.arguments().toArray());
  }

  static List<Node> of(Guide guide, ViewProjection projection) {
    if (guide instanceof Guide.Handles handles) {
      return GizmoShapes.of(handles.gizmo(), handles.active(), handles.dragging());
    }
    if (guide instanceof Guide.Line line) {
      return line(line, projection);
    }
    if (guide instanceof Guide.Dot dot) {
      Vector2d at = projection.project(dot.point());
      return at == null
          ? List.of()
          : List.of(
              GizmoShapes.solid(
                  new Circle(at.x, at.y, dot.active() ? 5.5 : 4.5),
                  dot.active() ? GizmoShapes.ACTIVE_COLOUR : Color.WHITE));
    }
    if (guide instanceof Guide.Plus plus) {
      return plus(plus, projection);
    }
    Guide.Caption caption = (Guide.Caption) guide;
    Vector2d at = projection.project(caption.point());
    if (at == null) {
      return List.of();
    }
    Label label = Views.label(text(caption.text()), "face-label", "guide-label");
    label.relocate(at.x + 8, at.y - 28);
    return List.of(label);
  }

  private static List<Node> plus(Guide.Plus plus, ViewProjection projection) {
    Vector2d at = projection.project(plus.point());
    if (at == null) {
      return List.of();
    }
    Path sign =
        new Path(
            new MoveTo(at.x - 3, at.y),
            new LineTo(at.x + 3, at.y),
            new MoveTo(at.x, at.y - 3),
            new LineTo(at.x, at.y + 3));
    return List.of(
        new Circle(at.x, at.y, 6.5, GizmoShapes.OUTLINE_COLOUR),
        GizmoShapes.stroked(sign, plus.active() ? GizmoShapes.ACTIVE_COLOUR : Color.WHITE, 1.5));
  }

  private static List<Node> line(Guide.Line line, ViewProjection projection) {
    Path path = path(line.points(), projection);
    if (line.faint()) {
      path.getStrokeDashArray().setAll(4.0, 5.0);
      return List.of(GizmoShapes.stroked(path, Color.WHITE.deriveColor(0, 1, 1, 0.75), 1.2));
    }
    return List.of(
        GizmoShapes.stroked(path(line.points(), projection), GizmoShapes.OUTLINE_COLOUR, 3.5),
        GizmoShapes.stroked(path, GizmoShapes.ACTIVE_COLOUR, 1.8));
  }

  /** Each segment is cut where it passes behind the camera or far out of view. */
  private static Path path(List<Vector3dc> points, ViewProjection projection) {
    List<PathElement> elements = new ArrayList<>();
    for (int i = 1; i < points.size(); i++) {
      Vector2d from =
          ReferenceLines.nearestVisiblePixel(projection, points.get(i - 1), points.get(i));
      Vector2d to =
          ReferenceLines.nearestVisiblePixel(projection, points.get(i), points.get(i - 1));
      if (from != null && to != null) {
        elements.add(new MoveTo(from.x, from.y));
        elements.add(new LineTo(to.x, to.y));
      }
    }
    return new Path(elements);
  }
}
