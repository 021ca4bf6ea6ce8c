package org.orrery.ui.sheet.editors;

import javafx.scene.Node;
import javafx.scene.layout.HBox;

/** An editor made of controls on one line. */
abstract class SlotEditor implements ValueEditor {
  final Slot slot;
  final HBox line = new HBox();

  SlotEditor(Slot slot) {
    this.slot = slot;
    line.getStyleClass().add("editor");
    line.setMinWidth(0);
    line.setPrefWidth(0);
  }

  @Override
  public final Node getEditor() {
    return line;
  }

  @Override
  public final String getValue() {
    return slot.value();
  }
}
