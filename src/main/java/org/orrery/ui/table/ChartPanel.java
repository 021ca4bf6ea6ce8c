package org.orrery.ui.table;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.table.Column;
import org.orrery.table.EntityTable;
import org.orrery.table.TableQuery;
import org.orrery.table.stats.Axis;
import org.orrery.table.stats.Plot;
import org.orrery.table.stats.Series;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/**
 * The chart beside the table, with a button for the column along each axis. A click selects
 * entities.
 */
final class ChartPanel {
  private static final double REACH = 9;

  private final EditorContext context;
  private final ChartCanvas canvas = new ChartCanvas();
  private final Button vertical;
  private final Button horizontal;
  private final Button close;
  private final Label message = Views.hint("");
  private final Label note = Views.label("", "table-note");
  private final VBox view;
  private final Runnable afterSelecting;
  private @Nullable Plot plot;
  private @Nullable EntityTable table;
  private List<Object> plotted = List.of();
  private Point2D pressed = Point2D.ZERO;

  ChartPanel(
      EditorContext context, Consumer<UnaryOperator<TableQuery>> change, Runnable afterSelecting) {
    this.context = context;
    this.afterSelecting = afterSelecting;
    vertical =
        axisButton(
            "mdi2a-arrow-up-thin",
            Messages.of("table.verticalAxis"),
            Messages.of("table.countOfRows"),
            name -> change.accept(query -> query.withChart(query.display().chartX(), name)));
    horizontal =
        axisButton(
            "mdi2a-arrow-right-thin",
            Messages.of("table.horizontalAxis"),
            "",
            name -> change.accept(query -> query.withChart(name, query.display().chartY())));
    close =
        Views.iconButton(
            "mdi2c-close",
            Messages.of("table.closeChart"),
            () -> change.accept(query -> query.withChart("", "")));
    HBox top = new HBox(vertical, Views.spacer(), close);
    HBox bottom = new HBox(horizontal);
    bottom.setAlignment(Pos.CENTER);
    message.setMouseTransparent(true);
    note.setId("chart-note");
    StackPane middle = new StackPane(canvas, message);
    middle.setMinSize(0, 0);
    VBox.setVgrow(middle, Priority.ALWAYS);
    view = new VBox(top, middle, bottom, note);
    view.getStyleClass().add("chart-panel");
    view.setMinSize(150, 0);
    canvas.setOnMousePressed(event -> pressed = new Point2D(event.getX(), event.getY()));
    canvas.setOnMouseDragged(
        event -> canvas.showBand(event.isStillSincePress() ? null : band(event)));
    canvas.setOnMouseReleased(this::select);
    canvas.setOnMouseMoved(this::describe);
    canvas.setOnMouseExited(event -> describeAll());
  }

  Region view() {
    return view;
  }

  void setClosable(boolean closable) {
    close.setVisible(closable);
  }

  private Button axisButton(String icon, String prompt, String none, Consumer<String> use) {
    Button button = Views.iconButton(icon, prompt, () -> {});
    button.setMnemonicParsing(false);
    button.setMinWidth(0);
    button.setOnAction(
        event ->
            ColumnPicker.over(requireNonNull(table), prompt, none, use)
                .showUnder(button, button.getText()));
    return button;
  }

  /**
   * Shows a table's chart, or for null nothing. The points are drawn again only if a value has
   * changed.
   */
  void show(@Nullable EntityTable shown) {
    table = shown;
    Stream.of(horizontal, vertical).forEach(axis -> axis.setDisable(shown == null));
    if (shown == null) {
      setPlot(null, List.of(), Messages.of("dock.noTable"));
      return;
    }
    TableQuery.Display display = shown.query().display();
    horizontal.setText(display.chartX());
    vertical.setText(
        display.chartY().isEmpty() ? Messages.of("table.countOfRows") : display.chartY());
    if (display.chartX().isEmpty()) {
      horizontal.setText(Messages.of("table.horizontalAxis"));
      setPlot(null, List.of(), Messages.of("table.chartNeedsColumn"));
      return;
    }
    List<Series> series = new ArrayList<>();
    for (String name :
        Stream.of(display.chartX(), display.chartY()).filter(each -> !each.isEmpty()).toList()) {
      Column column = shown.columnNamed(name);
      if (column == null) {
        setPlot(null, List.of(), Messages.of("table.chartLacksColumn", name));
        return;
      }
      series.add(shown.series(column));
    }
    shown.numbers().advance(GridPainter.READING_NANOSECONDS);
    List<Object> key =
        List.of(series, series.stream().map(Series::version).toList(), shown.matching());
    if (!series.stream().allMatch(Series::isReady)) {
      setPlot(null, List.of(), Messages.of("table.chartReading"));
    } else if (!key.equals(plotted)) {
      Plot next =
          new Plot(shown.numbers(), series.get(0), series.size() > 1 ? series.get(1) : null);
      setPlot(
          next.count() == 0 ? null : next,
          key,
          next.count() == 0 ? Messages.of("table.chartIsEmpty") : "");
    }
    canvas.setSelected(context.selection().entities());
  }

  private void setPlot(@Nullable Plot next, List<Object> key, String text) {
    plot = next;
    plotted = key;
    message.setText(text);
    canvas.setPlot(next);
    describeAll();
  }

  private void describeAll() {
    int all = table == null ? 0 : table.matching();
    String rows = Messages.count("count.row", all);
    note.setText(
        plot == null
            ? " "
            : plot.count() == all
                ? rows
                : Messages.of("table.chartSomeRows", Phrases.number(plot.count()), rows));
    canvas.setAccessibleText(
        Messages.of("table.chartOf", vertical.getText(), horizontal.getText(), note.getText()));
  }

  /** Names the point or the bar under the pointer. */
  private void describe(MouseEvent event) {
    Plot shown = plot;
    Entity row = shown == null || shown.hasBars() ? null : pointAt(shown, event);
    if (shown != null && shown.hasBars()) {
      Axis axis = shown.xAxis();
      int bar = shown.barAt(canvas.placeOfX(event.getX()));
      double from = axis.from() + bar * axis.step();
      String range =
          axis.labels().isEmpty()
              ? Messages.of("table.chartRange", axis.text(from), axis.text(from + axis.step()))
              : axis.labels().get(bar);
      note.setText(range + ": " + Messages.count("count.row", shown.bars()[bar]));
    } else if (row != null) {
      note.setText(
          Messages.of(
              "table.chartPoint",
              row.title(),
              valueOf(row, horizontal.getText()),
              valueOf(row, vertical.getText())));
    } else {
      describeAll();
    }
  }

  private String valueOf(Entity row, String heading) {
    EntityTable shown = requireNonNull(table);
    return GridCell.textOf(shown.cell(row, requireNonNull(shown.columnNamed(heading))));
  }

  private @Nullable Entity pointAt(Plot shown, MouseEvent event) {
    double x = canvas.placeOfX(event.getX());
    double y = canvas.placeOfY(event.getY());
    return shown.nearest(
        x, y, canvas.placeOfX(event.getX() + REACH) - x, canvas.placeOfY(event.getY() - REACH) - y);
  }

  private Rectangle2D band(MouseEvent event) {
    return new Rectangle2D(
        Math.min(pressed.getX(), event.getX()),
        Math.min(pressed.getY(), event.getY()),
        Math.abs(pressed.getX() - event.getX()),
        Math.abs(pressed.getY() - event.getY()));
  }

  /**
   * Selects the point that was clicked, or the bars or points that were dragged over. Ctrl and
   * Shift add to the selection.
   */
  private void select(MouseEvent event) {
    canvas.showBand(null);
    Plot shown = plot;
    if (shown == null || event.getButton() != MouseButton.PRIMARY) {
      return;
    }
    Rectangle2D band = band(event);
    double left = canvas.placeOfX(band.getMinX());
    double right = canvas.placeOfX(band.getMaxX());
    List<Entity> hit =
        shown.hasBars()
            ? shown.rowsInBars(shown.barAt(left), shown.barAt(right))
            : event.isStillSincePress()
                ? Stream.ofNullable(pointAt(shown, event)).toList()
                : shown.within(
                    left, canvas.placeOfY(band.getMaxY()), right, canvas.placeOfY(band.getMinY()));
    List<Entity> rows =
        new ArrayList<>(
            event.isShortcutDown() || event.isShiftDown()
                ? context.selection().entities()
                : List.of());
    rows.addAll(hit);
    context.attempt(() -> context.selection().set(rows));
    afterSelecting.run();
  }
}
