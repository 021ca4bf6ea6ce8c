package org.orrery.ui.sheet;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.orrery.edit.MemberEdits;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.ui.sheet.editors.ValueEditor;
import org.orrery.ui.sheet.editors.ValueEditors;

/** A list member: an editor for each value, and buttons to add and remove values. */
final class ListEditor implements ValueEditor {
  private final MemberItem item;
  private final List<ValueEditor> editors = new ArrayList<>();
  private final VBox lines = new VBox(3);
  private final Hyperlink same = new Hyperlink();
  private final Button add;
  private final VBox view;

  ListEditor(MemberItem item) {
    this.item = item;
    add = Views.iconButton("mdi2p-plus", Messages.of("sheet.addValue"), this::add);
    add.setText(Messages.of("sheet.add"));
    same.setMnemonicParsing(false);
    same.setOnAction(event -> makeSame());
    view = new VBox(3, lines, add, same);
  }

  private void add() {
    MemberPath path = item.row().path();
    String value = MemberEdits.newValue(item.row().member());
    int end = item.row().member().values().size();
    item.attemptOnEach(
        Messages.of("sheet.addToPlain"),
        (edit, owner) -> MemberEdits.setAt(edit, owner, path, end, value));
  }

  /** An owner that inherits from another has lost the value by its turn. */
  private void remove(int index) {
    Member was = item.row().member();
    item.attemptOnEach(
        Messages.of("sheet.removeFrom"),
        (edit, owner) -> {
          if (requireNonNull(Members.find(owner, was.path())).values().size()
              == was.values().size()) {
            MemberEdits.removeAt(edit, owner, was.path(), index);
          }
        });
  }

  private void makeSame() {
    Member lead = item.row().member();
    item.attemptOnEach(
        Messages.of("sheet.set"),
        (edit, owner) -> MemberEdits.set(edit, owner, lead.path(), lead.values()));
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
    boolean mixed = !item.row().mixed().isEmpty();
    same.setText(Messages.of("sheet.mixedUseThoseOf", item.row().owner().quoted()));
    Views.setShown(same, mixed);
    Views.setShown(add, !mixed);
    List<String> values = mixed ? List.of() : item.row().member().values();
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
                  Views.iconButton(
                      "mdi2m-minus", Messages.of("sheet.removeThisValue"), () -> remove(index))));
    }
    for (int i = 0; i < editors.size(); i++) {
      Views.setShown(lines.getChildren().get(i), i < values.size());
      if (i < values.size()) {
        editors.get(i).setValue(values.get(i));
      }
    }
    Views.setShown(lines, !values.isEmpty());
  }
}
