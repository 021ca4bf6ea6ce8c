package org.orrery.ui.sheet.editors;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.model.EntityId;
import org.orrery.model.References;
import org.orrery.ui.controls.DraftField;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;
import org.orrery.ui.controls.Views;

/** Edits a reference, which is typed or picked from the entities that it may point to. */
final class EntityEditor extends ValueEditor {
  private final DraftField field;
  private final ReferenceInput input;
  private final Label named = Views.label("", "target-name");
  private final Button jump =
      Views.iconButton("mdi2a-arrow-right", Messages.of("sheet.goToEntity"), this::jump);
  private final Button pick =
      Views.iconButton("mdi2m-menu-down", Messages.of("sheet.chooseEntity"), this::pick);

  EntityEditor(Slot slot) {
    super(slot);
    field = slot.field(slot::set);
    field.setPromptText(Messages.of("sheet.none"));
    field.setMinWidth(56);
    pick.getStyleClass().add("pick");
    input = new ReferenceInput(slot, line, false);
    line.getChildren().addAll(field, named, jump, input.eyedropper(), pick);
  }

  private @Nullable Entity target() {
    Entity holder = slot.entity();
    return holder.isInstance() ? References.resolve(holder, slot.value()).target() : null;
  }

  private void jump() {
    Entity target = target();
    if (target != null) {
      slot.context().attempt(() -> slot.context().workspace().reveal(target, null));
    }
  }

  private void pick() {
    List<Optional<Entity>> choices = new ArrayList<>();
    if (!slot.def().isRequired()) {
      choices.add(Optional.empty());
    }
    References.candidates(slot.entity(), slot.def())
        .forEach(each -> choices.add(Optional.of(each)));
    new Picker<>(
            Messages.of("sheet.searchEntities"),
            choices,
            choice -> choice.map(Picker.Entry::of).orElse(Picker.Entry.NONE))
        .onChoose(
            choice ->
                choice.ifPresentOrElse(
                    target -> input.point(List.of(target)), () -> slot.trySet("")))
        .showUnder(line, Optional.ofNullable(target()));
  }

  @Override
  public void show(String value) {
    field.show(value);
    Entity target = target();
    boolean byId = target != null && EntityId.parse(value) != null;
    named.setText(target == null ? "" : Views.oneLine(target.title()));
    Views.setShown(named, byId);
    Views.setShown(jump, target != null);
    Views.setShown(pick, slot.entity().isInstance());
  }
}
