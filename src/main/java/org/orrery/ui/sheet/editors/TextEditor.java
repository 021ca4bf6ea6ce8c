package org.orrery.ui.sheet.editors;

import java.util.Objects;
import javafx.scene.layout.Region;
import org.orrery.model.Vocabulary;
import org.orrery.schema.ValueType;
import org.orrery.ui.controls.DraftField;
import org.orrery.ui.controls.DragController;
import org.orrery.ui.controls.ExpressionInput;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;
import org.orrery.ui.controls.Views;

/** Free text, with a list of suggestions where the member has some. */
final class TextEditor extends ValueEditor {
  private final DraftField field;

  TextEditor(Slot slot, boolean editable) {
    super(slot);
    field = slot.field(slot::set);
    field.setEditable(editable);
    line.getChildren().add(field);
    String attribute = slot.member().path().xmlName();
    if (Vocabulary.ofAttribute(slot.owner(), attribute) != null) {
      ExpressionInput.attach(
          field,
          () ->
              Objects.requireNonNullElseGet(
                  Vocabulary.ofAttribute(slot.owner(), attribute),
                  () -> Vocabulary.of(slot.context().model())));
    }
    if (editable && slot.def().type() == ValueType.FILE) {
      DragController.acceptAssets(line, file -> true, slot::drop);
    }
    if (editable && !slot.def().choices().isEmpty()) {
      line.getChildren()
          .add(
              Views.iconButton("mdi2m-menu-down", Messages.of("sheet.chooseFromList"), this::pick));
    }
  }

  private void pick() {
    new Picker<>(
            Messages.of("sheet.search"),
            slot.def().choices(),
            choice -> new Picker.Entry(choice, "", Region::new))
        .onChoose(slot::trySet)
        .showUnder(line, slot.value());
  }

  @Override
  public void show(String value) {
    field.show(field.isEditable() ? value : value.replaceAll("\\s+", " "));
  }
}
