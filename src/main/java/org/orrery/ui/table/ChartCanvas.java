package org.orrery.ui.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.Shape;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.table.stats.Axis;
import org.orrery.table.stats.Plot;
import org.orrery.ui.controls.Fonts;
import org.orrery.ui.controls.Views;

/**
 * Draws a plot. JavaFX's charts make a node of every point, which is too slow for thousands. The
 * selection has a canvas of its own, so that selecting does not draw every point again.
 */
final class ChartCanvas extends Region {
  private static final double LEFT = 52;
  private static final double RIGHT = 16;
  private static final double TOP = 10;
  private static final double BOTTOM = 22;
  private static final double RADIUS = 3.5;
  private static final double TICK_WIDTH = 44;
  private static final double TICK_HEIGHT = 22;
  private static final Font FONT = Fonts.regular(11);

  /** With more points than this, they are written into an image as small squares. */
  private static final int MAX_CIRCLES = 400;

  private static final int MAX_NAMED = 30;
  private static final int FAINT = 80;
  private static final int ALPHA_STEP = 20;

  private final Canvas base = new Canvas();
  private final Canvas marks = new Canvas();
  private final Region band = new Region();
  private final Text measuring = new Text();
  private final Shape ink = swatch("chart-ink");
  private final Shape highlight = swatch("chart-highlight");
  private final Shape rule = swatch("chart-rule");
  private final Shape background = swatch("chart-background");
  private final Shape text = swatch("chart-text");
  private @Nullable Plot plot;
  private Collection<Entity> selected = Set.of();
  private boolean baseIsStale;
  private int[] pixels = {};

  ChartCanvas() {
    setId("chart");
    setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    measuring.setFont(FONT);
    band.getStyleClass().add("chart-band");
    band.setVisible(false);
    getChildren().addAll(base, marks, band);
    getChildren().forEach(child -> child.setManaged(false));
  }

  /** An empty shape whose fill the style sheet sets, so that the chart follows the theme. */
  private Shape swatch(String style) {
    Shape shape = new Rectangle();
    shape.getStyleClass().add(style);
    shape.fillProperty().addListener((fill, before, now) -> setPlot(plot));
    getChildren().add(shape);
    return shape;
  }

  void setPlot(@Nullable Plot next) {
    plot = next;
    baseIsStale = true;
    requestLayout();
  }

  void setSelected(Collection<Entity> entities) {
    // The selection is replaced whenever it changes, and comparing its entities would be slow.
    if (entities != selected) {
      selected = entities;
      requestLayout();
    }
  }

  void showBand(@Nullable Rectangle2D area) {
    band.setVisible(area != null);
    if (area != null) {
      band.resizeRelocate(area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight());
    }
  }

  private double plotWidth() {
    return Math.max(1, getWidth() - LEFT - RIGHT);
  }

  private double plotHeight() {
    return Math.max(1, getHeight() - TOP - BOTTOM);
  }

  private double x(double place) {
    return LEFT + place * plotWidth();
  }

  private double y(double place) {
    return TOP + (1 - place) * plotHeight();
  }

  double placeOfX(double x) {
    return (x - LEFT) / plotWidth();
  }

  double placeOfY(double y) {
    return 1 - (y - TOP) / plotHeight();
  }

  @Override
  protected void layoutChildren() {
    Plot shown = plot;
    if (baseIsStale || base.getWidth() != getWidth() || base.getHeight() != getHeight()) {
      baseIsStale = false;
      GraphicsContext pen = cleared(base);
      if (shown != null) {
        drawAxes(pen, shown);
        drawAll(pen, shown);
      }
    }
    GraphicsContext pen = cleared(marks);
    if (shown != null) {
      drawSelected(pen, shown);
    }
  }

  private GraphicsContext cleared(Canvas canvas) {
    canvas.setWidth(getWidth());
    canvas.setHeight(getHeight());
    GraphicsContext pen = canvas.getGraphicsContext2D();
    pen.clearRect(0, 0, getWidth(), getHeight());
    pen.setFont(FONT);
    pen.setTextBaseline(VPos.CENTER);
    return pen;
  }

  private void drawAxes(GraphicsContext pen, Plot shown) {
    pen.setTextAlign(TextAlignment.RIGHT);
    for (Axis.Tick tick : shown.yAxis().ticks((int) (plotHeight() / TICK_HEIGHT))) {
      pen.setFill(rule.getFill());
      pen.fillRect(LEFT, Math.rint(y(tick.place())), plotWidth(), 1);
      pen.setFill(text.getFill());
      pen.fillText(shortened(tick.text(), LEFT - 7), LEFT - 5, y(tick.place()));
    }
    pen.setTextAlign(TextAlignment.CENTER);
    List<Axis.Tick> ticks = shown.xAxis().ticks((int) (plotWidth() / TICK_WIDTH));
    double room =
        ticks.size() < 2 ? plotWidth() : x(ticks.get(1).place()) - x(ticks.get(0).place()) - 3;
    for (Axis.Tick tick : ticks) {
      pen.setFill(rule.getFill());
      pen.fillRect(
          Math.rint(x(tick.place())),
          shown.hasBars() ? y(0) : TOP,
          1,
          (shown.hasBars() ? 0 : plotHeight()) + 4);
      pen.setFill(text.getFill());
      pen.fillText(shortened(tick.text(), room), x(tick.place()), y(0) + BOTTOM / 2 + 2);
    }
  }

  private double widthOf(String label) {
    measuring.setText(label);
    return measuring.getLayoutBounds().getWidth();
  }

  private String shortened(String label, double room) {
    String line = Views.oneLine(label);
    double width = widthOf(line);
    return width <= room
        ? line
        : line.substring(0, Math.max(0, (int) (line.length() * room / width) - 1)) + "…";
  }

  private void drawAll(GraphicsContext pen, Plot shown) {
    pen.setFill(ink.getFill());
    if (shown.hasBars()) {
      drawBars(pen, shown, shown.bars());
    } else if (shown.count() > MAX_CIRCLES) {
      drawSquares(pen, ink, FAINT, shown::forEachPoint);
    } else {
      pen.setGlobalAlpha(0.8);
      shown.forEachPoint(
          (row, x, y) -> pen.fillOval(x(x) - RADIUS, y(y) - RADIUS, 2 * RADIUS, 2 * RADIUS));
      pen.setGlobalAlpha(1);
    }
  }

  private void drawBars(GraphicsContext pen, Plot shown, int[] counts) {
    // Thousands of bars share a few hundred pixels, so only the tallest on each pixel is drawn.
    int drawn = (int) Math.min(counts.length, plotWidth());
    int[] tallest = new int[drawn];
    for (int bar = 0; bar < counts.length; bar++) {
      int at = (int) ((long) bar * drawn / counts.length);
      tallest[at] = Math.max(tallest[at], counts[bar]);
    }
    double width = plotWidth() / drawn;
    for (int at = 0; at < drawn; at++) {
      double height =
          tallest[at] == 0 ? 0 : Math.max(2, y(0) - y(shown.yAxis().place(tallest[at])));
      pen.fillRect(
          Math.rint(LEFT + at * width) + 1,
          y(0) - height,
          Math.max(1, Math.floor(width) - 1),
          height);
    }
  }

  /** A pixel is the more opaque, the more points cover it. */
  private void drawSquares(
      GraphicsContext pen, Shape colour, int leastAlpha, Consumer<Plot.PointVisitor> points) {
    int width = (int) plotWidth() + 3;
    int height = (int) plotHeight() + 3;
    if (pixels.length != width * height) {
      pixels = new int[width * height];
    }
    Arrays.fill(pixels, 0);
    points.accept(
        (row, x, y) -> {
          int left = Math.max(0, Math.min(width - 3, (int) (x * (width - 3))));
          int top = Math.max(0, Math.min(height - 3, (int) ((1 - y) * (height - 3))));
          for (int at = top * width + left, end = at + 3 * width; at < end; at += width) {
            pixels[at]++;
            pixels[at + 1]++;
            pixels[at + 2]++;
          }
        });
    Color color = (Color) colour.getFill();
    int rgb =
        (int) (color.getRed() * 255) << 16
            | (int) (color.getGreen() * 255) << 8
            | (int) (color.getBlue() * 255);
    for (int at = 0; at < pixels.length; at++) {
      int doublings = Integer.SIZE - Integer.numberOfLeadingZeros(pixels[at]);
      pixels[at] =
          pixels[at] == 0 ? 0 : (Math.min(255, leastAlpha + ALPHA_STEP * doublings) << 24) | rgb;
    }
    WritableImage image = new WritableImage(width, height);
    image
        .getPixelWriter()
        .setPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
    pen.setImageSmoothing(false);
    pen.drawImage(image, LEFT - 1, TOP - 1);
  }

  /**
   * A selected point has a ring as well as another colour. Points are named where there is room.
   */
  private void drawSelected(GraphicsContext pen, Plot shown) {
    pen.setFill(highlight.getFill());
    pen.setStroke(highlight.getFill());
    if (shown.hasBars()) {
      drawBars(pen, shown, shown.bars(selected));
      return;
    }
    if (selected.size() > MAX_CIRCLES) {
      drawSquares(pen, highlight, 255, visitor -> shown.forEachPoint(selected, visitor));
      return;
    }
    shown.forEachPoint(
        selected,
        (row, x, y) -> {
          pen.setFill(background.getFill());
          pen.fillOval(x(x) - 2 * RADIUS, y(y) - 2 * RADIUS, 4 * RADIUS, 4 * RADIUS);
          pen.setFill(highlight.getFill());
          pen.fillOval(x(x) - RADIUS, y(y) - RADIUS, 2 * RADIUS, 2 * RADIUS);
          pen.strokeOval(x(x) - 2 * RADIUS, y(y) - 2 * RADIUS, 4 * RADIUS, 4 * RADIUS);
        });
    List<Rectangle2D> taken = new ArrayList<>();
    pen.setTextAlign(TextAlignment.LEFT);
    if (selected.size() <= MAX_NAMED) {
      shown.forEachPoint(selected, (row, x, y) -> name(pen, row, x(x), y(y), taken));
    }
    pen.setFill(text.getFill());
    if (shown.count() <= MAX_NAMED) {
      shown.forEachPoint((row, x, y) -> name(pen, row, x(x), y(y), taken));
    }
  }

  private void name(GraphicsContext pen, Entity row, double x, double y, List<Rectangle2D> taken) {
    String title = shortened(row.title(), plotWidth() / 2);
    double width = widthOf(title);
    double gap = 3 * RADIUS;
    Rectangle2D area =
        new Rectangle2D(
            x + gap + width < getWidth() ? x + gap : x - gap - width, y - 2 * gap + 8, width, 12);
    if (taken.stream().noneMatch(area::intersects)) {
      taken.add(area);
      if (plot != null && plot.count() > MAX_NAMED) {
        pen.save();
        pen.setFill(background.getFill());
        pen.fillRect(area.getMinX() - 2, area.getMinY() - 1, width + 4, area.getHeight() + 2);
        pen.restore();
      }
      pen.fillText(title, area.getMinX(), area.getMinY() + area.getHeight() / 2);
    }
  }
}
