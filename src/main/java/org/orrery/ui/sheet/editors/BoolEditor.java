package org.orrery.ui.sheet.editors;

import javafx.scene.control.CheckBox;
import org.orrery.schema.value.BoolSyntax;

/** Edits a boolean with a check box. */
final class BoolEditor extends ValueEditor {
  private final CheckBox box = new CheckBox();

  BoolEditor(Slot slot) {
    super(slot);
    box.setAccessibleText(slot.member().path().toString());
    box.setOnAction(
        event -> {
          String checked = String.valueOf(box.isSelected());
          if (slot.def().isDeclared()) {
            slot.trySet(checked);
          } else {
            slot.attempt(slot.choosing(checked));
          }
          show(slot.value());
        });
    line.getChildren().add(box);
  }

  @Override
  public void show(String value) {
    box.setSelected(BoolSyntax.isTrue(value));
    box.setIndeterminate(slot.isMixed(0));
  }
}
