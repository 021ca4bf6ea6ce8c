package org.orrery.table;

import java.util.Comparator;
import java.util.List;
import org.orrery.model.Phrases;

/** What writing many cells did, and what it could not do, by row. */
public record BatchResult(List<Changed> changes, List<Fault> faults) {
  /**
   * Where some text came from.
   *
   * @param line its line in a CSV file, or its row in a block, from 1
   * @param row the entity's title, or nothing
   * @param column the column's title, or nothing
   */
  public record Spot(long line, String row, String column) {}

  /** A value that changed. */
  public record Changed(Spot spot, String before, String after) {}

  /** Text that was left out, and why. */
  public record Fault(Spot spot, String reason) {
    /** The place and the reason, where the noun is "Line" or "Row". */
    public String text(String noun) {
      return noun
          + " "
          + spot.line()
          + (spot.row().isEmpty() ? "" : " (" + Phrases.quote(spot.row()) + ")")
          + (spot.column().isEmpty() ? "" : ", column " + spot.column())
          + ": "
          + reason;
    }
  }

  static BatchResult sorted(List<Changed> changes, List<Fault> faults) {
    return new BatchResult(
        changes.stream().sorted(Comparator.comparingLong(each -> each.spot().line())).toList(),
        faults.stream().sorted(Comparator.comparingLong(each -> each.spot().line())).toList());
  }
}
