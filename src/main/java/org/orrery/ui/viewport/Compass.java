package org.orrery.ui.viewport;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.text.Text;
import org.joml.Vector3d;
import org.orrery.scene.Camera;

/** Shows which way the axes point. Clicking an axis looks along it, and dragging orbits. */
final class Compass extends Pane {
  private static final double SIZE = 84;
  private static final double ARM = 29;

  private final List<Tip> tips = new ArrayList<>();
  private Point2D last = Point2D.ZERO;

  private record Tip(Vector3d direction, Line arm, StackPane knob) {}

  Compass(ViewportPanel panel) {
    setId("compass");
    setMaxSize(SIZE, SIZE);
    setMinSize(SIZE, SIZE);
    for (int i = 0; i < 6; i++) {
      boolean positive = i < 3;
      Color colour = GizmoShapes.AXIS_COLOURS.get(i % 3);
      Vector3d direction = new Vector3d().setComponent(i % 3, positive ? 1 : -1);
      Circle disc =
          new Circle(positive ? 8.5 : 6, positive ? colour : colour.deriveColor(0, 0.8, 0.45, 0.9));
      StackPane knob = new StackPane(disc, new Text(positive ? "XYZ".substring(i, i + 1) : ""));
      knob.setId("compass-" + (positive ? "" : "minus-") + "xyz".charAt(i % 3));
      knob.setPrefSize(18, 18);
      knob.setOnMouseClicked(
          event -> {
            if (event.isStillSincePress()) {
              panel.lookFrom(direction);
            }
          });
      Line arm = new Line(SIZE / 2, SIZE / 2, 0, 0);
      arm.setVisible(positive);
      getChildren().addAll(GizmoShapes.stroked(arm, colour, 2), knob);
      tips.add(new Tip(direction, arm, knob));
    }
    setOnMousePressed(event -> last = new Point2D(event.getX(), event.getY()));
    setOnMouseDragged(
        event -> {
          if (!event.isStillSincePress()) {
            Point2D step = new Point2D(event.getX(), event.getY()).subtract(last);
            last = last.add(step);
            panel.moveCamera(camera -> camera.orbit(2 * step.getX(), 2 * step.getY()));
          }
        });
  }

  void show(Camera camera) {
    for (Tip tip : tips) {
      double x = SIZE / 2 + ARM * tip.direction().dot(camera.right());
      double y = SIZE / 2 - ARM * tip.direction().dot(camera.up());
      tip.arm().setEndX(x);
      tip.arm().setEndY(y);
      tip.arm().setViewOrder(0.001);
      tip.knob().relocate(x - 9, y - 9);
      tip.knob().setViewOrder(tip.direction().dot(camera.forward()));
    }
  }
}
