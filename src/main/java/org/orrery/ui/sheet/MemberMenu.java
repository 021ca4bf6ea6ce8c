package org.orrery.ui.sheet;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.edit.InheritanceEdits;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.schema.MemberDef;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;

/** What can be done to one member beside typing its value: inheritance, fixes and refactorings. */
final class MemberMenu {
  private final MemberItem item;
  private final EditorContext context;
  private final SheetRow row;
  private final MemberPath path;

  MemberMenu(MemberItem item) {
    this.item = item;
    context = item.context();
    row = item.row();
    path = row.path();
  }

  /** Where the value comes from, as a sentence. */
  static String origin(SheetRow row) {
    Entity source = row.source();
    if (row.owners().size() > 1) {
      return row.written()
          ? Messages.of("sheet.setOnSomeOr", Phrases.subject(row.owners()))
          : Messages.of("sheet.inheritedOrDefaultOn", Phrases.subject(row.owners()));
    }
    if (row.written() || source != null) {
      return source == null
          ? Messages.of("sheet.setOn", row.owner().quoted())
          : Messages.of("sheet.inheritedFrom", source.quoted());
    }
    return Messages.of("sheet.defaultOf", ClassMember.of(row.owner(), row.path()).owner());
  }

  List<MenuItem> items() {
    MenuItem heading = new MenuItem(origin(row));
    heading.setMnemonicParsing(false);
    heading.setDisable(true);
    List<List<EditorCommand>> groups = List.of(inheritance(), refactorings());
    groups.forEach(group -> group.forEach(EditorCommand::refresh));
    List<MenuItem> items = new ArrayList<>(List.of(heading, new SeparatorMenuItem()));
    items.addAll(EditorCommand.menuItems(groups));
    return items;
  }

  private List<EditorCommand> inheritance() {
    AssetLocator locator = context.project().locator();
    Entity owner = row.owner();
    Entity parent = owner.base();
    Entity source = row.source();
    List<EditorCommand> commands = new ArrayList<>();
    commands.add(
        command(
                Messages.of("sheet.overrideOn", Phrases.subject(row.owners())),
                () ->
                    item.attemptOnEach(
                        Messages.of("sheet.override"),
                        (edit, each) -> InheritanceEdits.override(edit, each, path, locator)))
            .icon("mdi2p-pencil-outline")
            .enabledWhen(() -> !row.written() || row.owners().size() > 1));
    commands.add(
        command(
                row.isRemovable() ? Messages.of("sheet.remove") : Messages.of("sheet.reset"),
                item::reset)
            .icon("mdi2r-restore")
            .enabledWhen(row::isWritten));
    commands.add(
        command(
                parent == null
                    ? Messages.of("sheet.pushUp")
                    : Messages.of("sheet.pushUpTo", parent.quoted()),
                () ->
                    item.attempt(
                        Messages.of("sheet.pushUp"),
                        edit -> InheritanceEdits.pushUp(edit, owner, path, locator)))
            .icon("mdi2a-arrow-collapse-up")
            .enabledWhen(
                () ->
                    row.owners().size() == 1 && InheritanceEdits.pushRefusal(owner, path) == null));
    if (source != null) {
      commands.add(
          command(Messages.of("sheet.goTo", source.quoted()), () -> context.reveal(source, path))
              .icon("mdi2a-arrow-right"));
    }
    return commands;
  }

  private List<EditorCommand> refactorings() {
    ClassMember member = ClassMember.of(row.owner(), path);
    MemberDef def = row.member().def();
    Entity declaration = member.declaration(context.model());
    if (row.owner().isPart() && declaration == null) {
      return List.of(
          command(
                  Messages.of("sheet.renameOrRetypeProperty"),
                  () -> context.refactor().changeProperty(row.owner(), path))
              .enabledWhen(() -> row.written() && row.owners().size() == 1));
    }
    boolean mutable = requireNonNullElse(member.def(context.model().schema()), def).isMutable();
    BooleanSupplier own =
        () -> !member.owner().isEmpty() && (declaration != null || !def.isDeclared());
    return List.of(
        command(Messages.of("sheet.renameMember"), () -> context.refactor().renameMember(member))
            .enabledWhen(own),
        command(Messages.of("sheet.retypeMember"), () -> context.refactor().retype(member, def))
            .enabledWhen(own),
        command(
                mutable ? Messages.of("sheet.makeItConstant") : Messages.of("sheet.makeItMutable"),
                () -> context.refactor().setMutable(member, !mutable))
            .enabledWhen(own),
        command(
                Messages.of("sheet.goToItsDeclaration"),
                () -> context.reveal(requireNonNull(declaration), null))
            .enabledWhen(() -> declaration != null));
  }

  private EditorCommand command(String name, Runnable action) {
    return new EditorCommand(name, () -> context.attempt(action));
  }
}
