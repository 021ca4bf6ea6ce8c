package org.orrery.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberEdits;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Sequence;

/**
 * Text for many cells, written in one transaction. Each text is compared with the cell as it stood
 * before any was written, so a row that repeats an inherited value follows its base's new one.
 */
final class CellBatch {
  private final EntityTable table;
  private final CellInput input;
  private final List<Entry> entries = new ArrayList<>();

  /** Text for a cell; {@code fresh} says that its row is a descriptor made for it. */
  private record Entry(BatchResult.Spot spot, Cell cell, String text, boolean fresh) {}

  CellBatch(EntityTable table, SpreadsheetNumbers numerals) {
    this.table = table;
    input = new CellInput(numerals);
  }

  void add(long line, Entity row, Column column, String text) {
    Cell cell = table.cell(row, column);
    if (mayChange(cell, text)) {
      entries.add(
          new Entry(new BatchResult.Spot(line, row.title(), column.title()), cell, text, false));
    }
  }

  /** Adds text for a new descriptor, which also takes components that it lacks. */
  void addFresh(long line, Entity row, Column column, String text) {
    BatchResult.Spot spot = new BatchResult.Spot(line, row.title(), column.title());
    entries.add(new Entry(spot, new Cell(row, column, null), text, true));
  }

  private boolean mayChange(Cell cell, String text) {
    try {
      return input.read(cell, text) != null;
    } catch (Refusal refusal) {
      // Another cell of the row may yet give it the class that has this member.
      return true;
    }
  }

  /** Writes all but the cells at some spots. Those that are refused become faults. */
  BatchResult write(Transaction transaction, Set<BatchResult.Spot> skipped) {
    List<BatchResult.Changed> changes = new ArrayList<>();
    List<BatchResult.Fault> faults = new ArrayList<>();
    // Names, types and classes decide what the other cells mean, and bases what is inherited.
    for (boolean identity : new boolean[] {true, false}) {
      List<Entry> stage =
          entries.stream()
              .filter(entry -> isIdentity(entry) == identity && !skipped.contains(entry.spot()))
              .sorted(
                  Comparator.comparingInt(each -> each.cell().entity().blueprint().chain().size()))
              .toList();
      for (Entry entry : stage) {
        try {
          write(transaction, entry, changes);
        } catch (Refusal refusal) {
          faults.add(new BatchResult.Fault(entry.spot(), refusal.reason()));
        }
      }
    }
    return BatchResult.sorted(changes, faults);
  }

  private static boolean isIdentity(Entry entry) {
    Column column = entry.cell().column();
    return column.path().isAttribute() || column.equals(Column.NAME);
  }

  private void write(Transaction transaction, Entry entry, List<BatchResult.Changed> changes) {
    Entity row = entry.cell().entity();
    Column column = entry.cell().column();
    Cell cell = table.cell(row, column);
    if (entry.fresh() && !cell.applies() && takesAnyway(row, column.path())) {
      cell = Cell.unwritten(row, column, "");
    }
    List<String> values = input.read(cell, entry.text());
    if (values == null) {
      return;
    }
    if (values.isEmpty()) {
      reset(transaction, cell);
    } else {
      refuseLosingSequences(cell, values);
      MemberEdits.set(transaction, row, column.path(), values);
    }
    Cell now = table.cell(row, column);
    if (!now.text().equals(cell.text()) || now.isWritten() != cell.isWritten()) {
      String after = now.isWritten() || now.text().isEmpty() ? "" : " (inherited)";
      changes.add(new BatchResult.Changed(entry.spot(), entry.cell().text(), now.text() + after));
    }
  }

  private static boolean takesAnyway(Entity descriptor, MemberPath path) {
    return !path.component().isEmpty()
        || !descriptor.file().model().schema().classes().containsKey(descriptor.classDef().name());
  }

  static void reset(Transaction transaction, Cell cell) {
    if (cell.column().equals(Column.CLASS) && cell.entity().base() == null) {
      throw new Refusal("A descriptor that extends no other needs a class.");
    }
    MemberEdits.reset(transaction, cell.entity(), cell.column().path());
  }

  /** Sequences are inherited by name, so leaving one out would not remove it. */
  private static void refuseLosingSequences(Cell cell, List<String> values) {
    if (cell.type() != ValueType.SEQUENCE) {
      return;
    }
    List<String> names = Sequence.namesIn(values);
    Member inherited = Members.inherited(cell.entity(), cell.column().path());
    for (String value : inherited.values()) {
      String name = Sequence.parse(value).name();
      if (inherited.writer() != null && !names.contains(name)) {
        throw new Refusal(
            "The sequence " + Phrases.quote(name) + " is inherited, so it must stay.");
      }
    }
  }
}
