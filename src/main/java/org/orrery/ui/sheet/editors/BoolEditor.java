package org.orrery.ui.sheet.editors;

import javafx.scene.control.CheckBox;
import org.orrery.schema.value.BoolSyntax;

/** A tick box. */
final class BoolEditor extends SlotEditor {
  private final CheckBox box = new CheckBox();

  BoolEditor(Slot slot) {
    super(slot);
    box.setAccessibleText(slot.member().path().toString());
    box.setOnAction(
        event -> {
          slot.trySet(String.valueOf(box.isSelected()));
          setValue(slot.value());
        });
    line.getChildren().add(box);
  }

  @Override
  public void setValue(String value) {
    box.setSelected(BoolSyntax.isTrue(value));
    box.setIndeterminate(slot.isMixed(0));
  }
}
