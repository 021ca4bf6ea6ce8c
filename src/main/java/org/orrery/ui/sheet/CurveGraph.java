package org.orrery.ui.sheet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import org.orrery.layout.Curve;
import org.orrery.schema.value.Numbers;
import org.orrery.ui.controls.Fonts;
import org.orrery.ui.controls.Views;

/** Draws a curve with its grid, and converts between its values and pixels. */
final class CurveGraph extends Pane {
  private static final double HEIGHT = 150;
  private static final double LEFT = 38;
  private static final double BOTTOM = 20;
  private static final double MARGIN = 12;
  private static final double REACH = 8;

  /** A curve with more points than this has no dots. */
  private static final int MAX_DOTS = 500;

  private List<Curve.Point> points = List.of();
  private Curve.Range across = new Curve.Range(0, 1, 1);
  private Curve.Range up = across;
  private int chosen = -1;

  CurveGraph() {
    getStyleClass().add("curve");
    setMinSize(0, HEIGHT);
    setPrefSize(0, HEIGHT);
    setFocusTraversable(true);
    Rectangle clip = new Rectangle();
    clip.widthProperty().bind(widthProperty());
    clip.heightProperty().bind(heightProperty());
    setClip(clip);
    layoutBoundsProperty().addListener((bounds, before, now) -> draw());
  }

  /** Shows a curve with one point marked. The axes must not be fitted again during a drag. */
  void show(Curve curve, int marked, boolean fitsAxes) {
    points = curve.points();
    chosen = marked;
    if (fitsAxes) {
      across = curve.across();
      up = curve.up();
    }
    draw();
  }

  /** The index of the point at a pixel, or -1. */
  int indexAt(double x, double y) {
    ToDoubleFunction<Curve.Point> distance =
        point -> Math.hypot(pixelX(point.x()) - x, pixelY(point.y()) - y);
    return points.stream()
        .filter(point -> distance.applyAsDouble(point) <= REACH)
        .min(Comparator.comparingDouble(distance))
        .map(Curve.Point::index)
        .orElse(-1);
  }

  double valueX(double pixel, boolean snaps) {
    return across.valueAt((pixel - LEFT) / plotWidth(), snaps);
  }

  double valueY(double pixel, boolean snaps) {
    return up.valueAt((HEIGHT - BOTTOM - pixel) / (HEIGHT - BOTTOM - MARGIN), snaps);
  }

  private double plotWidth() {
    return Math.max(1, getWidth() - LEFT - MARGIN);
  }

  private double pixelX(double value) {
    return LEFT + across.shareOf(value) * plotWidth();
  }

  private double pixelY(double value) {
    return HEIGHT - BOTTOM - up.shareOf(value) * (HEIGHT - BOTTOM - MARGIN);
  }

  private void draw() {
    List<Node> shapes = new ArrayList<>();
    for (double value : across.gridLines()) {
      double x = Math.floor(pixelX(value)) + 0.5;
      shapes.add(styled(new Line(x, MARGIN, x, HEIGHT - BOTTOM), "curve-grid"));
      shapes.add(number(value, x, HEIGHT - 5, 0.5));
    }
    for (double value : up.gridLines()) {
      double y = Math.floor(pixelY(value)) + 0.5;
      shapes.add(styled(new Line(LEFT, y, LEFT + plotWidth(), y), "curve-grid"));
      shapes.add(number(value, LEFT - 7, y + 3, 1));
    }
    shapes.add(
        styled(
            new Polyline(
                points.stream()
                    .flatMapToDouble(point -> DoubleStream.of(pixelX(point.x()), pixelY(point.y())))
                    .toArray()),
            "curve-line"));
    for (Curve.Point point : points) {
      if (points.size() <= MAX_DOTS || point.index() == chosen) {
        Node dot = styled(new Circle(pixelX(point.x()), pixelY(point.y()), 4.5), "curve-point");
        Views.setPseudoClass(dot, "chosen", point.index() == chosen);
        shapes.add(dot);
      }
    }
    getChildren().setAll(shapes);
  }

  /** An axis's number, of whose width the given share is left of {@code x}. */
  private static Node number(double value, double x, double y, double share) {
    Text text = new Text(0, y, Numbers.format(value, 6));
    text.setFont(Fonts.regular(10));
    text.setX(Math.max(1, x - share * text.getLayoutBounds().getWidth()));
    return styled(text, "curve-number");
  }

  private static Node styled(Node node, String style) {
    node.getStyleClass().add(style);
    node.setManaged(false);
    // The shapes are replaced during a drag, which would end if it had begun on one.
    node.setMouseTransparent(true);
    return node;
  }
}
