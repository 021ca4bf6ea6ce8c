package org.orrery.ui.table;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleRole;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import org.orrery.event.Listeners;
import org.orrery.event.Subscription;
import org.orrery.table.CellCursor;
import org.orrery.table.Column;
import org.orrery.table.EntityTable;
import org.orrery.table.RowGroups;
import org.orrery.table.views.TableState;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.CoalescedTask;

/**
 * Lays out and scrolls the visible part of a table, with frozen headings, pinned columns and a
 * footer. {@code TableView} can neither freeze a column nor select many cells quickly.
 */
final class Grid extends Region {
  static final int ROW = 24;
  private static final int TWO_LINE_HEADING = 36;
  static final int FOOTER_LINE = 19;
  static final int FOOTER = 3 * FOOTER_LINE;

  /** Pinned columns scroll with the others once they take more than this share of the width. */
  private static final double MAX_FROZEN = 0.7;

  /**
   * The smallest fraction of its track that a scroll bar's thumb takes, so that it can be grabbed.
   */
  private static final double MIN_THUMB = 0.07;

  private final EntityTable table;
  private final GridPainter painter;
  private final ColumnWidths widths;
  private final ScrollBar verticalBar = new ScrollBar();
  private final ScrollBar horizontalBar = new ScrollBar();
  private final Pane scrolling = layer();
  private final Pane fixed = layer();
  private final Pane scrollingFooter = layer();
  private final Pane fixedFooter = layer();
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

  private int frozen = 1;
  private int headingHeight = ROW;
  private boolean hasFooter;

  Grid(EditorContext context, EntityTable table, CellCursor cursor, ColumnWidths widths) {
    this.table = table;
    painter = new GridPainter(context, table, cursor, this);
    this.widths = widths;
    setId("table");
    getStyleClass().add("grid");
    setAccessibleRole(AccessibleRole.TEXT);
    setFocusTraversable(true);
    frozenDivider.getStyleClass().add("grid-seam");
    frozenDivider.setManaged(false);
    body.getChildren()
        .addAll(scrolling, fixed, scrollingFooter, fixedFooter, frozenDivider, overlay);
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
    verticalBar.resizeRelocate(
        clip.getWidth(), headingHeight, bar, Math.max(0, clip.getHeight() - headingHeight));
    horizontalBar.resizeRelocate(0, clip.getHeight(), clip.getWidth(), bar);
  }

  /** The number of whole lines in view. A line is a row or a group's header. */
  int page() {
    return Math.max(1, (int) ((linesBottom() - headingHeight) / ROW));
  }

  int headingHeight() {
    return headingHeight;
  }

  private double linesBottom() {
    return clip.getHeight() - (hasFooter ? FOOTER : 0);
  }

  int topLine() {
    return (int) Math.round(verticalBar.getValue());
  }

  TableState.Scroll scroll() {
    return new TableState.Scroll(topLine(), (int) Math.round(horizontalBar.getValue()));
  }

  /** Scrolls to a position, which the next repaint brings within the table. */
  void scrollTo(TableState.Scroll position) {
    verticalBar.setMax(Math.max(0, position.line()));
    verticalBar.setValue(verticalBar.getMax());
    horizontalBar.setMax(Math.max(0, position.x()));
    horizontalBar.setValue(horizontalBar.getMax());
    repaint.run();
  }

  /** Scrolls a little if an x coordinate is near or past either side of the columns that scroll. */
  void scrollTowards(double x) {
    scroll(
        horizontalBar,
        horizontalBar.getValue()
            + (x > clip.getWidth() - ROW ? ROW : x < edges[frozen] ? -ROW : 0));
  }

  /** The top of the footer, which follows the last line if that is in view. */
  double footerTop() {
    return Math.min(linesBottom(), topOfLine(table.groups().lineCount()));
  }

  /** Whether a point is on the cells or headings rather than a scroll bar. */
  boolean covers(double x, double y) {
    return x < clip.getWidth() && y < clip.getHeight();
  }

  /**
   * The line at a y coordinate, which may be past the last. On the headings this is a line before
   * the top line.
   */
  private int lineAt(double y) {
    return topLine() + (int) Math.floor((y - headingHeight) / ROW);
  }

  /**
   * The row at a y coordinate, or the next row on a group's header. It may be outside the table.
   */
  int rowAt(double y) {
    return table.groups().rowAt(lineAt(y));
  }

  /**
   * Whether a y coordinate is on a row, and not on the headings, a group's header or the footer.
   */
  boolean isOnRow(double y) {
    return y >= headingHeight && y < footerTop() && groupAt(y) == null;
  }

  RowGroups.@Nullable Group groupAt(double y) {
    return y >= headingHeight && y < footerTop() ? table.groups().headerAt(lineAt(y)) : null;
  }

  /** The column at an x coordinate. Past the last column, this is the number of columns. */
  int columnAt(double x) {
    int column = 0;
    while (column < edges.length - 1
        && x >= Math.max(right(column), column < frozen ? 0 : edges[frozen])) {
      column++;
    }
    return column;
  }

  double left(int column) {
    return column < frozen ? edges[column] : edges[column] - Math.rint(horizontalBar.getValue());
  }

  double right(int column) {
    return left(column) + edges[column + 1] - edges[column];
  }

  double top(int row) {
    return topOfLine(table.groups().lineOf(row));
  }

  double topOfLine(int line) {
    return headingHeight + (double) (line - topLine()) * ROW;
  }

  /**
   * Whether any part of a cell is visible, and not covered by the headings, the footer or pinned
   * columns.
   */
  boolean shows(int row, int column) {
    return top(row) >= headingHeight
        && top(row) < linesBottom()
        && (column < frozen || right(column) > edges[frozen]);
  }

  /** Scrolls just far enough to show a cell. A distant row is scrolled to the middle. */
  void reveal(int row, int column) {
    measure();
    if (row >= 0) {
      revealLine(table.groups().lineOf(row));
    }
    if (column >= frozen) {
      double least = edges[column + 1] - clip.getWidth();
      scroll(
          horizontalBar,
          Math.min(edges[column] - edges[frozen], Math.max(horizontalBar.getValue(), least)));
    }
    repaint.run();
  }

  private void revealLine(int line) {
    if (line < topLine() - page() || line >= topLine() + 2 * page()) {
      scroll(verticalBar, line - page() / 2.0);
    } else {
      // The first row of a group brings the group's header with it.
      int first = page() > 1 && table.groups().headerAt(line - 1) != null ? line - 1 : line;
      scroll(verticalBar, Math.min(first, Math.max(topLine(), line - page() + 1)));
    }
  }

  void scrollToTop() {
    scroll(verticalBar, 0);
    repaint.run();
  }

  private void measure() {
    List<Column> columns = table.columns();
    edges = new double[columns.size() + 1];
    frozen = 1;
    for (int i = 0; i < columns.size(); i++) {
      double width = widths.of(table, columns.get(i));
      edges[i + 1] =
          edges[i] + (i == 0 ? Math.min(width, Math.rint(clip.getWidth() * 0.5)) : width);
      if (i < table.pinnedColumnCount() && edges[i + 1] <= clip.getWidth() * MAX_FROZEN) {
        frozen = i + 1;
      }
    }
    int height =
        columns.stream().anyMatch(column -> GridCell.headingOf(column).contains("\n"))
            ? TWO_LINE_HEADING
            : ROW;
    if (height != headingHeight) {
      headingHeight = height;
      requestLayout();
    }
    hasFooter =
        table.query().display().footer()
            && table.matching() > 1
            && clip.getHeight() > FOOTER + 4 * ROW
            && columns.stream().anyMatch(Column::isQuantity);
    if (clip.getHeight() > 0) {
      fit(verticalBar, table.groups().lineCount(), page());
      fit(
          horizontalBar,
          edges[columns.size()] - edges[frozen],
          Math.max(1, clip.getWidth() - edges[frozen]));
    }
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
    int lines = Math.min(page() + 1, table.groups().lineCount() - topLine());
    int first = Math.max(frozen, columnAt(edges[frozen]));
    int end = Math.min(table.columns().size(), columnAt(clip.getWidth()) + 1);
    painter.readNumbers(IntStream.concat(IntStream.range(0, frozen), IntStream.range(first, end)));
    painter.paintLines(fixed, 0, frozen, lines);
    painter.paintLines(scrolling, first, end, lines);
    painter.paintFooter(fixedFooter, 0, hasFooter ? frozen : 0);
    painter.paintFooter(scrollingFooter, first, hasFooter ? end : 0);
    frozenDivider.resizeRelocate(edges[frozen] - 1, 0, 1, footerTop() + (hasFooter ? FOOTER : 0));
    listeners.forEach(Runnable::run);
  }
}
