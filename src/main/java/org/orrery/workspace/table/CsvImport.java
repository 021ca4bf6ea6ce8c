package org.orrery.workspace.table;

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
          Column.FOREIGN_PARENT);

  private final EntityTable table;
  private final History history;
  private final CsvSheet sheet;
  private final Outcome preview;

  /**
   * Reads the file and rehearses the import, so that the preview has every refusal that the edits
   * would give. The project is left as it was.
   *
   * @throws Refusal if the bytes are not a table with a header
   */
  public CsvImport(EntityFile file, History history, byte[] bytes) {
    this.history = history;
    table = new EntityTable(file, Query.ALL);
    sheet = CsvSheet.read(bytes, new Headings(table));
    List<Outcome> rehearsed = new ArrayList<>(1);
    Gesture rehearsal = history.begin("Import");
    try {
      rehearsal.update(edit -> rehearsed.add(write(table, sheet, edit, Set.of())));
    } finally {
      rehearsal.cancel();
    }
    preview = rehearsed.get(0);
  }

  public Outcome preview() {
    return preview;
  }

  /** Makes the changes of the preview, leaving out its faults. */
  public Outcome apply(String stepName) {
    Set<Outcome.Spot> refused =
        preview.faults().stream().map(Outcome.Fault::spot).collect(Collectors.toSet());
    return history.call(stepName, edit -> write(table, sheet, edit, refused));
  }

  private static Outcome write(
      EntityTable table, CsvSheet sheet, Transaction edit, Set<Outcome.Spot> skipped) {
    RowMatcher matcher = new RowMatcher(table.file(), sheet.numerals());
    CellBatch batch = new CellBatch(table, sheet.numerals());
    NewDescriptors added = new NewDescriptors(table.file(), sheet.numerals());
    List<Outcome.Fault> faults = new ArrayList<>(sheet.faults());
    for (CsvSheet.Row row : sheet.rows()) {
      try {
        Entity entity = matcher.match(row);
        if (entity == null) {
          added.add(row, matcher.typeOf(row));
        } else {
          values(row).forEach((column, text) -> batch.add(row.line(), entity, column, text));
        }
      } catch (Refusal refusal) {
        faults.add(new Outcome.Fault(spotOf(row), refusal.reason()));
      }
    }
    Outcome made = added.create(edit, batch);
    Outcome written = batch.write(edit, skipped);
    faults.addAll(made.faults());
    faults.addAll(written.faults());
    return Outcome.sorted(
        Stream.concat(made.changes().stream(), written.changes().stream()).toList(), faults);
  }

  static Map<Column, String> values(CsvSheet.Row row) {
    Map<Column, String> values = new LinkedHashMap<>(row.cells());
    values.keySet().removeAll(KEYS);
    return values;
  }

  static Outcome.Spot spotOf(CsvSheet.Row row) {
    String label = row.get(Column.LABEL) + row.get(Column.TITLE);
    return new Outcome.Spot(row.line(), label.isEmpty() ? row.get(Column.NAME) : label, "");
  }
}
