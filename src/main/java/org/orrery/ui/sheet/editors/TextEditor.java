package org.orrery.ui.sheet.editors;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.scene.layout.Region;
import org.orrery.model.ClassMember;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Vocabulary;
import org.orrery.schema.ActionDef;
import org.orrery.schema.ValueType;
import org.orrery.schema.value.ActionSpec;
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
    if (slot.def().isCondition()) {
      ExpressionInput.attach(
          field,
          () ->
              Vocabulary.ofCondition(
                  slot.context().model(), ClassMember.of(slot.owner(), slot.member().path())),
          text -> text.isBlank() ? null : text,
          false);
    }
    if (editable && namesActions()) {
      line.getChildren()
          .add(
              Views.iconButton(
                  "mdi2m-menu-down", Messages.of("sheet.chooseAction"), this::pickAction));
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

  private boolean namesActions() {
    MemberPath path = slot.member().path();
    return slot.def().isDeclared()
        && !path.isAttribute()
        && Members.owner(slot.owner(), path).wires().stream()
            .anyMatch(wire -> wire.member().equals(path.name()));
  }

  /** The key stays, and so does a payload that the chosen action takes. */
  private void pickAction() {
    slot.context().pendingInput().commit();
    Map<String, ActionDef> actions = slot.context().model().schema().actions();
    ActionSpec old = ActionSpec.parse(slot.value());
    List<ActionDef> choices = List.copyOf(actions.values());
    new Picker<>(
            Messages.of("sheet.search"),
            choices,
            action -> new Picker.Entry(action.name(), action.doc(), Region::new))
        .onChoose(
            action ->
                slot.trySet(
                    new ActionSpec(
                            old.key(),
                            action.name(),
                            action.expected(old.payload()) == null ? old.payload() : "")
                        .text()))
        .showUnder(line, actions.get(old.action()));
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
