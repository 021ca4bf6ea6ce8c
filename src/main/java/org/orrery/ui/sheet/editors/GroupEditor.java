package org.orrery.ui.sheet.editors;

import java.util.Optional;
import javafx.scene.control.Button;
import org.orrery.model.Format;
import org.orrery.model.Groups;
import org.orrery.ui.controls.DraftField;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;
import org.orrery.ui.controls.Views;

/** A group's path: typed or picked, with an arrow that opens the group. */
final class GroupEditor extends ValueEditor {
  private final DraftField field;
  private final Button jump =
      Views.iconButton("mdi2a-arrow-right", Messages.of("sheet.goToGroup"), this::jump);

  GroupEditor(Slot slot) {
    super(slot);
    field = slot.field(slot::set);
    field.setPromptText(Messages.of("sheet.none"));
    Button pick = Views.iconButton("mdi2m-menu-down", Messages.of("sheet.chooseGroup"), this::pick);
    pick.getStyleClass().add("pick");
    line.getChildren().addAll(field, jump, pick);
  }

  private void jump() {
    Optional.ofNullable(Groups.of(slot.owner()))
        .ifPresent(
            group ->
                slot.context().attempt(() -> slot.context().workspace().show(group.document())));
  }

  private void pick() {
    new Picker<>(
            Messages.of("sheet.searchGroups"),
            slot.context().model().files(Format.Trait.PARTS),
            Picker.Entry::of)
        .onChoose(group -> slot.trySet(Groups.pathTo(group, slot.owner().document())))
        .showUnder(line, Groups.of(slot.owner()));
  }

  @Override
  public void show(String value) {
    field.show(value);
    Views.setShown(jump, !value.isEmpty() && Groups.of(slot.owner()) != null);
  }
}
