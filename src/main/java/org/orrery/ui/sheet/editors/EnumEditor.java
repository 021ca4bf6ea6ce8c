package org.orrery.ui.sheet.editors;

import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.orrery.ui.controls.DraftField;

/** A drop-down list of the member's values. */
final class EnumEditor extends ValueEditor {
  private final ComboBox<String> box = new ComboBox<>();
  private boolean showing;

  EnumEditor(Slot slot) {
    super(slot);
    box.getItems().setAll(slot.def().choices());
    box.setAccessibleText(slot.member().path().toString());
    box.setMinWidth(0);
    box.setButtonCell(
        new ListCell<>() {
          @Override
          protected void updateItem(@Nullable String item, boolean empty) {
            super.updateItem(item, empty);
            setText(item == null ? DraftField.MIXED : item);
          }
        });
    box.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(box, Priority.ALWAYS);
    box.valueProperty()
        .addListener(
            (value, before, chosen) -> {
              if (!showing && chosen != null && !chosen.equals(slot.value())) {
                slot.trySet(chosen);
              }
            });
    line.getChildren().add(box);
  }

  @Override
  public void show(String value) {
    showing = true;
    box.setValue(slot.isMixed(0) ? null : value);
    showing = false;
  }
}
