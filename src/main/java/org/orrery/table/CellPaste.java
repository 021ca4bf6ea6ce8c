package org.orrery.table;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.model.Entity;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.model.TypeId;
import org.orrery.table.spreadsheet.SheetLine;
import org.orrery.table.spreadsheet.SpreadsheetNumbers;

/** One paste of tab-separated text. In a library, the lines below the last row add descriptors. */
final class CellPaste {
  private final EntityTable table;
  private final List<Entity> rows;
  private final List<Column> columns;
  private final List<List<String>> lines;
  private final int width;
  private final SpreadsheetNumbers numberParser;

  private CellPaste(EntityTable table, CellRange existing, List<List<String>> lines) {
    this.table = table;
    this.lines = lines;
    rows = existing.rows();
    columns = existing.columns();
    width = widthOf(lines);
    numberParser =
        SpreadsheetNumbers.detect(
            IntStream.range(0, width)
                .filter(x -> columns.get(x).isNumeric())
                .boxed()
                .flatMap(x -> lines.stream().flatMap(line -> line.stream().skip(x).limit(1))));
  }

  /**
   * Starts at the selection's top left, and repeats over a selection that is a multiple of the
   * text's size.
   */
  static CellPaste at(EntityTable table, CellRange selected, List<List<String>> lines) {
    List<Entity> rows = extent(selected.rows(), lines.size(), table.rows());
    if (rows.size() < lines.size() && !addsRows(table)) {
      throw tooLarge(lines.size(), "rows", rows.size(), " Only a library gains rows from a paste.");
    }
    return new CellPaste(
        table, new CellRange(rows, columnsFrom(table, selected.columns(), lines)), lines);
  }

  /**
   * Starts below the last row, in the first column or in the columns that a first line of headings
   * names.
   */
  static CellPaste below(EntityTable table, List<List<String>> lines) {
    if (!addsRows(table)) {
      throw new Refusal("Only a library gains rows from a paste.");
    }
    Headings headings = new Headings(table);
    List<Column> named =
        lines.get(0).stream()
            .flatMap(cell -> Stream.ofNullable(headings.find(cell)))
            .distinct()
            .toList();
    int width = widthOf(lines);
    if (lines.size() > 1 && named.size() == width) {
      return new CellPaste(table, new CellRange(List.of(), named), lines.subList(1, lines.size()));
    }
    if (lines.size() > 1 && named.size() > 1 && named.size() * 2 > width) {
      throw new Refusal(
          "Nothing changed. The first line looks like headings, but only these are columns here: "
              + Phrases.firstFew(named, width, Column::title)
              + ".");
    }
    return new CellPaste(
        table,
        new CellRange(List.of(), columnsFrom(table, table.columns().subList(0, 1), lines)),
        lines);
  }

  static boolean addsRows(EntityTable table) {
    return table.file().has(Format.Trait.DESCRIPTORS);
  }

  private static int widthOf(List<List<String>> lines) {
    return lines.stream().mapToInt(List::size).max().orElse(1);
  }

  private static List<Column> columnsFrom(
      EntityTable table, List<Column> selected, List<List<String>> lines) {
    int width = widthOf(lines);
    List<Column> columns = extent(selected, width, table.columns());
    if (columns.size() < width) {
      throw tooLarge(width, "columns", columns.size(), "");
    }
    return columns;
  }

  /**
   * The selected items if they are a multiple of those needed, or else as many as there are from
   * the first on.
   */
  private static <T> List<T> extent(List<T> selected, int needed, List<T> all) {
    if (selected.size() % needed == 0) {
      return selected;
    }
    int start = all.indexOf(selected.get(0));
    return List.copyOf(all.subList(start, Math.min(all.size(), start + needed)));
  }

  private static Refusal tooLarge(int needed, String noun, int available, String advice) {
    return new Refusal(
        String.format(
            Locale.ROOT,
            "Nothing changed. The clipboard has %,d %s, and the table only %,d from here on.%s",
            needed,
            noun,
            available,
            advice));
  }

  /** The number of cells that the paste covers. */
  long size() {
    return (long) Math.max(rows.size(), lines.size()) * columns.size();
  }

  /** Writes the cells, and hands the faults to a check that may refuse the whole paste. */
  CellEdits.Pasted write(Transaction edit, Consumer<List<BatchResult.Fault>> check) {
    CellBatch batch = new CellBatch(table, numberParser);
    if (lines.size() == 1 && width == 1) {
      batch.addToAll(new CellRange(rows, columns), lines.get(0).get(0));
    } else {
      for (int y = 0; y < rows.size(); y++) {
        for (Map.Entry<Column, String> cell : cellsOf(y).entrySet()) {
          batch.add(y + 1L, rows.get(y), cell.getKey(), cell.getValue());
        }
      }
    }
    NewDescriptors.Created made = newRows(check).create(edit, batch, Set.of());
    check.accept(made.result().faults());
    BatchResult written = batch.write(edit, Set.of());
    check.accept(written.faults());
    List<Entity> covered = Stream.concat(rows.stream(), made.descriptors().stream()).toList();
    if (covered.isEmpty()) {
      throw new Refusal("The clipboard holds only empty cells.");
    }
    return new CellEdits.Pasted(
        new CellRange(covered, columns),
        (int)
            written.changes().stream()
                .filter(each -> each.location().line() <= rows.size())
                .count(),
        made.descriptors().size());
  }

  private Map<Column, String> cellsOf(int y) {
    List<String> line = lines.get(y % lines.size());
    Map<Column, String> cells = new LinkedHashMap<>();
    for (int x = 0; x < columns.size(); x++) {
      if (x % width < line.size()) {
        cells.put(columns.get(x), line.get(x % width));
      }
    }
    return cells;
  }

  /**
   * Collects the lines below the last row. A type that is taken, as in a copied row, gives way to a
   * free one.
   */
  private NewDescriptors newRows(Consumer<List<BatchResult.Fault>> check) {
    String className = defaultClass();
    NewDescriptors added = new NewDescriptors(table.file(), numberParser, className);
    Set<TypeId> taken = new HashSet<>();
    List<BatchResult.Fault> faults = new ArrayList<>();
    for (int y = rows.size(); y < lines.size(); y++) {
      if (lines.get(y).stream().map(SheetLine::strip).allMatch(String::isEmpty)) {
        continue;
      }
      ImportSheet.Row row = new ImportSheet.Row(y + 1L, cellsOf(y), Map.of());
      try {
        if (className.isEmpty()
            && row.get(Column.CLASS).isEmpty()
            && row.get(Column.EXTENDS).isEmpty()) {
          throw new Refusal(
              "A new descriptor needs a class. Paste its class or extends column too.");
        }
        TypeId type = TypeId.parse(numberParser.number(row.get(Column.TYPE), true));
        RowMatcher.refuseBadType(row.get(Column.TYPE), type);
        boolean free =
            type != null
                && table.file().model().catalog().descriptor(type) == null
                && taken.add(type);
        added.add(row, free ? type : null);
      } catch (Refusal refusal) {
        faults.add(new BatchResult.Fault(row.location(), refusal.reason()));
      }
    }
    check.accept(faults);
    return added;
  }

  /** The class that the table is narrowed to, or else that of its last row. */
  private String defaultClass() {
    List<Entity> shown = table.rows();
    return requireNonNullElse(
        table.className(), shown.isEmpty() ? "" : shown.get(shown.size() - 1).classDef().name());
  }
}
