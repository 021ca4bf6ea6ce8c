package org.orrery.table;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.orrery.document.History;
import org.orrery.document.Refusal;
import org.orrery.edit.MemberEdits;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.Member;
import org.orrery.model.Phrases;
import org.orrery.schema.value.BoolSyntax;

/** The user's edits of cells. Each call is one undo step, or is refused and changes nothing. */
public final class CellEdits {
  private final EntityTable table;
  private final History history;

  /** The cells that a paste covered, and how many of them changed. */
  public record Pasted(CellRange block, int changed) {}

  public CellEdits(EntityTable table, History history) {
    this.table = table;
    this.history = history;
  }

  /** Stores typed text. A prefix of exactly one of the cell's choices selects that choice. */
  public void type(Entity row, Column column, String typed) {
    Cell cell = table.cell(row, column);
    String start = typed.strip().toLowerCase(Locale.ROOT);
    List<String> choices =
        cell.choices().stream()
            .filter(choice -> !start.isEmpty() && choice.toLowerCase(Locale.ROOT).startsWith(start))
            .toList();
    String name = "Set " + column.title() + " of " + row.quoted();
    if (start.isEmpty() && takesEmptyText(cell)) {
      history.run(name, edit -> MemberEdits.set(edit, row, column.path(), ""));
      return;
    }
    CellBatch batch = new CellBatch(table, SpreadsheetNumbers.TYPED);
    batch.add(1, row, column, choices.size() == 1 ? choices.get(0) : typed);
    write(name, batch, faults -> faults.get(0).reason());
  }

  private static boolean takesEmptyText(Cell cell) {
    Member member = cell.member();
    return member != null
        && !cell.text().isEmpty()
        && !member.isList()
        && (!cell.column().path().isAttribute()
            || !Fields.codec(cell.entity()).reservesAttributes())
        && cell.type().syntax().expected("") == null
        && member.def().expected("") == null;
  }

  /** Flips a boolean cell, and gives the range's other cells in that column the same value. */
  public int toggle(Cell cell, CellRange block) {
    CellBatch batch = new CellBatch(table, SpreadsheetNumbers.TYPED);
    String value = String.valueOf(!BoolSyntax.isTrue(cell.text()));
    addToAll(batch, new CellRange(block.rows(), List.of(cell.column())), value);
    return write("Set " + cell.column().title() + " of " + Phrases.subject(block.rows()), batch);
  }

  /** Removes the cells' own values, so that they inherit. Returns the number of cells changed. */
  public int reset(CellRange block) {
    CellBatch batch = new CellBatch(table, SpreadsheetNumbers.TYPED);
    addToAll(batch, block, "");
    return write("Reset " + cells(block), batch);
  }

  /**
   * Copies the range's top row into its other rows. A range of one row is filled from the row above
   * it.
   */
  public int fillDown(CellRange block) {
    boolean single = block.rows().size() == 1;
    int source = table.rows().indexOf(block.rows().get(0)) - (single ? 1 : 0);
    if (source < 0) {
      throw new Refusal("There is no row above to fill from.");
    }
    Entity top = table.rows().get(source);
    CellBatch batch = new CellBatch(table, SpreadsheetNumbers.TYPED);
    for (Column column : block.columns()) {
      Cell cell = table.cell(top, column);
      if (cell.applies()) {
        addToAll(batch, new CellRange(block.rows(), List.of(column)), cell.text());
      }
    }
    return write("Fill down " + cells(block), batch);
  }

  /**
   * Pastes tab-separated text at the selection's top left. The text is repeated if the selection's
   * size is a multiple of the text's.
   */
  public Pasted paste(CellRange selected, String clip) {
    List<List<String>> lines = TableText.fromClipboard(clip);
    int width = lines.stream().mapToInt(List::size).max().orElse(1);
    CellRange block =
        new CellRange(
            pasteExtent(selected.rows(), lines.size(), table.rows(), "rows"),
            pasteExtent(selected.columns(), width, table.columns(), "columns"));
    SpreadsheetNumbers numberParser =
        SpreadsheetNumbers.detect(
            IntStream.range(0, width)
                .filter(x -> block.columns().get(x).isNumeric())
                .boxed()
                .flatMap(x -> lines.stream().flatMap(line -> line.stream().skip(x).limit(1))));
    CellBatch batch = new CellBatch(table, numberParser);
    if (lines.size() == 1 && width == 1) {
      addToAll(batch, block, lines.get(0).get(0));
    } else {
      for (int y = 0; y < block.rows().size(); y++) {
        List<String> line = lines.get(y % lines.size());
        for (int x = 0; x < block.columns().size(); x++) {
          if (x % width < line.size()) {
            batch.add(y + 1L, block.rows().get(y), block.columns().get(x), line.get(x % width));
          }
        }
      }
    }
    return new Pasted(block, write("Paste " + cells(block), batch));
  }

  private static <T> List<T> pasteExtent(List<T> selected, int needed, List<T> all, String noun) {
    if (selected.size() % needed == 0) {
      return selected;
    }
    int start = all.indexOf(selected.get(0));
    if (start + needed > all.size()) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "Nothing changed. The clipboard has %,d %s, and the table only %,d from here on.",
              needed,
              noun,
              all.size() - start));
    }
    return List.copyOf(all.subList(start, start + needed));
  }

  /** Adds one text for every cell of a range, skipping the rows that have no such member. */
  private void addToAll(CellBatch batch, CellRange block, String text) {
    for (int y = 0; y < block.rows().size(); y++) {
      Entity row = block.rows().get(y);
      for (Column column : block.columns()) {
        if (block.size() == 1 || table.cell(row, column).applies()) {
          batch.add(y + 1L, row, column, text);
        }
      }
    }
  }

  private int write(String name, CellBatch batch) {
    return write(
        name,
        batch,
        faults ->
            "Nothing changed. "
                + faults.get(0).text("Row")
                + (faults.size() == 1
                    ? ""
                    : " "
                        + Phrases.count(faults.size() - 1L, "more cell is", "more cells are")
                        + " refused too."));
  }

  private int write(
      String name, CellBatch batch, Function<List<BatchResult.Fault>, String> reason) {
    return history.call(
        name,
        edit -> {
          BatchResult outcome = batch.write(edit, Set.of());
          if (!outcome.faults().isEmpty()) {
            throw new Refusal(reason.apply(outcome.faults()));
          }
          return outcome.changes().size();
        });
  }

  private static String cells(CellRange block) {
    return Phrases.count(block.size(), "cell", "cells");
  }
}
