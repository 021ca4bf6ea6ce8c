package org.orrery.ui.table;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.Phrases;
import org.orrery.session.Selection;
import org.orrery.table.Cell;
import org.orrery.table.CellCursor;
import org.orrery.table.Column;
import org.orrery.table.EntityTable;
import org.orrery.table.RowGroups;
import org.orrery.table.TableQuery;
import org.orrery.table.stats.Series;
import org.orrery.table.stats.Summary;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;

/** Fills a grid's layers with the headings, cells, group headers and footer that are in view. */
final class GridPainter {
  /** How long a repaint may spend reading columns, which is enough for a small table. */
  static final long READING_NANOSECONDS = 4_000_000;

  private static final List<String> FOOTER_TITLES =
      List.of(
          Messages.of("table.minimum"), Messages.of("table.mean"), Messages.of("table.maximum"));

  private final EditorContext context;
  private final EntityTable table;
  private final CellCursor cursor;
  private final Grid grid;
  private int used;

  GridPainter(EditorContext context, EntityTable table, CellCursor cursor, Grid grid) {
    this.context = context;
    this.table = table;
    this.cursor = cursor;
    this.grid = grid;
  }

  /** Starts reading the numbers of some columns. */
  void readNumbers(IntStream columns) {
    columns.forEach(this::seriesAt);
    table.numbers().advance(READING_NANOSECONDS);
  }

  /**
   * A column's numbers, or null if it has none, if nothing shows them or if they are still being
   * read.
   */
  private @Nullable Series seriesAt(int x) {
    Column column = table.columns().get(x);
    TableQuery.Display display = table.query().display();
    boolean shown = display.footer() || display.colorScale() || !table.groups().all().isEmpty();
    Series series = shown && column.isQuantity() ? table.series(column) : null;
    return series != null && series.isReady() ? series : null;
  }

  void paintLines(Pane layer, int from, int to, int lines) {
    used = 0;
    for (int x = from; x < to; x++) {
      Column column = table.columns().get(x);
      Series series = seriesAt(x);
      boolean inRange = x >= cursor.firstColumn() && x <= cursor.lastColumn();
      box(layer, x, 0, grid.headingHeight())
          .showHeading(
              column,
              table.query(),
              x > 0 && x < table.pinnedColumnCount(),
              inRange && context.selection().lead() != null);
      for (int line = grid.topLine(); line < grid.topLine() + lines; line++) {
        GridCell box = box(layer, x, grid.topOfLine(line), Grid.ROW);
        RowGroups.Group group = table.groups().headerAt(line);
        if (group == null) {
          paintCell(box, table.rows().get(table.groups().rowAt(line)), x, inRange, series);
        } else if (x == 0) {
          box.showGroup(
              Messages.of(
                  "table.groupHeader", titleOf(table, group), Phrases.number(group.rows().size())),
              group.isCollapsed());
        } else {
          String mean = series == null ? "" : Summary.text(series.mean(group, group.rows()));
          box.showSummary(
              mean.isEmpty() ? "" : Messages.of("table.groupMean", mean),
              GridCell.Look.GROUP,
              GridCell.Look.NUMBER);
        }
      }
    }
    hideSpare(layer);
  }

  /** The value that a group's rows share. */
  static String titleOf(EntityTable table, RowGroups.Group group) {
    Column column = requireNonNull(table.columnNamed(table.query().groupBy()));
    Cell cell = table.cell(group.rows().get(0), column);
    return group.key().isEmpty()
        ? Messages.of("table.groupOfNone", column.title())
        : cell.hint().isEmpty() ? GridCell.textOf(cell) : cell.hint();
  }

  private void paintCell(
      GridCell box, Entity entity, int x, boolean inRange, @Nullable Series series) {
    Selection selection = context.selection();
    Set<GridCell.Look> looks = EnumSet.noneOf(GridCell.Look.class);
    if (selection.entities().contains(entity)) {
      looks.add(inRange ? GridCell.Look.CHOSEN : GridCell.Look.ROW);
    }
    if (entity == selection.lead() && x == cursor.column()) {
      looks.add(GridCell.Look.ACTIVE);
    }
    if (series != null && table.query().display().colorScale()) {
      GridCell.addScale(looks, series.summary(), series.of(entity));
    }
    Cell cell = table.cell(entity, table.columns().get(x));
    box.showCell(cell, x == 0, table.problemsAt(cell, context.project().problems()), looks);
  }

  void paintFooter(Pane layer, int from, int to) {
    used = 0;
    for (int x = from; x < to; x++) {
      Series series = seriesAt(x);
      List<String> texts =
          x == 0
              ? FOOTER_TITLES
              : series == null
                  ? Collections.nCopies(
                      FOOTER_TITLES.size(), table.columns().get(x).isQuantity() ? "…" : "")
                  : Stream.of(
                          series.summary().min(), series.summary().mean(), series.summary().max())
                      .map(Summary::text)
                      .toList();
      for (int line = 0; line < texts.size(); line++) {
        box(layer, x, grid.footerTop() + line * Grid.FOOTER_LINE, Grid.FOOTER_LINE)
            .showSummary(
                texts.get(line),
                line == 0 ? GridCell.Look.FOOTER_TOP : GridCell.Look.FOOTER,
                x == 0 ? GridCell.Look.DIM : GridCell.Look.NUMBER);
      }
    }
    hideSpare(layer);
  }

  private GridCell box(Pane layer, int column, double y, double height) {
    if (used == layer.getChildren().size()) {
      layer.getChildren().add(new GridCell(context.thumbnails()));
    }
    GridCell box = (GridCell) layer.getChildren().get(used++);
    box.setVisible(true);
    box.resizeRelocate(grid.left(column), y, grid.right(column) - grid.left(column), height);
    return box;
  }

  private void hideSpare(Pane layer) {
    layer.getChildren().stream().skip(used).forEach(spare -> spare.setVisible(false));
  }
}
