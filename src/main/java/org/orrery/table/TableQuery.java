package org.orrery.table;

import org.jspecify.annotations.Nullable;
import org.orrery.model.MemberPath;

/**
 * Which rows the table shows, and in what order.
 *
 * @param className the one class to show, or null for all
 * @param filter words that a row must all contain
 * @param sortBy the column to sort by, or null for the file's order
 */
public record TableQuery(
    @Nullable String className, String filter, @Nullable MemberPath sortBy, boolean descending) {
  public static final TableQuery ALL = new TableQuery(null, "", null, false);

  public TableQuery withClass(@Nullable String name) {
    return new TableQuery(name, filter, sortBy, descending);
  }

  public TableQuery withFilter(String words) {
    return new TableQuery(className, words, sortBy, descending);
  }

  /**
   * The query after a click on a heading. Clicks cycle through ascending, descending and file
   * order.
   */
  public TableQuery sortedBy(MemberPath column) {
    if (!column.equals(sortBy)) {
      return new TableQuery(className, filter, column, false);
    }
    return new TableQuery(className, filter, descending ? null : column, !descending);
  }
}
