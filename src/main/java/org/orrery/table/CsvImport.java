package org.orrery.table;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
public final class CsvImport {
  /** The columns that identify a row's entity. They are never written. */
  private static final Set<Column> KEYS =
      Set.of(
          Column.TYPE,
          Column.ID,
          Column.PATH,
          Column.ELEMENT_PATH,
          Column.TITLE,
          Column.ELEMENT_PARENT);

  private final EntityTable table;
  private final History history;
  private final CsvSheet sheet;
  private final BatchResult preview;

  /**
   * Reads the CSV and runs the import as a dry run, so that the preview lists every refusal. The
   * project is left unchanged.
   *
   * @throws Refusal if the bytes are not a table with a header
   */
  public CsvImport(EntityFile file, History history, byte[] bytes) {
    this.history = history;
    table = new EntityTable(file, TableQuery.ALL);
    sheet = CsvSheet.read(bytes, new Headings(table));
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
      EntityTable table, CsvSheet sheet, Transaction edit, Set<BatchResult.Location> skipped) {
    RowMatcher matcher = new RowMatcher(table.file(), sheet.numberParser());
    CellBatch batch = new CellBatch(table, sheet.numberParser());
    NewDescriptors added = new NewDescriptors(table.file(), sheet.numberParser());
    List<BatchResult.Fault> faults = new ArrayList<>(sheet.faults());
    for (CsvSheet.Row row : sheet.rows()) {
      try {
        Entity entity = matcher.match(row);
        if (entity == null) {
          added.add(row, matcher.typeOf(row));
        } else {
          values(row).forEach((column, text) -> batch.add(row.line(), entity, column, text));
        }
      } catch (Refusal refusal) {
        faults.add(new BatchResult.Fault(locationOf(row), refusal.reason()));
      }
    }
    BatchResult made = added.create(edit, batch);
    BatchResult written = batch.write(edit, skipped);
    faults.addAll(made.faults());
    faults.addAll(written.faults());
    return BatchResult.sorted(
        Stream.concat(made.changes().stream(), written.changes().stream()).toList(), faults);
  }

  static Map<Column, String> values(CsvSheet.Row row) {
    Map<Column, String> values = new LinkedHashMap<>(row.cells());
    values.keySet().removeAll(KEYS);
    return values;
  }

  static BatchResult.Location locationOf(CsvSheet.Row row) {
    String label = row.get(Column.LABEL) + row.get(Column.TITLE);
    return new BatchResult.Location(row.line(), label.isEmpty() ? row.get(Column.NAME) : label, "");
  }
}
