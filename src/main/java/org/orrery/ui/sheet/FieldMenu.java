package org.orrery.ui.sheet;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import org.orrery.edit.FieldEdits;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.dialogs.Dialogs;

/** What can be done to an attribute or a value's element, in a file that has no schema. */
final class FieldMenu {
  private final MemberItem item;
  private final EditorContext context;
  private final MemberPath path;
  private final List<Entity> owners;

  FieldMenu(MemberItem item) {
    this.item = item;
    context = item.context();
    path = item.row().path();
    owners =
        item.row().owners().stream()
            .filter(owner -> FieldEdits.isArrangeable(owner, path))
            .toList();
  }

  List<MenuItem> items() {
    List<List<EditorCommand>> groups =
        List.of(
            List.of(
                command(Messages.of("sheet.rename"), this::rename).icon("mdi2r-rename-box"),
                command(
                        Messages.of("sheet.duplicate"),
                        () ->
                            change(Messages.of("sheet.duplicate"), edits -> edits.duplicate(path)))
                    .icon("mdi2c-content-duplicate"),
                command(
                        Messages.of("sheet.moveUp"),
                        () -> change(Messages.of("sheet.move"), edits -> edits.shift(path, true)))
                    .icon("mdi2a-arrow-up"),
                command(
                        Messages.of("sheet.moveDown"),
                        () -> change(Messages.of("sheet.move"), edits -> edits.shift(path, false)))
                    .icon("mdi2a-arrow-down")),
            List.of(
                new EditorCommand(Messages.of("sheet.remove"), item::reset)
                    .icon("mdi2c-close")
                    .enabledWhen(item.row()::isWritten)));
    if (!path.component().isEmpty()) {
      groups =
          Stream.concat(
                  groups.stream(),
                  Stream.of(
                      List.of(
                          command(
                              Messages.of("sheet.removeAllOf", path.component()),
                              () ->
                                  change(
                                      Messages.of("sheet.remove"),
                                      edits -> edits.removeAllOf(path.component()))))))
              .toList();
    }
    groups.forEach(group -> group.forEach(EditorCommand::refresh));
    return EditorCommand.menuItems(groups);
  }

  private void rename() {
    context
        .dialogs()
        .showForm(
            Messages.of("sheet.renameOf", path, Phrases.subject(owners)),
            Messages.of("sheet.gameKnowsValueBy"),
            List.of(new Dialogs.Field(Messages.of("sheet.name"), path.xmlName())),
            Messages.of("sheet.renameTitle"),
            typed ->
                change(
                    Messages.of("sheet.renameTitle"),
                    edits -> edits.rename(path, typed.get(0).strip())));
  }

  private void change(String verb, Consumer<FieldEdits> change) {
    item.edit(verb, edit -> owners.forEach(owner -> change.accept(new FieldEdits(edit, owner))));
  }

  private EditorCommand command(String name, Runnable action) {
    return new EditorCommand(name, () -> context.attempt(action))
        .enabledWhen(() -> !owners.isEmpty());
  }
}
