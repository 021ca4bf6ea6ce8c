package org.orrery.ui.table;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleRole;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import org.orrery.check.rule.Problem;
import org.orrery.event.Listeners;
import org.orrery.event.Subscription;
import org.orrery.model.Entity;
import org.orrery.session.Selection;
import org.orrery.table.Cell;
import org.orrery.table.CellCursor;
import org.orrery.table.Column;
import org.orrery.table.EntityTable;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.CoalescedTask;

/**
 * Draws the visible part of a table, with frozen headings and a frozen first column. {@code
 * TableView} can neither freeze a column nor select many cells quickly.
 */
final class Grid extends Region {
  static final int ROW = 24;

  /**
   * The smallest fraction of its track that a scroll bar's thumb takes, so that it can be grabbed.
   */
  private static final double MIN_THUMB = 0.07;

  private final EditorContext context;
  private final EntityTable table;
  private final CellCursor cursor;
  private final ColumnWidths widths;
  private final ScrollBar verticalBar = new ScrollBar();
  private final ScrollBar horizontalBar = new ScrollBar();
  private final Pane scrolling = layer();
  private final Pane fixed = layer();
  private final Pane overlay = layer();
  private final Pane body = layer();
  private final Region frozenDivider = new Region();
  private final Rectangle clip = new Rectangle();
  private final CoalescedTask repaint = new CoalescedTask(this::paint);
  private final Listeners<Runnable> listeners = new Listeners<>();

  /**
   * The left edge of each column before scrolling, followed by the right edge of the last column.
   */
  private double[] edges = {0, 0};

  Grid(EditorContext context, EntityTable table, CellCursor cursor, ColumnWidths widths) {
    this.context = context;
    this.table = table;
    this.cursor = cursor;
    this.widths = widths;
    setId("table");
    getStyleClass().add("grid");
    setAccessibleRole(AccessibleRole.TEXT);
    setFocusTraversable(true);
    frozenDivider.getStyleClass().add("grid-seam");
    frozenDivider.setManaged(false);
    body.getChildren().addAll(scrolling, fixed, frozenDivider, overlay);
    body.setClip(clip);
    verticalBar.setOrientation(Orientation.VERTICAL);
    horizontalBar.setUnitIncrement(40);
    getChildren().addAll(body, verticalBar, horizontalBar);
    Stream.of(
            verticalBar.valueProperty(),
            horizontalBar.valueProperty(),
            clip.widthProperty(),
            clip.heightProperty())
        .forEach(each -> each.addListener((value, before, now) -> repaint.run()));
    setOnScroll(
        event -> {
          scroll(verticalBar, verticalBar.getValue() - event.getDeltaY() / ROW * 2);
          scroll(horizontalBar, horizontalBar.getValue() - event.getDeltaX());
          event.consume();
        });
  }

  private static Pane layer() {
    Pane pane = new Pane();
    pane.setManaged(false);
    pane.setPickOnBounds(false);
    return pane;
  }

  private static void scroll(ScrollBar bar, double value) {
    bar.setValue(Math.max(0, Math.min(bar.getMax(), value)));
  }

  /** The pane for nodes that float over the cells, such as the cell editor. */
  Pane overlay() {
    return overlay;
  }

  /** Adds a listener that runs after each repaint. */
  Subscription onPainted(Runnable listener) {
    return listeners.add(listener);
  }

  void repaint() {
    repaint.run();
  }

  @Override
  protected double computePrefWidth(double height) {
    return 0;
  }

  @Override
  protected double computePrefHeight(double width) {
    return 0;
  }

  @Override
  protected void layoutChildren() {
    double bar = snapSizeX(verticalBar.prefWidth(-1));
    clip.setWidth(Math.max(0, getWidth() - bar));
    clip.setHeight(Math.max(0, getHeight() - bar));
    body.resize(clip.getWidth(), clip.getHeight());
    verticalBar.resizeRelocate(clip.getWidth(), ROW, bar, Math.max(0, clip.getHeight() - ROW));
    horizontalBar.resizeRelocate(0, clip.getHeight(), clip.getWidth(), bar);
  }

  /** The number of whole rows in view. */
  int page() {
    return Math.max(1, (int) (clip.getHeight() / ROW) - 1);
  }

  private int topRow() {
    return (int) Math.round(verticalBar.getValue());
  }

  /** Whether a point is on the cells or headings rather than a scroll bar. */
  boolean covers(double x, double y) {
    return x < clip.getWidth() && y < clip.getHeight();
  }

  /**
   * The row at a y coordinate, which may be past the last row. On the headings this is the row
   * before the top row.
   */
  int rowAt(double y) {
    return topRow() + (int) Math.floor(y / ROW) - 1;
  }

  /** The column at an x coordinate. Past the last column, this is the number of columns. */
  int columnAt(double x) {
    int column = 0;
    while (column < edges.length - 1 && x >= (column == 0 ? edges[1] : right(column))) {
      column++;
    }
    return column;
  }

  double left(int column) {
    return column == 0 ? 0 : edges[column] - Math.rint(horizontalBar.getValue());
  }

  double right(int column) {
    return left(column) + edges[column + 1] - edges[column];
  }

  double top(int row) {
    return (row - topRow() + 1.0) * ROW;
  }

  /** Whether any part of a cell is visible, and not covered by the headings or the first column. */
  boolean shows(int row, int column) {
    return row >= topRow() && (column == 0 || right(column) > edges[1]);
  }

  /** Scrolls just far enough to show a cell. A distant row is scrolled to the middle. */
  void reveal(int row, int column) {
    measure();
    if (row >= 0 && (row < topRow() - page() || row >= topRow() + 2 * page())) {
      scroll(verticalBar, row - page() / 2.0);
    } else if (row >= 0) {
      scroll(verticalBar, Math.min(row, Math.max(topRow(), row - page() + 1)));
    }
    if (column > 0) {
      double least = edges[column + 1] - clip.getWidth();
      scroll(
          horizontalBar,
          Math.min(edges[column] - edges[1], Math.max(horizontalBar.getValue(), least)));
    }
    repaint.run();
  }

  void scrollToTop() {
    scroll(verticalBar, 0);
    repaint.run();
  }

  private void measure() {
    List<Column> columns = table.columns();
    edges = new double[columns.size() + 1];
    for (int i = 0; i < columns.size(); i++) {
      double width = widths.of(table, columns.get(i));
      edges[i + 1] =
          edges[i] + (i == 0 ? Math.min(width, Math.rint(clip.getWidth() * 0.6)) : width);
    }
    fit(verticalBar, table.rows().size(), page());
    fit(horizontalBar, edges[columns.size()] - edges[1], Math.max(1, clip.getWidth() - edges[1]));
  }

  private static void fit(ScrollBar bar, double whole, double shown) {
    bar.setMax(Math.max(0, whole - shown));
    bar.setVisibleAmount(whole > shown ? bar.getMax() * Math.max(MIN_THUMB, shown / whole) : 0);
    bar.setBlockIncrement(shown);
    bar.setVisible(whole > shown);
    scroll(bar, bar.getValue());
  }

  private void paint() {
    measure();
    int rows = Math.min(page() + 1, table.rows().size() - topRow());
    paint(fixed, 0, 1, rows);
    int end = Math.min(table.columns().size(), columnAt(clip.getWidth()) + 1);
    paint(scrolling, columnAt(edges[1]), end, rows);
    frozenDivider.resizeRelocate(edges[1] - 1, 0, 1, (rows + 1.0) * ROW);
    listeners.forEach(Runnable::run);
  }

  private void paint(Pane layer, int from, int to, int rows) {
    int used = 0;
    int first = cursor.firstColumn();
    int last = cursor.lastColumn();
    int active = cursor.column();
    Selection selection = context.selection();
    for (int x = from; x < to; x++) {
      Column column = table.columns().get(x);
      boolean inRange = x >= first && x <= last;
      box(layer, used++, x, 0)
          .showHeading(column, table.query(), inRange && selection.lead() != null);
      for (int y = topRow(); y < topRow() + rows; y++) {
        Entity entity = table.rows().get(y);
        Set<GridCell.Look> looks = EnumSet.noneOf(GridCell.Look.class);
        if (selection.entities().contains(entity)) {
          looks.add(inRange ? GridCell.Look.CHOSEN : GridCell.Look.ROW);
        }
        if (entity == selection.lead() && x == active) {
          looks.add(GridCell.Look.ACTIVE);
        }
        Cell cell = table.cell(entity, column);
        List<Problem> problems = table.problemsAt(cell, context.project().problems());
        box(layer, used++, x, top(y)).showCell(cell, x == 0, problems, looks);
      }
    }
    layer.getChildren().stream().skip(used).forEach(spare -> spare.setVisible(false));
  }

  private GridCell box(Pane layer, int index, int column, double y) {
    if (index == layer.getChildren().size()) {
      layer.getChildren().add(new GridCell(context.thumbnails()));
    }
    GridCell box = (GridCell) layer.getChildren().get(index);
    box.setVisible(true);
    box.resizeRelocate(left(column), y, right(column) - left(column), ROW);
    return box;
  }
}
