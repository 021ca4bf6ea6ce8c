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

/** A CSV file's changes to one file: first shown, then made as one step. */
public final class CsvImport {
  /** These say which entity a row is, so they are not written. */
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
   * Reads the file and rehearses the import, so that the preview has every refusal that the edits
   * would give. The project is left as it was.
   *
   * @throws Refusal if the bytes are not a table with a header
   */
  public CsvImport(EntityFile file, History history, byte[] bytes) {
    this.history = history;
    table = new EntityTable(file, TableQuery.ALL);
    sheet = CsvSheet.read(bytes, new Headings(table));
    List<BatchResult> rehearsed = new ArrayList<>(1);
    Gesture rehearsal = history.begin("Import");
    try {
      rehearsal.update(edit -> rehearsed.add(write(table, sheet, edit, Set.of())));
    } finally {
      rehearsal.cancel();
    }
    preview = rehearsed.get(0);
  }

  public BatchResult preview() {
    return preview;
  }

  /** Makes the changes of the preview, leaving out its faults. */
  public BatchResult apply(String stepName) {
    Set<BatchResult.Spot> refused =
        preview.faults().stream().map(BatchResult.Fault::spot).collect(Collectors.toSet());
    return history.call(stepName, edit -> write(table, sheet, edit, refused));
  }

  private static BatchResult write(
      EntityTable table, CsvSheet sheet, Transaction edit, Set<BatchResult.Spot> skipped) {
    RowMatcher matcher = new RowMatcher(table.file(), sheet.numerals());
    CellBatch batch = new CellBatch(table, sheet.numerals());
    NewDescriptors added = new NewDescriptors(table.file(), sheet.numerals());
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
        faults.add(new BatchResult.Fault(spotOf(row), refusal.reason()));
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

  static BatchResult.Spot spotOf(CsvSheet.Row row) {
    String label = row.get(Column.LABEL) + row.get(Column.TITLE);
    return new BatchResult.Spot(row.line(), label.isEmpty() ? row.get(Column.NAME) : label, "");
  }
}
