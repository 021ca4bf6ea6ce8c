package org.orrery.ui.sheet;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.orrery.edit.MemberEdits;
import org.orrery.ui.common.Views;
import org.orrery.ui.sheet.editors.ValueEditor;
import org.orrery.ui.sheet.editors.ValueEditors;

/** A list member: an editor for each value, and buttons to add and remove values. */
final class ListEditor implements ValueEditor {
  private final MemberItem item;
  private final List<ValueEditor> editors = new ArrayList<>();
  private final VBox lines = new VBox(3);
  private final VBox view;

  ListEditor(MemberItem item) {
    this.item = item;
    Button add = Views.iconButton("mdi2p-plus", "Add a value", this::add);
    add.setText("Add");
    view = new VBox(3, lines, add);
  }

  private void add() {
    SheetRow row = item.row();
    String value = MemberEdits.newValue(row.member());
    item.attempt(
        "Add to",
        edit -> MemberEdits.setAt(edit, row.owner(), row.path(), Integer.MAX_VALUE, value));
  }

  private void remove(int index) {
    item.attempt(
        "Remove from",
        edit -> MemberEdits.removeAt(edit, item.row().owner(), item.row().path(), index));
  }

  @Override
  public Node getEditor() {
    return view;
  }

  @Override
  public String getValue() {
    return item.row().member().value();
  }

  @Override
  public void setValue(String first) {
    List<String> values = item.row().member().values();
    while (editors.size() < values.size()) {
      int index = editors.size();
      ValueEditor editor = ValueEditors.create(item.slot(index));
      HBox.setHgrow(editor.getEditor(), Priority.ALWAYS);
      editors.add(editor);
      lines
          .getChildren()
          .add(
              new HBox(
                  2,
                  editor.getEditor(),
                  Views.iconButton("mdi2m-minus", "Remove this value", () -> remove(index))));
    }
    for (int i = 0; i < editors.size(); i++) {
      Views.show(lines.getChildren().get(i), i < values.size());
      if (i < values.size()) {
        editors.get(i).setValue(values.get(i));
      }
    }
    Views.show(lines, !values.isEmpty());
  }
}
