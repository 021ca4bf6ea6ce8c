package org.orrery.ui.hierarchy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.Place;
import org.orrery.edit.schema.SchemaEdits;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.ProjectModel;
import org.orrery.schema.ValueType;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** Members to declare, typed as rows. Typing a name in the last row adds another row. */
final class MemberRows {
  private static final int ROW_HEIGHT = 32;
  private static final int VISIBLE_ROWS = 6;

  private final ProjectModel model;
  private final GridPane grid = new GridPane(6, 4);
  private final ScrollPane view = new ScrollPane(grid);
  private final List<Inputs> rows = new ArrayList<>();

  private record Inputs(TextField name, ComboBox<String> type, TextField initial, CheckBox saved) {}

  MemberRows(ProjectModel model) {
    this.model = model;
    grid.setId("member-rows");
    grid.addRow(
        0,
        Stream.of(
                Messages.of("schema.member"),
                Messages.of("schema.valueType"),
                Messages.of("schema.default"),
                Messages.of("schema.saved"))
            .map(text -> Views.label(text, "row-detail"))
            .toArray(Node[]::new));
    grid.setPadding(new Insets(0, 10, 0, 0));
    view.setFitToWidth(true);
    view.setPrefViewportHeight(ROW_HEIGHT * (VISIBLE_ROWS + 0.6));
    addRow();
  }

  Node view() {
    return view;
  }

  void focus() {
    rows.get(0).name().requestFocus();
  }

  private void addRow() {
    ComboBox<String> type = new ComboBox<>();
    type.getItems().addAll(ValueType.words());
    type.getItems().addAll(model.schema().records().keySet());
    type.setEditable(true);
    type.setValue(ValueType.FLOAT.word());
    type.getEditor().setText(ValueType.FLOAT.word());
    type.setPrefWidth(130);
    type.focusedProperty()
        .addListener(
            (focus, had, has) -> {
              if (has) {
                Platform.runLater(type.getEditor()::selectAll);
              }
            });
    Inputs row = new Inputs(new TextField(), type, new TextField(), new CheckBox());
    rows.add(row);
    row.name().setAccessibleText(Messages.of("schema.member"));
    type.setAccessibleText(Messages.of("schema.valueType"));
    row.initial().setAccessibleText(Messages.of("schema.default"));
    row.initial().setPrefColumnCount(8);
    row.saved().setAccessibleText(Messages.of("schema.saved"));
    GridPane.setHgrow(row.name(), Priority.ALWAYS);
    grid.addRow(rows.size(), row.name(), type, row.initial(), row.saved());
    row.name()
        .textProperty()
        .addListener(
            text -> {
              if (rows.indexOf(row) == rows.size() - 1) {
                addRow();
              }
            });
    row.name()
        .focusedProperty()
        .addListener(
            (focus, had, has) -> {
              if (has) {
                view.setVvalue(rows.indexOf(row) / Math.max(1.0, rows.size() - 1));
              }
            });
  }

  private List<Inputs> filled() {
    return rows.stream()
        .filter(row -> !row.name().getText().isBlank() || !row.initial().getText().isBlank())
        .toList();
  }

  List<String> names() {
    return filled().stream().map(row -> row.name().getText().strip()).toList();
  }

  /** Declares the members, and returns the last. With no members it returns the holder. */
  Entity declareIn(Transaction edit, Entity holder) {
    Entity last = holder;
    for (Inputs row : filled()) {
      try {
        last = declare(edit, holder, row);
      } catch (Refusal refusal) {
        row.name().requestFocus();
        throw new Refusal(Messages.of("schema.inRow", rows.indexOf(row) + 1, refusal.reason()));
      }
    }
    return last;
  }

  private Entity declare(Transaction edit, Entity holder, Inputs row) {
    String type = row.type().getEditor().getText().strip();
    Entity member = SchemaEdits.add(edit, Place.lastIn(holder), "member", row.name().getText());
    MemberEdits.set(
        edit,
        member,
        MemberPath.TYPE,
        model.schema().records().containsKey(type) ? type : SchemaEdits.type(type).word());
    if (!row.initial().getText().isBlank()) {
      MemberEdits.set(edit, member, MemberPath.parse("@default"), row.initial().getText());
    }
    if (row.saved().isSelected()) {
      MemberEdits.set(edit, member, MemberPath.parse("@mutable"), "true");
    }
    return member;
  }
}
