package org.orrery.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.orrery.document.History;
import org.orrery.document.Refusal;
import org.orrery.edit.Calculation;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.NumberEdit;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.Member;
import org.orrery.model.Phrases;
import org.orrery.model.TypeId;
import org.orrery.schema.value.BoolSyntax;
import org.orrery.table.spreadsheet.SpreadsheetNumbers;

/** The user's edits of cells. Each call is one undo step, or is refused and changes nothing. */
public final class CellEdits {
  private final EntityTable table;
  private final History history;

  /**
   * The cells that a paste covered, how many cells of existing rows changed, and how many rows it
   * added.
   */
  public record Pasted(CellRange block, int changed, int added) {}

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

  /**
   * The arithmetic that a text means for the numeric cells of a range, or nothing if it is a plain
   * value.
   */
  public List<NumberEdit> calculations(CellRange block, String typed) {
    List<NumberEdit> edits = new ArrayList<>();
    Calculation calculation = Calculation.of(typed);
    for (Column column : calculation == null ? List.<Column>of() : block.columns()) {
      List<Entity> rows =
          block.rows().stream()
              .map(row -> table.cell(row, column))
              .filter(
                  cell ->
                      cell.readOnlyReason() == null
                          && Calculation.of(typed, cell.entity(), column.path()) != null)
              .map(Cell::entity)
              .toList();
      if (!rows.isEmpty()) {
        edits.add(
            new NumberEdit(
                rows,
                column.path(),
                NumberEdit.ALL,
                NumberEdit.ALL,
                Objects.requireNonNull(calculation)));
      }
    }
    return edits;
  }

  /** Makes a cell name a descriptor that was chosen from a list. */
  public void choose(Cell cell, TypeId type) {
    type(cell.entity(), cell.column(), ReferenceText.TYPE + type);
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
    batch.addToAll(new CellRange(block.rows(), List.of(cell.column())), value);
    return write("Set " + cell.column().title() + " of " + Phrases.subject(block.rows()), batch);
  }

  /** Removes the cells' own values, so that they inherit. Returns the number of cells changed. */
  public int reset(CellRange block) {
    CellBatch batch = new CellBatch(table, SpreadsheetNumbers.TYPED);
    batch.addToAll(block, "");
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
    ReferenceText references = new ReferenceText(table.file());
    CellBatch batch = new CellBatch(table, SpreadsheetNumbers.TYPED);
    for (Column column : block.columns()) {
      Cell cell = table.cell(top, column);
      if (cell.applies()) {
        batch.addToAll(
            new CellRange(block.rows(), List.of(column)), references.format(cell, false));
      }
    }
    return write("Fill down " + cells(block), batch);
  }

  /**
   * Pastes tab-separated text at the selection's top left. The text is repeated if the selection's
   * size is a multiple of the text's. In a library, lines past the last row add descriptors.
   */
  public Pasted paste(CellRange selected, String clip) {
    return write(CellPaste.at(table, selected, TableText.fromClipboard(clip)));
  }

  /** Whether a paste can add rows to this table. */
  public boolean canPasteBelow() {
    return CellPaste.addsRows(table);
  }

  /** Adds a descriptor for each line of tab-separated text. Its first line may be headings. */
  public Pasted pasteBelow(String clip) {
    return write(CellPaste.below(table, TableText.fromClipboard(clip)));
  }

  private Pasted write(CellPaste paste) {
    return history.call(
        "Paste " + Phrases.count(paste.size(), "cell", "cells"),
        edit ->
            paste.write(
                edit,
                faults -> {
                  if (!faults.isEmpty()) {
                    throw new Refusal(BatchResult.refusal(faults, "Row"));
                  }
                }));
  }

  private int write(String name, CellBatch batch) {
    return write(name, batch, faults -> BatchResult.refusal(faults, "Row"));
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
