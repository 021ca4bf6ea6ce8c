package org.orrery.ui.viewport;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.binding.Bindings;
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
import org.orrery.scene.Skeletons;
import org.orrery.scene.ViewProjection;
import org.orrery.session.tool.Guide;
import org.orrery.session.tool.ToolText;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** Draws the guides of tools as shapes over the picture. */
final class GuideShapes {
  private static final Color SOLID_COLOUR = Color.web("#7CE38B");
  private static final Color NOT_SOLID_COLOUR = Color.web("#6CD4FF");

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
    if (guide instanceof Guide.Outline outline) {
      return outline(outline, projection);
    }
    if (guide instanceof Guide.Skeleton skeleton) {
      return skeleton(skeleton, projection);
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
    label.setLayoutY(at.y - 28);
    // A caption near the right edge moves left, so that it is not cut off.
    label
        .layoutXProperty()
        .bind(Bindings.min(at.x + 8, label.widthProperty().negate().add(projection.width())));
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

  /** Each bone is a line, and each joint a small diamond. */
  private static List<Node> skeleton(Guide.Skeleton skeleton, ViewProjection projection) {
    List<PathElement> elements = new ArrayList<>();
    for (Skeletons.Bone bone : skeleton.bones()) {
      elements.addAll(segments(List.of(bone.parent(), bone.joint()), projection));
      Vector2d at = projection.project(bone.joint());
      if (at != null && at.length() < 10_000) {
        elements.addAll(
            List.of(
                new MoveTo(at.x - 3, at.y),
                new LineTo(at.x, at.y - 3),
                new LineTo(at.x + 3, at.y),
                new LineTo(at.x, at.y + 3),
                new LineTo(at.x - 3, at.y)));
      }
    }
    Node bones = GizmoShapes.stroked(new Path(elements), NOT_SOLID_COLOUR, 1.6);
    bones.setId("skeleton-guide");
    return elements.isEmpty()
        ? List.of()
        : List.of(GizmoShapes.stroked(new Path(elements), GizmoShapes.OUTLINE_COLOUR, 3.5), bones);
  }

  private static List<Node> outline(Guide.Outline outline, ViewProjection projection) {
    List<PathElement> elements =
        outline.lines().stream().flatMap(points -> segments(points, projection).stream()).toList();
    Path path = new Path(elements);
    if (!outline.solid()) {
      path.getStrokeDashArray().setAll(6.0, 5.0);
    }
    Node coloured =
        GizmoShapes.stroked(
            path,
            outline.solid() ? SOLID_COLOUR : NOT_SOLID_COLOUR,
            outline.selected() ? 1.6 : 0.8);
    return outline.selected()
        ? List.of(GizmoShapes.stroked(new Path(elements), GizmoShapes.OUTLINE_COLOUR, 3), coloured)
        : List.of(coloured);
  }

  private static List<Node> line(Guide.Line line, ViewProjection projection) {
    Path path = new Path(segments(line.points(), projection));
    if (line.faint()) {
      path.getStrokeDashArray().setAll(4.0, 5.0);
      return List.of(GizmoShapes.stroked(path, Color.WHITE.deriveColor(0, 1, 1, 0.75), 1.2));
    }
    return List.of(
        GizmoShapes.stroked(
            new Path(segments(line.points(), projection)), GizmoShapes.OUTLINE_COLOUR, 3.5),
        GizmoShapes.stroked(path, GizmoShapes.ACTIVE_COLOUR, 1.8));
  }

  /** Each segment is cut where it passes behind the camera or far out of view. */
  private static List<PathElement> segments(List<Vector3dc> points, ViewProjection projection) {
    List<PathElement> elements = new ArrayList<>();
    Vector2d end = null;
    for (int i = 1; i < points.size(); i++) {
      Vector2d from =
          ReferenceLines.nearestVisiblePixel(projection, points.get(i - 1), points.get(i));
      Vector2d to =
          ReferenceLines.nearestVisiblePixel(projection, points.get(i), points.get(i - 1));
      if (from != null && to != null) {
        // A move would start the dashes again.
        if (!from.equals(end)) {
          elements.add(new MoveTo(from.x, from.y));
        }
        end = to;
        elements.add(new LineTo(to.x, to.y));
      }
    }
    return elements;
  }
}
