package org.orrery.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.document.Gesture;
import org.orrery.document.History;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;

/** Imports a CSV file into one file: previews the changes, then applies them as one undo step. */
public final class TableImport {

  private final EntityTable table;
  private final History history;
  private final ImportSheet sheet;
  private final BatchResult preview;

  /**
   * Reads the CSV and runs the import as a dry run, so that the preview lists every refusal. The
   * project is left unchanged.
   *
   * @throws Refusal if the bytes are not a table with a header
   */
  public TableImport(EntityFile file, History history, byte[] bytes) {
    this.history = history;
    table = new EntityTable(file, TableQuery.ALL);
    sheet = ImportSheet.read(bytes, new Headings(table));
    List<BatchResult> results = new ArrayList<>(1);
    Gesture dryRun = history.begin("Import");
    try {
      dryRun.update(edit -> results.add(write(table, sheet, edit, Set.of())));
    } finally {
      dryRun.cancel();
    }
    preview = results.get(0);
  }

  public BatchResult preview() {
    return preview;
  }

  /** Applies the previewed changes, skipping the cells that had faults. */
  public BatchResult apply(String stepName) {
    Set<BatchResult.Location> refused =
        preview.faults().stream().map(BatchResult.Fault::location).collect(Collectors.toSet());
    return history.call(stepName, edit -> write(table, sheet, edit, refused));
  }

  private static BatchResult write(
      EntityTable table, ImportSheet sheet, Transaction edit, Set<BatchResult.Location> skipped) {
    RowMatcher matcher = new RowMatcher(table.file(), sheet.numberParser());
    CellBatch batch = new CellBatch(table, sheet.numberParser());
    NewDescriptors added = new NewDescriptors(table.file(), sheet.numberParser(), "");
    List<BatchResult.Fault> faults = new ArrayList<>(sheet.faults());
    for (ImportSheet.Row row : sheet.rows()) {
      try {
        Entity entity = matcher.match(row);
        if (entity == null) {
          added.add(row, matcher.typeOf(row));
        } else {
          row.values().forEach((column, text) -> batch.add(row.line(), entity, column, text));
        }
      } catch (Refusal refusal) {
        faults.add(new BatchResult.Fault(row.location(), refusal.reason()));
      }
    }
    BatchResult made = added.create(edit, batch, Set.of()).result();
    BatchResult written = batch.write(edit, skipped);
    faults.addAll(made.faults());
    faults.addAll(written.faults());
    return BatchResult.sorted(
        Stream.concat(made.changes().stream(), written.changes().stream()).toList(), faults);
  }
}
