package org.orrery.ui.sheet.editors;

import org.orrery.edit.NumberEdit;
import org.orrery.model.Fields;
import org.orrery.ui.controls.DraftField;

/**
 * Edits a number, which can be changed by dragging. Ids and types only identify things, so they
 * cannot be dragged.
 */
final class NumberEditor extends ValueEditor {
  private final DraftField field;

  NumberEditor(Slot slot) {
    super(slot);
    field =
        slot.numberField(
            typed -> {
              if (!slot.calculate(typed, NumberEdit.ALL)) {
                slot.set(typed);
              }
            });
    if (!slot.member().path().isAttribute() || !Fields.codec(slot.owner()).reservesAttributes()) {
      NumberScrubber.attach(field, slot, (value, change) -> change.apply(value));
    }
    line.getChildren().add(field);
  }

  @Override
  public void show(String value) {
    field.show(value);
  }
}
