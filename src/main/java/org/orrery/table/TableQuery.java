package org.orrery.table;

import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.EntityFile;

/**
 * Everything that decides what a table shows, and that a named view keeps. Columns are named by
 * their headings, so a query can name a column that is gone. An empty name means none.
 *
 * @param className the one class to show, or null for all
 * @param filter what a row must match
 * @param sortBy the column to sort by. Without one, rows keep the file's order
 */
public record TableQuery(
    @Nullable String className,
    String filter,
    String sortBy,
    boolean descending,
    String groupBy,
    ColumnLayout layout,
    Display display) {
  /** Every row and every column, in the file's order. */
  public static final TableQuery ALL =
      new TableQuery(null, "", "", false, "", ColumnLayout.ALL, new Display(true, true, "", ""));

  /**
   * What is drawn besides the cells.
   *
   * @param chartX the column along the chart's horizontal axis. Without one there is no chart
   * @param chartY the column along its vertical axis. Without one the chart counts rows
   */
  public record Display(boolean footer, boolean colorScale, String chartX, String chartY) {}

  /** The query that a file's table opens with. */
  public static TableQuery initial(EntityFile file) {
    return ALL.withClass(RepeatedSiblings.initialTag(file)).withLayout(ColumnLayout.DIFFERING);
  }

  public TableQuery withClass(@Nullable String name) {
    return new TableQuery(name, filter, sortBy, descending, groupBy, layout, display);
  }

  public TableQuery withFilter(String words) {
    return new TableQuery(className, words, sortBy, descending, groupBy, layout, display);
  }

  public TableQuery withSort(String column, boolean down) {
    return new TableQuery(className, filter, column, down, groupBy, layout, display);
  }

  /**
   * The query after a click on a heading. Clicks cycle through ascending, descending and file
   * order.
   */
  public TableQuery sortedBy(String column) {
    return column.equals(sortBy)
        ? withSort(descending ? "" : column, !descending)
        : withSort(column, false);
  }

  public TableQuery groupedBy(String column) {
    return new TableQuery(className, filter, sortBy, descending, column, layout, display);
  }

  public TableQuery withLayout(ColumnLayout columns) {
    return new TableQuery(className, filter, sortBy, descending, groupBy, columns, display);
  }

  public TableQuery withFooter(boolean shown) {
    return with(new Display(shown, display.colorScale, display.chartX, display.chartY));
  }

  public TableQuery withColorScale(boolean shown) {
    return with(new Display(display.footer, shown, display.chartX, display.chartY));
  }

  public TableQuery withChart(String x, String y) {
    return with(new Display(display.footer, display.colorScale, x, x.isEmpty() ? "" : y));
  }

  private TableQuery with(Display other) {
    return new TableQuery(className, filter, sortBy, descending, groupBy, layout, other);
  }

  /** The headings of all the columns that the query names. */
  public List<String> columnNames() {
    return Stream.concat(
            layout.entries().stream().map(ColumnLayout.Entry::name),
            Stream.of(sortBy, groupBy, display.chartX, display.chartY))
        .filter(name -> !name.isEmpty())
        .distinct()
        .toList();
  }

  /** Gives a column another heading wherever it is named. An empty heading removes each mention. */
  public TableQuery renaming(String from, String to) {
    UnaryOperator<String> rename = name -> name.equals(from) ? to : name;
    String sort = rename.apply(sortBy);
    return withSort(sort, descending && !sort.isEmpty())
        .groupedBy(rename.apply(groupBy))
        .withLayout(layout.renaming(from, to))
        .withChart(rename.apply(display.chartX), rename.apply(display.chartY));
  }

  /** Whether another query lets the same rows through. */
  public boolean hasSameFilter(TableQuery other) {
    return Objects.equals(className, other.className) && filter.equals(other.filter);
  }

  /** Whether another query lists the same rows, in the same order. */
  public boolean hasSameRows(TableQuery other) {
    return hasSameFilter(other) && sortBy.equals(other.sortBy) && descending == other.descending;
  }
}
