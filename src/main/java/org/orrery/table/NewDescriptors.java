package org.orrery.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.Place;
import org.orrery.edit.TreeEdits;
import org.orrery.model.Catalog;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.TypeId;
import org.orrery.schema.value.Numbers;
import org.orrery.xml.Escapes;

/** The rows of an import that become descriptors. */
final class NewDescriptors {
  private final EntityFile file;
  private final SpreadsheetNumbers numberParser;
  private final List<Wanted> wanted = new ArrayList<>();

  private record Wanted(CsvSheet.Row row, @Nullable TypeId type) {}

  NewDescriptors(EntityFile file, SpreadsheetNumbers numberParser) {
    this.file = file;
    this.numberParser = numberParser;
  }

  /** Records a row. If the type is null, the descriptor gets the next free type. */
  void add(CsvSheet.Row row, @Nullable TypeId type) {
    wanted.add(new Wanted(row, type));
  }

  /** Adds the descriptors at the library's end, and hands their cells to the batch. */
  BatchResult create(Transaction edit, CellBatch batch) {
    List<BatchResult.Changed> changes = new ArrayList<>();
    List<BatchResult.Fault> faults = new ArrayList<>();
    Catalog catalog = file.model().catalog();
    long free = catalog.nextType().value();
    for (Wanted each : wanted) {
      free = each.type() == null ? free : Math.max(free, each.type().value() + 1);
    }
    for (Wanted each : wanted) {
      CsvSheet.Row row = each.row();
      try {
        String className = classOf(row);
        TypeId type = each.type();
        if (type == null) {
          type = free > Numbers.MAX_UNSIGNED ? catalog.nextType() : new TypeId(free++);
        }
        String refusal = Escapes.refusal(className + row.get(Column.LABEL));
        if (refusal != null) {
          throw new Refusal(refusal);
        }
        Entity made =
            TreeEdits.addDescriptor(
                edit, Place.lastIn(file.root()), type, className, row.get(Column.LABEL));
        changes.add(
            new BatchResult.Changed(
                new BatchResult.Location(row.line(), made.title(), "new descriptor"),
                "",
                className + ", type " + type));
        Map<Column, String> values = CsvImport.values(row);
        values.keySet().removeAll(Set.of(Column.CLASS, Column.LABEL));
        values.forEach((column, text) -> batch.addForNewRow(row.line(), made, column, text));
      } catch (Refusal refusal) {
        faults.add(new BatchResult.Fault(CsvImport.locationOf(row), refusal.reason()));
      }
    }
    return new BatchResult(changes, faults);
  }

  private String classOf(CsvSheet.Row row) {
    if (!row.get(Column.CLASS).isEmpty()) {
      return row.get(Column.CLASS);
    }
    TypeId type = TypeId.parse(numberParser.number(row.get(Column.EXTENDS), true));
    Entity base = type == null ? null : file.model().catalog().descriptor(type);
    if (base == null) {
      throw new Refusal(
          "No descriptor here has this type, and a new one needs a class or a descriptor to extend.");
    }
    return base.classDef().name();
  }
}
