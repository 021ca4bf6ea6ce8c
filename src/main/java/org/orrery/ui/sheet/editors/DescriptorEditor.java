package org.orrery.ui.sheet.editors;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.TypeId;
import org.orrery.ui.controls.DraftField;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;
import org.orrery.ui.controls.Views;

/** Edits a descriptor's number by picking from the project's descriptors. */
final class DescriptorEditor extends ValueEditor {
  private final Button choice = new Button();
  private final Button jump =
      Views.iconButton("mdi2a-arrow-right", Messages.of("sheet.goToDescriptor"), this::jump);

  DescriptorEditor(Slot slot) {
    super(slot);
    choice.getStyleClass().addAll("choice", "pick");
    choice.setMnemonicParsing(false);
    choice.setMinWidth(0);
    choice.setMaxWidth(Double.MAX_VALUE);
    choice.setGraphic(new FontIcon("mdi2m-menu-down"));
    choice.setOnAction(event -> pick());
    HBox.setHgrow(choice, Priority.ALWAYS);
    line.getChildren().addAll(choice, jump);
  }

  private @Nullable Entity descriptor() {
    TypeId type = TypeId.parse(slot.value());
    return type == null ? null : slot.context().model().catalog().descriptor(type);
  }

  private void jump() {
    Entity descriptor = descriptor();
    if (descriptor != null) {
      slot.context().attempt(() -> slot.context().workspace().reveal(descriptor, null));
    }
  }

  private void pick() {
    MemberPath path = slot.member().path();
    String wanted = slot.def().targetClass();
    Set<Entity> owners = new HashSet<>(slot.owners());
    List<Optional<Entity>> choices = new ArrayList<>();
    if (!path.equals(MemberPath.TYPE) && !slot.def().isRequired()) {
      choices.add(Optional.empty());
    }
    slot.context().model().catalog().descriptors().stream()
        .filter(each -> wanted.isEmpty() || each.classDef().isA(wanted))
        .filter(
            each ->
                !path.equals(MemberPath.EXTENDS)
                    || each.blueprint().chain().stream().noneMatch(owners::contains))
        .forEach(each -> choices.add(Optional.of(each)));
    new Picker<>(
            Messages.of("sheet.searchDescriptors"),
            choices,
            each -> each.map(Picker.Entry::of).orElse(Picker.Entry.NONE))
        .onChoose(
            each ->
                slot.trySet(each.map(descriptor -> String.valueOf(descriptor.type())).orElse("")))
        .showUnder(line, Optional.ofNullable(descriptor()));
  }

  @Override
  public void show(String value) {
    Entity descriptor = descriptor();
    String unknown =
        slot.isMixed(0)
            ? DraftField.MIXED
            : value.isEmpty() ? Messages.of("sheet.none") : Messages.of("sheet.unknownType", value);
    choice.setText(Views.oneLine(descriptor == null ? unknown : descriptor.title()));
    Views.setShown(jump, descriptor != null);
  }
}
