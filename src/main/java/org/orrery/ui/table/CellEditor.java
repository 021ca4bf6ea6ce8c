package org.orrery.ui.table;

import java.util.List;
import javafx.application.Platform;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.orrery.edit.Calculation;
import org.orrery.model.Phrases;
import org.orrery.model.Vocabulary;
import org.orrery.table.Cell;
import org.orrery.table.CellRange;
import org.orrery.table.Column;
import org.orrery.ui.context.CalculationDialog;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.DraftField;
import org.orrery.ui.controls.ExpressionInput;
import org.orrery.ui.controls.Messages;

/** The text field that opens over a cell. It stays open while its text is refused. */
final class CellEditor {
  private final EditorContext context;
  private final OpenTable open;
  private final DraftField field;
  private @Nullable Cell editing;
  private String refusal = "";
  private boolean previewing;

  CellEditor(EditorContext context, OpenTable open) {
    this.context = context;
    this.open = open;
    field = new DraftField(context.pendingInput(), this::store, this::showRefusal);
    field.setId("table-editor");
    field.setManaged(false);
    ExpressionInput.attach(
        field,
        () -> Vocabulary.of(open.table().file()),
        text ->
            editing != null && editing.type().isNumber()
                ? ExpressionInput.arithmeticIn(text)
                : null,
        false);
    field.setVisible(false);
    field.addEventFilter(KeyEvent.KEY_PRESSED, this::onKeyPressed);
    field
        .focusedProperty()
        .addListener((focus, had, has) -> Platform.runLater(this::closeIfUnfocused));
    open.grid().overlay().getChildren().add(field);
    open.grid().onPainted(this::place);
  }

  /** The reason why the typed text was refused, or an empty string. */
  String refusal() {
    return refusal;
  }

  /** Opens on a cell, with its value selected or replaced by the first typed character. */
  void begin(Cell cell, String typed) {
    editing = cell;
    previewing = false;
    field.show(cell.text());
    field.setAccessibleText(
        Messages.of("table.someOfAll", cell.column().title(), cell.entity().title()));
    field.setPlace(
        () ->
            Messages.of(
                "recovery.memberOf",
                cell.column().title(),
                cell.entity().quoted(),
                cell.entity().document().fileName()));
    field.setVisible(true);
    place();
    field.requestFocus();
    if (typed.isEmpty()) {
      field.selectAll();
    } else {
      field.setText(typed);
      field.end();
    }
  }

  /**
   * Stores the text and closes. If the text is refused, keeps the focus in the field and returns
   * false.
   */
  boolean finish() {
    if (editing != null && field.commit() != null) {
      field.requestFocus();
      field.selectAll();
      return false;
    }
    close();
    return true;
  }

  /**
   * Tries to store the text, and closes even if it is refused, because the cell is leaving the
   * view.
   */
  void abandon() {
    String reason = editing == null ? null : field.commit();
    close();
    if (reason != null) {
      context.notices().warn(Messages.of("table.whatYouTypedWas", reason));
    }
  }

  private void close() {
    editing = null;
    field.revert();
    if (hasFocusWithin()) {
      open.grid().requestFocus();
    }
    field.setVisible(false);
  }

  private boolean hasFocusWithin() {
    return field.getScene() != null && field.getScene().getFocusOwner() == field;
  }

  private void closeIfUnfocused() {
    if (editing != null && !hasFocusWithin() && field.commit() == null) {
      close();
    }
  }

  private void store(String text) {
    Cell cell = editing;
    if (cell != null && cell.entity().isLive()) {
      boolean arithmetic = Calculation.of(text, cell.entity(), cell.column().path()) != null;
      CellRange block = open.cursor().block();
      if (arithmetic) {
        previewing =
            calculate(
                block.rows().contains(cell.entity())
                    ? block
                    : new CellRange(List.of(cell.entity()), List.of(cell.column())),
                text);
      } else {
        open.edits().type(cell.entity(), cell.column(), text);
      }
      field.show(open.table().cell(cell.entity(), cell.column()).text());
    }
  }

  /** Applies arithmetic to a range, and returns whether its preview will open. */
  boolean calculate(CellRange block, String text) {
    String columns = Phrases.firstFew(block.columns(), 2, Column::title);
    return CalculationDialog.run(
        context,
        Messages.of("calculation.step", columns, text.strip(), Phrases.subject(block.rows())),
        () -> open.edits().calculations(block, text));
  }

  private void showRefusal(String reason) {
    refusal = reason;
    open.grid().repaint();
  }

  /** Moves the field with its cell as the table scrolls and changes. */
  private void place() {
    Cell cell = editing;
    if (cell == null) {
      return;
    }
    Grid grid = open.grid();
    int row = open.table().rows().indexOf(cell.entity());
    int column = open.table().columnOf(cell.column().path());
    if (row < 0 || column < 0 || context.selection().lead() != cell.entity()) {
      abandon();
      return;
    }
    field.show(open.table().cell(cell.entity(), cell.column()).text());
    double left = column == 0 ? 0 : Math.max(grid.left(column), grid.right(0));
    double top = grid.shows(row, column) ? grid.top(row) : -2.0 * Grid.ROW;
    field.resizeRelocate(left, top, Math.max(0, grid.right(column) - left), Grid.ROW);
  }

  private void onKeyPressed(KeyEvent event) {
    int step = event.isShiftDown() ? -1 : 1;
    switch (event.getCode()) {
      case ENTER -> finishAndStep(step, 0);
      case TAB -> finishAndStep(0, step);
      case DOWN -> finishAndStep(1, 0);
      case UP -> finishAndStep(-1, 0);
      case ESCAPE -> close();
      case F2 -> field.end();
      default -> {
        return;
      }
    }
    event.consume();
  }

  private void finishAndStep(int rows, int columns) {
    // The selection stays for a change of all of it.
    if (finish() && !previewing) {
      open.step(rows, columns);
    }
  }
}
