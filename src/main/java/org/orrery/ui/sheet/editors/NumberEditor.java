package org.orrery.ui.sheet.editors;

import org.orrery.ui.controls.DraftField;

/** A number that scrubs. Ids and types only name things, so they do not. */
final class NumberEditor extends SlotEditor {
  private final DraftField field;

  NumberEditor(Slot slot) {
    super(slot);
    field = slot.field(slot::set);
    if (!slot.member().path().isAttribute() || slot.owner().isForeign()) {
      NumberScrubber.attach(field, slot, (value, change) -> change.apply(value));
    }
    line.getChildren().add(field);
  }

  @Override
  public void setValue(String value) {
    field.show(value);
  }
}
