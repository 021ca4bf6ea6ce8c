package org.orrery.ui.sheet.editors;

import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import org.orrery.edit.BoolSpelling;
import org.orrery.model.Entity;
import org.orrery.schema.value.BoolSyntax;

/** Edits a boolean with a check box. */
final class BoolEditor extends ValueEditor {
  private final CheckBox box = new CheckBox();

  BoolEditor(Slot slot) {
    super(slot);
    box.setAccessibleText(slot.member().path().toString());
    box.setOnAction(
        event -> {
          Entity owner = slot.owner();
          Stream<Entity> neighbours =
              Stream.concat(
                  Stream.of(owner),
                  Stream.ofNullable(owner.parent()).flatMap(parent -> parent.children().stream()));
          String checked =
              BoolSpelling.like(
                  BoolSpelling.example(neighbours, slot.member().path()),
                  String.valueOf(box.isSelected()));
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
