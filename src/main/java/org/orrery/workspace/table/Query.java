package org.orrery.workspace.table;

import org.jspecify.annotations.Nullable;
import org.orrery.model.MemberPath;

/**
 * Which rows the table shows, and in what order.
 *
 * @param className the one class to show, or null for all
 * @param filter words that a row must all contain
 * @param sortBy the column to sort by, or null for the file's order
 */
public record Query(
    @Nullable String className, String filter, @Nullable MemberPath sortBy, boolean descending) {
  public static final Query ALL = new Query(null, "", null, false);

  public Query withClass(@Nullable String name) {
    return new Query(name, filter, sortBy, descending);
  }

  public Query withFilter(String words) {
    return new Query(className, words, sortBy, descending);
  }

  /** What a click on a heading gives: ascending, then descending, then the file's order. */
  public Query sortedBy(MemberPath column) {
    if (!column.equals(sortBy)) {
      return new Query(className, filter, column, false);
    }
    return new Query(className, filter, descending ? null : column, !descending);
  }
}
