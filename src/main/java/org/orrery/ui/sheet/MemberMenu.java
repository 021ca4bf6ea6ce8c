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
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.EditorContext;
import org.orrery.ui.common.Messages;

/** What can be done to one member beside typing its value: inheritance, fixes and refactorings. */
final class MemberMenu {
  private final MemberItem item;
  private final EditorContext desk;
  private final SheetRow row;
  private final MemberPath path;

  MemberMenu(MemberItem item) {
    this.item = item;
    desk = item.desk();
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
    AssetLocator locator = desk.project().locator();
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
            .when(() -> !row.written() || row.owners().size() > 1));
    commands.add(
        command(
                row.isRemovable() ? Messages.of("sheet.remove") : Messages.of("sheet.reset"),
                item::reset)
            .icon("mdi2r-restore")
            .when(row::isWritten));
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
            .when(
                () ->
                    row.owners().size() == 1 && InheritanceEdits.pushRefusal(owner, path) == null));
    if (source != null) {
      commands.add(
          command(Messages.of("sheet.goTo", source.quoted()), () -> desk.reveal(source, path))
              .icon("mdi2a-arrow-right"));
    }
    return commands;
  }

  private List<EditorCommand> refactorings() {
    ClassMember member = ClassMember.of(row.owner(), path);
    MemberDef def = row.member().def();
    Entity declaration = member.declaration(desk.model());
    if (row.owner().isPart() && declaration == null) {
      return List.of(
          command(
                  Messages.of("sheet.renameOrRetypeProperty"),
                  () -> desk.refactor().changeProperty(row.owner(), path))
              .when(() -> row.written() && row.owners().size() == 1));
    }
    boolean mutable = requireNonNullElse(member.def(desk.model().schema()), def).isMutable();
    BooleanSupplier own =
        () -> !member.owner().isEmpty() && (declaration != null || !def.isDeclared());
    return List.of(
        command(Messages.of("sheet.renameMember"), () -> desk.refactor().renameMember(member))
            .when(own),
        command(Messages.of("sheet.retypeMember"), () -> desk.refactor().retype(member, def))
            .when(own),
        command(
                mutable ? Messages.of("sheet.makeItConstant") : Messages.of("sheet.makeItMutable"),
                () -> desk.refactor().setMutable(member, !mutable))
            .when(own),
        command(
                Messages.of("sheet.goToItsDeclaration"),
                () -> desk.reveal(requireNonNull(declaration), null))
            .when(() -> declaration != null));
  }

  private EditorCommand command(String name, Runnable action) {
    return new EditorCommand(name, () -> desk.attempt(action));
  }
}
