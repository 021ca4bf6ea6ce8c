package org.orrery.ui.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.check.rule.Problems;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.MemberPath;
import org.orrery.schema.MemberDef;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.ui.controls.VirtualList;
import org.orrery.ui.sheet.editors.ValueEditor;

/**
 * One item of a list: a handle to drag, an editor for the value or for each column of a record, a
 * button that removes the item, and the item's origin.
 */
final class ItemView extends VBox implements EditableView {
  private static final int HANDLE_WIDTH = 20;
  private static final int BUTTONS_WIDTH = 40;

  private final MemberBinding list;
  private final List<MemberBinding> cells = new ArrayList<>();
  private final List<ValueEditor> editors = new ArrayList<>();
  private final Button origin = Views.iconButton("mdi2c-circle-small", "", this::showMenu);
  private final Label caption = Views.label("", "member-comment");
  private final ProblemNote note;

  /** Where the item stands in its file. This is the item's identity, as its index may change. */
  private @Nullable Field field;

  /**
   * The line for one item.
   *
   * @param index the item's place in the list, counting from 0
   * @param columns the members of a record that have a cell, or none for a list of plain values
   */
  record Line(SheetContext sheet, SheetRow row, int index, List<MemberDef> columns, int depth)
      implements VirtualList.Line {
    @Override
    public Object key() {
      return List.of(row.key(), index, columns);
    }

    @Override
    public Region show(@Nullable Region reused) {
      List<SheetRow> values =
          row.member().def().isRecord() ? row.cells(index, columns) : List.of(row);
      ItemView view = reused instanceof ItemView old ? old : new ItemView(this, values);
      view.show(row, values);
      return view;
    }
  }

  /** The line that names the columns of a list of records. */
  record Headings(SheetRow row, List<MemberDef> columns, int depth) implements VirtualList.Line {
    @Override
    public Object key() {
      return List.of(row.key(), columns);
    }

    @Override
    public Region show(@Nullable Region reused) {
      if (reused != null) {
        return reused;
      }
      HBox headings =
          new HBox(new ColumnsPane(columns, columns.stream().map(Headings::heading).toList()));
      headings.setId(Views.idOf("columns", row.path()));
      headings.setPadding(new Insets(0, BUTTONS_WIDTH, 0, indent(depth) + HANDLE_WIDTH));
      return headings;
    }

    private static Region heading(MemberDef column) {
      Label label = Views.label(column.name(), "column-heading");
      label.setTooltip(
          Views.tooltip((column.name() + ": " + column.typeWord() + "\n" + column.doc()).strip()));
      return label;
    }
  }

  private ItemView(Line line, List<SheetRow> values) {
    SheetRow row = line.row();
    boolean isRecord = row.member().def().isRecord();
    list = new MemberBinding(line.sheet(), row, line.index(), this::showNote);
    for (SheetRow value : values) {
      MemberBinding cell =
          new MemberBinding(line.sheet(), value, isRecord ? 0 : line.index(), this::showNote);
      cells.add(cell);
      editors.add(cell.createEditor());
      if (isRecord) {
        editors.get(editors.size() - 1).view().setId(Views.idOf("member", value.path()));
      }
    }
    setId(Views.idOf("item", row.path()) + "-" + (line.index() + 1));
    getStyleClass().addAll("member", "list-item");

    StackPane handle = new StackPane(new FontIcon("mdi2d-drag-vertical"));
    handle.getStyleClass().add("drag-handle");
    handle.setMinSize(HANDLE_WIDTH, 24);
    Tooltip.install(handle, Views.tooltip(Messages.of("sheet.dragToReorder")));
    Button remove =
        Views.iconButton(
            "mdi2m-minus",
            Messages.of("sheet.removeThisValue"),
            () -> new ListActions(list).remove(line.index()));
    remove.getStyleClass().add("remove-item");
    origin.getStyleClass().add("origin");
    origin.setFocusTraversable(false);
    origin
        .getTooltip()
        .setOnShowing(event -> origin.getTooltip().setText(origin.getAccessibleText()));
    HBox buttons = new HBox(2, remove, origin);
    buttons.setAlignment(Pos.TOP_RIGHT);
    buttons.setMinWidth(BUTTONS_WIDTH);
    buttons.setMaxWidth(BUTTONS_WIDTH);
    HBox controls =
        new HBox(
            handle,
            new ColumnsPane(
                values.stream().map(value -> value.member().def()).toList(),
                editors.stream().map(ValueEditor::view).toList()),
            buttons);
    controls.setFillHeight(false);
    controls.setPadding(new Insets(0, 0, 0, indent(line.depth())));
    caption.setMinHeight(USE_PREF_SIZE);
    VBox.setMargin(caption, new Insets(0, 0, 0, indent(line.depth()) + HANDLE_WIDTH));
    getChildren().addAll(controls, caption);
    note = new ProblemNote(list.context(), this);
    ItemDrag.install(this, handle, list, line.sheet().list());
    addEventFilter(KeyEvent.KEY_PRESSED, event -> moveWithKeys(event, line.sheet()));
    addEventFilter(
        ContextMenuEvent.CONTEXT_MENU_REQUESTED,
        event -> {
          if (event.isKeyboardTrigger() || handle.isHover() || origin.isHover()) {
            event.consume();
            showMenu();
          }
        });
  }

  private static double indent(int depth) {
    return RowView.INDENT * (depth + 0.5);
  }

  private void show(SheetRow row, List<SheetRow> values) {
    int index = list.index();
    Field now = index < row.member().fields().size() ? row.member().fields().get(index) : null;
    if (!Objects.equals(now, field)) {
      field = now;
      dropDrafts();
    }
    list.bind(row);
    for (int i = 0; i < cells.size(); i++) {
      cells.get(i).bind(values.get(i));
      cells.get(i).showIn(editors.get(i));
    }
    caption.setText(row.captionOf(index));
    Views.setShown(caption, !caption.getText().isEmpty());
    Entity writer = row.member().writerOf(index);
    RowView.originIcon(row, writer == row.owner(), writer != null)
        .applyTo((FontIcon) origin.getGraphic());
    origin.setAccessibleText(MemberMenu.origin(row, writer));
    Views.setPseudoClass(this, "inherited", writer != row.owner());
    showNote();
  }

  /** A list of plain values has its problems on the list's own line. */
  private void showNote() {
    Problems problems = list.context().project().problems();
    note.show(
        Stream.concat(Stream.of(list), cells.stream()).toList(),
        cells.stream()
            .filter(cell -> !cell.member().isList())
            .flatMap(cell -> cell.row().problems(problems).stream())
            .toList());
  }

  private void showMenu() {
    list.context().pendingInput().commit();
    Views.showMenuUnder(new MemberMenu(list).forItem(), origin);
  }

  /** Alt with the up or down arrow moves the item, and the focus goes with it. */
  private void moveWithKeys(KeyEvent event, SheetContext sheet) {
    if (event.isAltDown() && (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN)) {
      event.consume();
      int to = list.index() + (event.getCode() == KeyCode.UP ? -1 : 1);
      new ListActions(list).move(list.index(), to);
      String target = Views.idOf("item", list.member().path()) + "-" + (to + 1);
      sheet
          .list()
          .views()
          .filter(view -> view.getParent() != null && target.equals(view.getId()))
          .forEach(view -> ((ItemView) view).focusEditor(list.member().path()));
    }
  }

  @Override
  public void dropDrafts() {
    list.dropDrafts();
    cells.forEach(MemberBinding::dropDrafts);
  }

  @Override
  public void focusEditor(MemberPath path) {
    int column = cells.stream().map(cell -> cell.member().path()).toList().indexOf(path);
    editors.stream().skip(Math.max(0, column)).findFirst().ifPresent(ValueEditor::focus);
  }
}
