package org.orrery.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.BoolSpelling;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.prefab.PrefabEdits;
import org.orrery.edit.prefab.PrefabFiles;
import org.orrery.model.Entity;
import org.orrery.model.Lineage;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.Sequence;
import org.orrery.table.spreadsheet.SheetLine;
import org.orrery.table.spreadsheet.SpreadsheetNumbers;

/**
 * Texts for many cells, written in one transaction. Each text is compared with the cell's value
 * before the batch, so a row that only repeats an inherited value keeps inheriting when the batch
 * changes its base.
 */
final class CellBatch {
  private final EntityTable table;
  private final CellInput input;
  private final ReferenceText references;
  private final List<Entry> entries = new ArrayList<>();
  private final Map<Column, String> boolExamples = new HashMap<>();
  private boolean listsInherited;

  /**
   * The text for one cell. {@code newRow} is true if the row is a descriptor that the import or the
   * paste created.
   */
  private record Entry(BatchResult.Location location, Cell cell, String text, boolean newRow) {}

  /** The order of writing. References need the names, and members need the types and classes. */
  private enum Stage {
    NAMES,
    IDENTITY,
    MEMBERS
  }

  CellBatch(EntityTable table, SpreadsheetNumbers numberParser) {
    this.table = table;
    references = new ReferenceText(table.file());
    input = new CellInput(numberParser, references);
  }

  /** Also lists as changes the cells that get their text by inheriting it from another row. */
  void listInheritedChanges() {
    listsInherited = true;
  }

  /** The row to which this batch gives a new label, or null. */
  @Nullable Entity relabelledAs(String label) {
    return entries.stream()
        .filter(
            entry ->
                entry.cell().column().equals(Column.LABEL)
                    && SheetLine.strip(entry.text()).equals(label))
        .map(entry -> entry.cell().entity())
        .findFirst()
        .orElse(null);
  }

  void add(long line, Entity row, Column column, String text) {
    add(line, table.cell(row, column), text);
  }

  private void add(long line, Cell cell, String text) {
    if (mayChange(cell, text)) {
      entries.add(
          new Entry(
              new BatchResult.Location(line, cell.entity().title(), cell.column().title()),
              cell,
              text,
              false));
    }
  }

  /** Adds one text for every cell of a range, skipping the rows that have no such member. */
  void addToAll(CellRange block, String text) {
    for (int y = 0; y < block.rows().size(); y++) {
      Entity row = block.rows().get(y);
      for (Column column : block.columns()) {
        Cell cell = table.cell(row, column);
        if (block.size() == 1 || cell.applies()) {
          add(y + 1L, cell, text);
        }
      }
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
    List<Entity> rows = entries.stream().map(entry -> entry.cell().entity()).toList();
    List<Column> columns = entries.stream().map(entry -> entry.cell().column()).distinct().toList();
    Runnable edits = () -> writeAll(transaction, skipped, changes, faults);
    if (columns.size() == 1 && rows.stream().allMatch(Entity::isInstance)) {
      MemberEdits.editMany(transaction, rows, columns.get(0).path(), edits);
    } else {
      PrefabFiles.editMany(
          transaction, rows.stream().filter(Entity::isPrefab).distinct().toList(), edits);
    }
    return BatchResult.sorted(changes, faults);
  }

  private void writeAll(
      Transaction transaction,
      Set<BatchResult.Location> skipped,
      List<BatchResult.Changed> changes,
      List<BatchResult.Fault> faults) {
    if (entries.stream().anyMatch(entry -> entry.cell().column().equals(Column.LABEL))) {
      references.rememberLabels();
    }
    // Write bases before the descriptors that inherit from them.
    for (Stage current : Stage.values()) {
      if (current == Stage.IDENTITY) {
        references.refresh();
      }
      List<Entry> stage =
          entries.stream()
              .filter(entry -> stageOf(entry) == current && !skipped.contains(entry.location()))
              .sorted(Comparator.comparingInt(each -> Lineage.depthOf(each.cell().entity())))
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

  private static Stage stageOf(Entry entry) {
    Column column = entry.cell().column();
    if (column.equals(Column.LABEL)
        || column.equals(Column.NAME)
        || column.equals(Column.PART_NAME)) {
      return Stage.NAMES;
    }
    return column.path().isAttribute() && column.path().component().isEmpty()
        ? Stage.IDENTITY
        : Stage.MEMBERS;
  }

  private void write(Transaction transaction, Entry entry, List<BatchResult.Changed> changes) {
    Entity row = entry.cell().entity();
    Column column = entry.cell().column();
    Cell cell = table.cell(row, column);
    if (entry.newRow() && !cell.applies() && acceptsNewMember(row, column.path())) {
      cell = Cell.unwritten(row, column, "");
    }
    if (entry.newRow() && cell.applies() && cell.readOnlyReason() != null) {
      // A copied row brings its computed values, which the new row computes for itself.
      return;
    }
    if (row.isPrefab()
        && PrefabEdits.isOperation(entry.text())
        && !cell.text().equals(entry.cell().text())) {
      // The row has inherited the same change from its parent.
      return;
    }
    List<String> values = input.read(cell, entry.text());
    if (values == null) {
      if (listsInherited
          && !entry.newRow()
          && !cell.isWritten()
          && !cell.text().equals(entry.cell().text())) {
        changes.add(
            new BatchResult.Changed(
                entry.location(), entry.cell().text(), cell.text() + " (inherited)"));
      }
      return;
    }
    if (values.isEmpty()) {
      reset(transaction, cell);
    } else {
      refuseLosingSequences(cell, values);
      MemberEdits.set(
          transaction,
          row,
          column.path(),
          cell.isBoolean() ? List.of(spelled(cell, values.get(0))) : values);
    }
    Cell now = table.cell(row, column);
    if (!now.text().equals(cell.text()) || now.isWritten() != cell.isWritten()) {
      String after = now.isWritten() || now.text().isEmpty() ? "" : " (inherited)";
      changes.add(
          new BatchResult.Changed(entry.location(), entry.cell().text(), now.text() + after));
    }
  }

  /** Spells a boolean as the cell's own value is spelled, or else as the rest of its column. */
  private String spelled(Cell cell, String value) {
    return BoolSpelling.like(
        cell.isWritten()
            ? cell.text()
            : boolExamples.computeIfAbsent(
                cell.column(),
                column -> BoolSpelling.example(table.rows().stream(), column.path())),
        value);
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
