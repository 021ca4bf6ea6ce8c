package org.orrery.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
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
import org.orrery.table.spreadsheet.SpreadsheetNumbers;
import org.orrery.xml.Escapes;

/** The rows of an import or a paste that become descriptors. */
final class NewDescriptors {
  /** What stands for the column in the change that adds a descriptor. */
  static final String COLUMN = "new descriptor";

  private final EntityFile file;
  private final SpreadsheetNumbers numberParser;
  private final String defaultClass;
  private final ReferenceText references;
  private final List<Wanted> wanted = new ArrayList<>();

  /** The new rows by each text with which another row may extend them. */
  private final Map<String, ImportSheet.Row> byReference = new HashMap<>();

  private final Map<Long, String> classByLine = new HashMap<>();

  private record Wanted(ImportSheet.Row row, @Nullable TypeId type) {}

  /**
   * The default class is for a row with neither a class nor a base. If it is empty, such a row is a
   * fault.
   */
  NewDescriptors(EntityFile file, SpreadsheetNumbers numberParser, String defaultClass) {
    this.file = file;
    this.numberParser = numberParser;
    this.defaultClass = defaultClass;
    references = new ReferenceText(file);
  }

  /** Records a row. If the type is null, the descriptor gets the next free type. */
  void add(ImportSheet.Row row, @Nullable TypeId type) {
    wanted.add(new Wanted(row, type));
    byReference.putIfAbsent(row.get(Column.LABEL), row);
    byReference.putIfAbsent(ReferenceText.LABEL + row.get(Column.LABEL), row);
    if (type != null) {
      byReference.put(type.toString(), row);
      byReference.put(ReferenceText.TYPE + type, row);
    }
  }

  /**
   * The descriptors that were added, with a change for each and a fault for each row that was not.
   */
  record Created(List<Entity> descriptors, BatchResult result) {}

  /**
   * Adds the descriptors at the library's end, and hands their cells to the batch. A skipped line
   * still uses up its type, so that the others get the types that a preview showed.
   */
  Created create(Transaction edit, CellBatch batch, Set<Long> skippedLines) {
    List<Entity> descriptors = new ArrayList<>();
    List<BatchResult.Changed> changes = new ArrayList<>();
    List<BatchResult.Fault> faults = new ArrayList<>();
    Catalog catalog = file.model().catalog();
    long free = wanted.isEmpty() ? 0 : catalog.nextType().value();
    for (Wanted each : wanted) {
      free = each.type() == null ? free : Math.max(free, each.type().value() + 1);
    }
    for (Wanted each : wanted) {
      ImportSheet.Row row = each.row();
      try {
        String className = classOf(row, batch);
        TypeId type = each.type();
        if (type == null) {
          type = free > Numbers.MAX_UNSIGNED ? catalog.nextType() : new TypeId(free++);
        }
        String refusal = Escapes.refusal(className + row.get(Column.LABEL));
        if (refusal != null) {
          throw new Refusal(refusal);
        }
        if (skippedLines.contains(row.line())) {
          continue;
        }
        Entity made =
            TreeEdits.addDescriptor(
                edit, Place.lastIn(file.root()), type, className, row.get(Column.LABEL));
        descriptors.add(made);
        changes.add(
            new BatchResult.Changed(
                new BatchResult.Location(row.line(), made.title(), COLUMN),
                "",
                className + ", type " + type));
        Map<Column, String> values = row.values();
        values
            .keySet()
            .removeIf(
                column ->
                    column.isFormula()
                        || column.equals(Column.CLASS)
                        || column.equals(Column.LABEL));
        values.forEach((column, text) -> batch.addForNewRow(row.line(), made, column, text));
      } catch (Refusal refusal) {
        faults.add(new BatchResult.Fault(row.location(), refusal.reason()));
      }
    }
    return new Created(descriptors, new BatchResult(changes, faults));
  }

  /** A row's own class, or else that of its base, which may be another new row. */
  private String classOf(ImportSheet.Row row, CellBatch batch) {
    Set<Long> chain = new HashSet<>();
    ImportSheet.Row top = row;
    while (top.get(Column.CLASS).isEmpty()
        && !top.get(Column.EXTENDS).isEmpty()
        && !classByLine.containsKey(top.line())) {
      ImportSheet.Row base = byReference.get(top.get(Column.EXTENDS));
      if (base == null || base.line() == top.line()) {
        break;
      }
      if (!chain.add(top.line())) {
        throw new Refusal("It extends new rows that extend each other.");
      }
      top = base;
    }
    String name = classByLine.getOrDefault(top.line(), top.get(Column.CLASS));
    String found = name.isEmpty() ? classOfBase(top.get(Column.EXTENDS), batch) : name;
    chain.forEach(line -> classByLine.put(line, found));
    return found;
  }

  private String classOfBase(String text, CellBatch batch) {
    Entity base = text.isEmpty() ? null : batch.relabelledAs(text);
    if (base == null && !text.isEmpty()) {
      base = file.model().catalog().descriptor(references.descriptor(text, numberParser));
    }
    if (base == null && defaultClass.isEmpty()) {
      throw new Refusal(
          "No descriptor here has this type, and a new one needs a class or a descriptor to extend.");
    }
    return base == null ? defaultClass : base.classDef().name();
  }
}
