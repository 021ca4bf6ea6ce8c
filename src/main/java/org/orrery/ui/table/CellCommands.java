package org.orrery.ui.table;

import static java.util.Objects.requireNonNull;

import java.text.DecimalFormatSymbols;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.Region;
import org.orrery.document.Refusal;
import org.orrery.model.Entity;
import org.orrery.model.Member;
import org.orrery.model.TypeId;
import org.orrery.schema.ValueType;
import org.orrery.table.Cell;
import org.orrery.table.CellEdits;
import org.orrery.table.CellRange;
import org.orrery.table.TableText;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;

/** The commands on the selected cells. Each throws a refusal if it cannot run. */
public final class CellCommands {
  private final EditorContext context;
  private final OpenTable open;
  private final CellEditor editor;

  CellCommands(EditorContext context, OpenTable open, CellEditor editor) {
    this.context = context;
    this.open = open;
    this.editor = editor;
  }

  /** The commands with their keys, for the grid and its context menu. */
  List<List<EditorCommand>> groups() {
    return List.of(
        List.of(
            command(Messages.of("table.edit"), this::edit).key("F2"),
            command(Messages.of("table.fillDown"), this::fillDown)
                .key("Shortcut+D")
                .icon("mdi2a-arrow-collapse-down"),
            command(Messages.of("table.resetToInherited"), this::reset)
                .key("Delete")
                .key("Backspace")
                .icon("mdi2r-restore")),
        List.of(
            command(Messages.of("table.cut"), this::cut)
                .key("Shortcut+X")
                .key("Shift+Delete")
                .icon("mdi2c-content-cut"),
            command(Messages.of("table.copy"), this::copy)
                .key("Shortcut+C")
                .key("Shortcut+Insert")
                .icon("mdi2c-content-copy"),
            command(Messages.of("table.paste"), this::paste)
                .key("Shortcut+V")
                .key("Shortcut+Shift+V")
                .key("Shift+Insert")
                .icon("mdi2c-content-paste"),
            command(Messages.of("table.pasteAsNewRows"), this::pasteAsNewRows)
                .key("Shortcut+Shift+B")),
        List.of(
            command(Messages.of("table.selectColumn"), () -> selectColumn(open.cursor().column()))
                // Not Command+Space on macOS, which is Spotlight's.
                .key("Ctrl+Space"),
            command(Messages.of("table.selectAll"), open.cursor()::selectAll).key("Shortcut+A")));
  }

  private EditorCommand command(String name, Runnable action) {
    return new EditorCommand(name, () -> attempt(action));
  }

  void attempt(Runnable action) {
    context.attempt(action);
    open.grid().repaint();
  }

  void selectColumn(int column) {
    if (!open.table().rows().isEmpty()) {
      open.cursor()
          .select(new CellRange(open.table().rows(), List.of(open.table().columns().get(column))));
    }
  }

  private CellRange block() {
    CellRange block = open.cursor().block();
    if (block.rows().isEmpty()) {
      throw new Refusal(Messages.of("table.selectSomeCellsFirst"));
    }
    return block;
  }

  public void copy() {
    CellRange block = block();
    boolean commas = DecimalFormatSymbols.getInstance().getDecimalSeparator() == ',';
    String text = TableText.toClipboard(open.table(), block, commas);
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    context
        .notices()
        .inform(Messages.of("table.copied", Messages.count("count.cell", block.size())));
  }

  public void cut() {
    copy();
    reset();
  }

  /** Pastes at the selection. With no row selected, a library gets new rows. */
  public void paste() {
    if (open.cursor().block().rows().isEmpty() && open.edits().canPasteBelow()) {
      pasteAsNewRows();
    } else if (clipboardText().matches("\\s*[-+*/]=[^\\t\\n]*\\s*")
        && !open.edits().calculations(block(), clipboardText()).isEmpty()) {
      editor.calculate(block(), clipboardText());
    } else {
      showPasted(open.edits().paste(block(), clipboardText()));
    }
  }

  public void pasteAsNewRows() {
    showPasted(open.edits().pasteBelow(clipboardText()));
  }

  private static String clipboardText() {
    String text = Clipboard.getSystemClipboard().getString();
    if (text == null) {
      throw new Refusal(Messages.of("table.clipboardHoldsNoText"));
    }
    return text;
  }

  private void showPasted(CellEdits.Pasted pasted) {
    open.cursor().select(pasted.block());
    if (pasted.added() == 0) {
      report(pasted.changed());
      return;
    }
    String added = Messages.count("count.descriptor", pasted.added());
    context
        .notices()
        .inform(
            pasted.changed() == 0
                ? Messages.of("table.added", added)
                : Messages.of(
                    "table.addedAndChanged",
                    added,
                    Messages.count("count.cell", pasted.changed())));
    open.grid().repaint();
  }

  public void fillDown() {
    report(open.edits().fillDown(block()));
  }

  public void reset() {
    CellRange block = block();
    if (block.size() == 1) {
      unlocked(open.table().cell(block.rows().get(0), block.columns().get(0)));
    }
    report(open.edits().reset(block));
  }

  private void report(int changed) {
    context
        .notices()
        .inform(
            changed == 0
                ? Messages.of("table.noCellChanged")
                : Messages.of("table.changed", Messages.count("count.cell", changed)));
    open.grid().repaint();
  }

  /** Toggles a boolean, lists an enum's values, or opens any other cell as text. */
  void edit() {
    Cell cell = active();
    if (cell.isBoolean()) {
      open.edits().toggle(cell, block());
    } else if (!cell.choices().isEmpty()) {
      choose();
    } else {
      editor.begin(cell, "");
    }
  }

  void type(String character) {
    editor.begin(active(), character);
  }

  /**
   * Lists the active cell's possible values, if the cell holds an enum, a class or a descriptor.
   */
  void choose() {
    Cell cell = active();
    Member member = requireNonNull(cell.member());
    Map<String, Picker.Entry> entries = new LinkedHashMap<>();
    if (cell.type() == ValueType.DESCRIPTOR) {
      for (Entity each : context.model().catalog().descriptors()) {
        entries.put(String.valueOf(each.type()), Picker.Entry.of(each));
      }
    }
    (cell.choices().isEmpty() ? member.def().choices() : cell.choices())
        .forEach(choice -> entries.put(choice, new Picker.Entry(choice, "", Region::new)));
    if (entries.isEmpty() || member.isList()) {
      editor.begin(cell, "");
      return;
    }
    new Picker<>(
            cell.column().title(),
            List.copyOf(entries.keySet()),
            key -> requireNonNull(entries.get(key)))
        .onChoose(choice -> attempt(() -> store(cell, choice)))
        .showUnder(anchor(), cell.text());
  }

  private void store(Cell cell, String choice) {
    TypeId type = cell.type() == ValueType.DESCRIPTOR ? TypeId.parse(choice) : null;
    if (type == null) {
      open.edits().type(cell.entity(), cell.column(), choice);
    } else {
      open.edits().choose(cell, type);
    }
  }

  /** An invisible node over the active cell, for a popup to open under. */
  private Node anchor() {
    Grid grid = open.grid();
    int column = open.cursor().column();
    Region box = new Region();
    box.setManaged(false);
    box.resizeRelocate(
        grid.left(column),
        grid.top(open.cursor().row()),
        grid.right(column) - grid.left(column),
        Grid.ROW);
    grid.overlay().getChildren().add(box);
    Platform.runLater(() -> grid.overlay().getChildren().remove(box));
    return box;
  }

  private Cell active() {
    Cell cell = open.cursor().cell();
    if (cell == null) {
      throw new Refusal(Messages.of("table.selectCellFirst"));
    }
    open.revealActive();
    return unlocked(cell);
  }

  private static Cell unlocked(Cell cell) {
    String readOnlyReason = cell.readOnlyReason();
    if (readOnlyReason != null) {
      throw new Refusal(readOnlyReason);
    }
    return cell;
  }
}
