package org.orrery.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Gesture;
import org.orrery.document.History;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.TypeId;
import org.orrery.table.spreadsheet.AutoConversion;

/**
 * Imports a CSV file or a workbook into one file: previews the changes, then applies the ticked
 * ones as one undo step. An export's checksums make it a three-way comparison, so that only the
 * cells that were edited in the spreadsheet are written.
 */
public final class TableImport {
  /** Why a change starts unticked. */
  public enum Conflict {
    /** The cell was changed in the project too. */
    CHANGED,
    /** The descriptor was deleted or renumbered in the project. */
    DELETED,
    /** The file has checksums, but none for this cell. */
    NOT_EXPORTED,
    /** The new text is what a spreadsheet makes of the old one by itself. */
    CONVERTED
  }

  private final EntityTable table;
  private final History history;
  private final ImportSheet sheet;
  private final List<EditedCell> edits = new ArrayList<>();
  private final Map<Long, NewRow> newRows = new LinkedHashMap<>();
  private final List<BatchResult.Fault> faults;
  private final Map<BatchResult.Location, Conflict> conflicts = new HashMap<>();
  private final BatchResult preview;
  private final ImportSelection selection;
  private int keptCells;

  private record EditedCell(long line, Entity entity, Column column, String text) {}

  private record NewRow(ImportSheet.Row row, @Nullable TypeId type, boolean deleted) {}

  /**
   * Reads the file and runs the import as a dry run, so that the preview lists every refusal. The
   * project is left unchanged.
   *
   * @throws Refusal if the bytes are not a table with a header
   */
  public TableImport(EntityFile file, History history, byte[] bytes) {
    this.history = history;
    table = new EntityTable(file, TableQuery.ALL);
    Headings headings = new Headings(table);
    sheet = history.runInBackground("Import", () -> ImportSheet.read(bytes, headings));
    faults = new ArrayList<>(sheet.faults());
    compare();
    List<BatchResult> results = new ArrayList<>(1);
    Gesture dryRun = history.begin("Import");
    try {
      dryRun.update(edit -> results.add(write(edit, Set.of())));
    } finally {
      dryRun.cancel();
    }
    preview = results.get(0);
    for (BatchResult.Changed change : preview.changes()) {
      NewRow added = newRows.get(change.location().line());
      if (added != null
          && added.deleted()
          && change.location().column().equals(NewDescriptors.COLUMN)) {
        conflicts.put(change.location(), Conflict.DELETED);
      }
    }
    selection = new ImportSelection(preview.changes(), conflicts.keySet());
  }

  /** Finds each row's entity, and the cells that the spreadsheet changed. */
  private void compare() {
    RowMatcher matcher = new RowMatcher(table.file(), sheet.numberParser());
    ExportBaseline baseline = new ExportBaseline(table.file(), sheet.numberParser());
    for (ImportSheet.Row row : sheet.rows()) {
      try {
        Entity entity = matcher.match(row);
        boolean covered = baseline.covers(row);
        if (entity == null) {
          newRows.put(row.line(), new NewRow(row, matcher.typeOf(row), covered));
        } else {
          row.values()
              .keySet()
              .forEach(
                  column -> compare(row, table.cell(entity, column), covered ? baseline : null));
        }
      } catch (Refusal refusal) {
        faults.add(new BatchResult.Fault(row.location(), refusal.reason()));
      }
    }
  }

  private void compare(ImportSheet.Row row, Cell cell, @Nullable ExportBaseline baseline) {
    Column column = cell.column();
    Conflict conflict = sheet.hasChecksums() ? Conflict.NOT_EXPORTED : null;
    if (baseline != null) {
      String sum = row.exported().get(column);
      boolean newer = sum != null && !baseline.isUnchangedInProject(cell, sum);
      if (baseline.isUnchangedInSheet(row, column)) {
        keptCells += newer && cell.readOnlyReason() == null ? 1 : 0;
        return;
      }
      conflict = newer ? Conflict.CHANGED : sum == null && cell.isWritten() ? conflict : null;
    }
    if (conflict == null && AutoConversion.explains(cell.text(), row.get(column))) {
      conflict = Conflict.CONVERTED;
    }
    if (conflict != null) {
      conflicts.put(
          new BatchResult.Location(row.line(), cell.entity().title(), column.title()), conflict);
    }
    edits.add(
        new EditedCell(row.line(), cell.entity(), column, row.cells().getOrDefault(column, "")));
  }

  /** Every change, as if all were ticked, and every fault. */
  public BatchResult preview() {
    return preview;
  }

  /** The changes to apply. At first they are those without a conflict. */
  public ImportSelection selection() {
    return selection;
  }

  public @Nullable Conflict conflictOf(BatchResult.Changed change) {
    return conflicts.get(change.location());
  }

  /** Whether the file records what was exported. If not, it may undo newer edits. */
  public boolean hasChecksums() {
    return sheet.hasChecksums();
  }

  /** The number of cells that changed only in the project, and so keep their newer values. */
  public int keptCells() {
    return keptCells;
  }

  /**
   * The name of the worksheet that was read if its workbook has several, or else an empty string.
   */
  public String sheetName() {
    return sheet.name();
  }

  /**
   * Applies the ticked changes, skipping the cells that had faults.
   *
   * @throws Refusal if a ticked change cannot be made without an unticked one
   */
  public BatchResult apply(String stepName) {
    Set<BatchResult.Location> skipped = new HashSet<>(selection.skipped());
    preview.faults().forEach(fault -> skipped.add(fault.location()));
    return history.call(
        stepName,
        edit -> {
          BatchResult result = write(edit, skipped);
          List<BatchResult.Fault> unforeseen =
              result.faults().stream()
                  .filter(fault -> !skipped.contains(fault.location()))
                  .toList();
          if (!unforeseen.isEmpty()) {
            throw new Refusal(
                BatchResult.refusal(unforeseen, "Line")
                    + " Untick that change, or tick the one that it needs.");
          }
          return result;
        });
  }

  private BatchResult write(Transaction edit, Set<BatchResult.Location> skipped) {
    CellBatch batch = new CellBatch(table, sheet.numberParser());
    batch.listInheritedChanges();
    edits.forEach(each -> batch.add(each.line(), each.entity(), each.column(), each.text()));
    NewDescriptors added = new NewDescriptors(table.file(), sheet.numberParser(), "");
    newRows.values().forEach(each -> added.add(each.row(), each.type()));
    Set<Long> skippedLines =
        skipped.stream()
            .filter(place -> place.column().equals(NewDescriptors.COLUMN))
            .map(BatchResult.Location::line)
            .collect(Collectors.toSet());
    BatchResult made = added.create(edit, batch, skippedLines).result();
    BatchResult written = batch.write(edit, skipped);
    return BatchResult.sorted(
        Stream.concat(made.changes().stream(), written.changes().stream()).toList(),
        Stream.of(faults, made.faults(), written.faults()).flatMap(List::stream).toList());
  }
}
