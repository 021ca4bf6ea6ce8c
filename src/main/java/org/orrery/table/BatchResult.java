package org.orrery.table;

import java.util.Comparator;
import java.util.List;
import org.orrery.model.Phrases;

/** The result of writing many cells: the changes and the rejected texts, ordered by row. */
public record BatchResult(List<Changed> changes, List<Fault> faults) {
  /**
   * The place that a text came from.
   *
   * @param line its line in a CSV file, or its row in a range of cells, counting from 1
   * @param row the entity's title, or an empty string
   * @param column the column's title, or an empty string
   */
  public record Location(long line, String row, String column) {}

  /** A value that changed. */
  public record Changed(Location location, String before, String after) {}

  /** A text that was rejected, and the reason. */
  public record Fault(Location location, String reason) {
    /** Formats the place and the reason. The noun is "Line" or "Row". */
    public String text(String noun) {
      return noun
          + " "
          + location.line()
          + (location.row().isEmpty() ? "" : " (" + Phrases.quote(location.row()) + ")")
          + (location.column().isEmpty() ? "" : ", column " + location.column())
          + ": "
          + reason;
    }
  }

  /** Says why a whole batch was refused, naming its first fault. The noun is "Line" or "Row". */
  static String refusal(List<Fault> faults, String noun) {
    return "Nothing changed. "
        + faults.get(0).text(noun)
        + (faults.size() == 1
            ? ""
            : " "
                + Phrases.count(faults.size() - 1L, "more cell is", "more cells are")
                + " refused too.");
  }

  static BatchResult sorted(List<Changed> changes, List<Fault> faults) {
    return new BatchResult(
        changes.stream().sorted(Comparator.comparingLong(each -> each.location().line())).toList(),
        faults.stream().sorted(Comparator.comparingLong(each -> each.location().line())).toList());
  }
}
