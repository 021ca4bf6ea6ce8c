package org.orrery.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.prefab.PrefabFiles;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.prefab.Prefabs;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Sequence;

/**
 * Texts for many cells, written in one transaction. Each text is compared with the cell's value
 * before the batch, so a row that only repeats an inherited value keeps inheriting when the batch
 * changes its base.
 */
final class CellBatch {
  private final EntityTable table;
  private final CellInput input;
  private final List<Entry> entries = new ArrayList<>();

  /**
   * The text for one cell. {@code newRow} is true if the row is a descriptor that the import
   * created.
   */
  private record Entry(BatchResult.Location location, Cell cell, String text, boolean newRow) {}

  CellBatch(EntityTable table, SpreadsheetNumbers numberParser) {
    this.table = table;
    input = new CellInput(numberParser);
  }

  void add(long line, Entity row, Column column, String text) {
    Cell cell = table.cell(row, column);
    if (mayChange(cell, text)) {
      entries.add(
          new Entry(
              new BatchResult.Location(line, row.title(), column.title()), cell, text, false));
    }
  }

  /** Adds a text for a new descriptor, which also gains any component that the column needs. */
  void addForNewRow(long line, Entity row, Column column, String text) {
    BatchResult.Location location = new BatchResult.Location(line, row.title(), column.title());
    entries.add(new Entry(location, new Cell(row, column, null), text, true));
  }

  private boolean mayChange(Cell cell, String text) {
    try {
      return input.read(cell, text) != null;
    } catch (Refusal refusal) {
      // Keep the text, because another cell of the row may change the class to one that has this
      // member.
      return true;
    }
  }

  /** Writes all cells except those at the skipped locations. Refused cells become faults. */
  BatchResult write(Transaction transaction, Set<BatchResult.Location> skipped) {
    List<BatchResult.Changed> changes = new ArrayList<>();
    List<BatchResult.Fault> faults = new ArrayList<>();
    PrefabFiles.editMany(
        transaction,
        entries.stream()
            .map(entry -> entry.cell().entity())
            .filter(Entity::isPrefab)
            .distinct()
            .toList(),
        () -> writeAll(transaction, skipped, changes, faults));
    return BatchResult.sorted(changes, faults);
  }

  private void writeAll(
      Transaction transaction,
      Set<BatchResult.Location> skipped,
      List<BatchResult.Changed> changes,
      List<BatchResult.Fault> faults) {
    // Write names, types and classes first, because they decide what the other cells mean.
    // Write bases before the descriptors that inherit from them.
    for (boolean identity : new boolean[] {true, false}) {
      List<Entry> stage =
          entries.stream()
              .filter(entry -> isIdentity(entry) == identity && !skipped.contains(entry.location()))
              .sorted(Comparator.comparingInt(each -> ancestorsOf(each.cell().entity())))
              .toList();
      for (Entry entry : stage) {
        try {
          write(transaction, entry, changes);
        } catch (Refusal refusal) {
          faults.add(new BatchResult.Fault(entry.location(), refusal.reason()));
        }
      }
    }
  }

  private static int ancestorsOf(Entity row) {
    return row.isPrefab() ? Prefabs.lineage(row.prefab()).size() : row.blueprint().chain().size();
  }

  private static boolean isIdentity(Entry entry) {
    Column column = entry.cell().column();
    return (column.path().isAttribute() && column.path().component().isEmpty())
        || column.equals(Column.NAME);
  }

  private void write(Transaction transaction, Entry entry, List<BatchResult.Changed> changes) {
    Entity row = entry.cell().entity();
    Column column = entry.cell().column();
    Cell cell = table.cell(row, column);
    if (entry.newRow() && !cell.applies() && acceptsNewMember(row, column.path())) {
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
      changes.add(
          new BatchResult.Changed(entry.location(), entry.cell().text(), now.text() + after));
    }
  }

  private static boolean acceptsNewMember(Entity descriptor, MemberPath path) {
    return !path.component().isEmpty()
        || !descriptor.file().model().schema().classes().containsKey(descriptor.classDef().name());
  }

  static void reset(Transaction transaction, Cell cell) {
    if (cell.column().equals(Column.CLASS) && cell.entity().base() == null) {
      throw new Refusal("A descriptor that extends no other needs a class.");
    }
    MemberEdits.reset(transaction, cell.entity(), cell.column().path());
  }

  /**
   * Refuses a list that omits an inherited sequence. Sequences are inherited by name, so omitting
   * one would not remove it.
   */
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
