package org.orrery.ui.sheet;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.edit.InheritanceEdits;
import org.orrery.edit.SchemalessMemberEdits;
import org.orrery.edit.variant.VariantDifference;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.ListMarker;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.dialogs.Dialogs;

/** The menu of a member or a list item. It offers whatever the member's file supports. */
final class MemberMenu {
  private final MemberBinding binding;
  private final EditorContext context;
  private final SheetRow row;
  private final MemberPath path;

  MemberMenu(MemberBinding binding) {
    this.binding = binding;
    context = binding.context();
    row = binding.row();
    path = row.path();
  }

  static String tooltip(SheetRow row) {
    return row.canInherit()
        ? Messages.of("sheet.clickToOverrideReset", origin(row, row.member().writer()))
        : Messages.of("sheet.renameDuplicateMoveOr");
  }

  /** Says where a value comes from, given the entity that writes it. */
  static String origin(SheetRow row, @Nullable Entity writer) {
    if (row.owners().size() > 1) {
      return row.written()
          ? Messages.of("sheet.setOnSomeOr", Phrases.subject(row.owners()))
          : Messages.of("sheet.inheritedOrDefaultOn", Phrases.subject(row.owners()));
    }
    if (writer == null) {
      return Messages.of("sheet.defaultOf", ClassMember.of(row.owner(), row.path()).owner());
    }
    return writer == row.owner()
        ? Messages.of("sheet.setOn", writer.quoted())
        : Messages.of("sheet.inheritedFrom", writer.quoted());
  }

  List<MenuItem> items() {
    return menu(
        row.member().writer(),
        row.owner().isPrefab()
            ? new PrefabValue(binding).menu()
            : row.canInherit()
                ? List.of(variant(), inheritance(), listCommands(), valueRenames(), refactorings())
                : List.of(arrangement(), listCommands(), removal()));
  }

  /** The menu of the list item that the binding points at. */
  List<MenuItem> forItem() {
    ListActions list = new ListActions(binding);
    int index = binding.index();
    Entity writer = row.member().writerOf(index);
    return menu(
        writer,
        List.of(
            List.of(
                command(Messages.of("sheet.moveUp"), () -> list.move(index, index - 1))
                    .key("Alt+Up")
                    .icon("mdi2a-arrow-up")
                    .enabledWhen(() -> index > 0),
                command(Messages.of("sheet.moveDown"), () -> list.move(index, index + 1))
                    .key("Alt+Down")
                    .icon("mdi2a-arrow-down")
                    .enabledWhen(() -> index < row.member().values().size() - 1),
                command(Messages.of("sheet.remove"), () -> list.remove(index)).icon("mdi2m-minus")),
            goTo(writer == row.owner() ? null : writer)));
  }

  private List<MenuItem> menu(@Nullable Entity writer, List<List<EditorCommand>> groups) {
    List<EditorCommand> heading =
        row.canInherit()
            ? List.of(command(origin(row, writer), () -> {}).enabledWhen(() -> false))
            : List.of();
    List<List<EditorCommand>> shown =
        Stream.concat(Stream.of(heading), groups.stream())
            .filter(group -> !group.isEmpty())
            .toList();
    shown.forEach(group -> group.forEach(EditorCommand::refresh));
    return EditorCommand.menuItems(shown);
  }

  private List<EditorCommand> goTo(@Nullable Entity source) {
    return source == null
        ? List.of()
        : List.of(
            command(Messages.of("sheet.goTo", source.quoted()), () -> context.reveal(source, path))
                .icon("mdi2a-arrow-right"));
  }

  private List<EditorCommand> variant() {
    List<VariantDifference> differences = row.differences();
    return differences.isEmpty()
        ? List.of()
        : List.of(
            command(Messages.of("variant.revert"), () -> context.refactor().revert(differences))
                .icon("mdi2u-undo-variant"),
            command(Messages.of("variant.push"), () -> context.refactor().push(differences))
                .icon("mdi2s-source-merge"));
  }

  private List<EditorCommand> inheritance() {
    AssetLocator locator = context.project().locator();
    Entity owner = row.owner();
    Entity parent = owner.base();
    return Stream.concat(
            Stream.of(
                command(
                        Messages.of("sheet.overrideOn", Phrases.subject(row.owners())),
                        () ->
                            binding.attemptOnEach(
                                Messages.of("sheet.override"),
                                (edit, each) ->
                                    InheritanceEdits.override(edit, each, path, locator)))
                    .icon("mdi2p-pencil-outline")
                    .enabledWhen(() -> !row.written() || row.owners().size() > 1),
                command(
                        row.isRemovable()
                            ? Messages.of("sheet.remove")
                            : Messages.of("sheet.reset"),
                        binding::reset)
                    .icon("mdi2r-restore")
                    .enabledWhen(row::isResettable),
                command(
                        parent == null
                            ? Messages.of("sheet.pushUp")
                            : Messages.of("sheet.pushUpTo", parent.quoted()),
                        () ->
                            binding.attemptOnEach(
                                Messages.of("sheet.pushUp"),
                                (edit, each) -> InheritanceEdits.pushUp(edit, each, path, locator)))
                    .icon("mdi2a-arrow-collapse-up")
                    .enabledWhen(
                        () ->
                            row.owners().size() == 1
                                && InheritanceEdits.pushRefusal(owner, path) == null)),
            goTo(row.source()).stream())
        .toList();
  }

  private List<EditorCommand> listCommands() {
    if (!row.member().isList()) {
      return List.of();
    }
    ListActions list = new ListActions(binding);
    List<EditorCommand> commands = new ArrayList<>();
    commands.add(
        command(Messages.of("sheet.emptyList"), list::clear)
            .icon("mdi2p-playlist-remove")
            .enabledWhen(() -> binding.isMixed(0) || !row.member().values().isEmpty()));
    if (row.member().def().isList()
        && row.member().def().type() != ValueType.SEQUENCE
        && !row.fallback().values().isEmpty()) {
      boolean follows =
          row.owners().stream().allMatch(owner -> ListMarker.followsBase(owner, path));
      commands.add(
          command(
                  Messages.of("sheet.includeInheritedItems"),
                  follows ? list::copyInherited : list::followBase)
              .checked(() -> follows));
    }
    if (binding.isMixed(0) && !row.member().def().isRecord()) {
      commands.add(command(Messages.of("sheet.useThoseOf", row.owner().quoted()), list::makeSame));
    }
    return commands;
  }

  private List<EditorCommand> valueRenames() {
    MemberDef def = row.member().def();
    if (def.type() == ValueType.SEQUENCE && !row.member().values().isEmpty()) {
      return List.of(
          command(
              Messages.of("sheet.renameSequence"),
              () -> context.refactor().renameSequence(row.owner())));
    }
    ClassMember member = ClassMember.of(row.owner(), path);
    return def.choices().isEmpty() || member.declaration(context.model()) == null
        ? List.of()
        : List.of(
            command(
                Messages.of("sheet.renameValue"),
                () -> context.refactor().renameValue(member, def.choices(), row.member().value())));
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
    boolean own = !member.owner().isEmpty() && (declaration != null || !def.isDeclared());
    return List.of(
        command(Messages.of("sheet.renameMember"), () -> context.refactor().renameMember(member))
            .enabledWhen(() -> own),
        command(Messages.of("sheet.retypeMember"), () -> context.refactor().retype(member, def))
            .enabledWhen(() -> own),
        command(
                mutable ? Messages.of("sheet.makeItConstant") : Messages.of("sheet.makeItMutable"),
                () -> context.refactor().setMutable(member, !mutable))
            .enabledWhen(() -> own && !path.isNested()),
        command(
                Messages.of("sheet.goToItsDeclaration"),
                () -> context.reveal(requireNonNull(declaration), null))
            .enabledWhen(() -> declaration != null));
  }

  /** Where no schema fixes the names and order of members, both can be changed in place. */
  private List<EditorCommand> arrangement() {
    return Stream.of(
            command(Messages.of("sheet.rename"), this::rename).icon("mdi2r-rename-box"),
            command(
                    Messages.of("sheet.duplicate"),
                    () -> arrange(Messages.of("sheet.duplicate"), edits -> edits.duplicate(path)))
                .icon("mdi2c-content-duplicate"),
            command(
                    Messages.of("sheet.moveUp"),
                    () -> arrange(Messages.of("sheet.move"), edits -> edits.shift(path, true)))
                .icon("mdi2a-arrow-up"),
            command(
                    Messages.of("sheet.moveDown"),
                    () -> arrange(Messages.of("sheet.move"), edits -> edits.shift(path, false)))
                .icon("mdi2a-arrow-down"))
        .map(command -> command.enabledWhen(() -> !arrangeable().isEmpty()))
        .toList();
  }

  private List<EditorCommand> removal() {
    EditorCommand remove =
        new EditorCommand(Messages.of("sheet.remove"), binding::reset)
            .icon("mdi2c-close")
            .enabledWhen(row::isResettable);
    return path.component().isEmpty()
        ? List.of(remove)
        : List.of(
            remove,
            command(
                    Messages.of("sheet.removeAllOf", path.component()),
                    () ->
                        arrange(
                            Messages.of("sheet.remove"),
                            edits -> edits.removeAllOf(path.component())))
                .enabledWhen(() -> !arrangeable().isEmpty()));
  }

  private List<Entity> arrangeable() {
    return row.owners().stream()
        .filter(owner -> SchemalessMemberEdits.isArrangeable(owner, path))
        .toList();
  }

  private void rename() {
    context
        .dialogs()
        .showForm(
            Messages.of("sheet.renameOf", path, Phrases.subject(arrangeable())),
            Messages.of("sheet.gameKnowsValueBy"),
            List.of(new Dialogs.Field(Messages.of("sheet.name"), path.xmlName())),
            Messages.of("sheet.renameTitle"),
            typed ->
                arrange(
                    Messages.of("sheet.renameTitle"),
                    edits -> edits.rename(path, typed.get(0).strip())));
  }

  private void arrange(String verb, Consumer<SchemalessMemberEdits> change) {
    List<Entity> owners = arrangeable();
    binding.edit(
        verb,
        edit -> owners.forEach(owner -> change.accept(new SchemalessMemberEdits(edit, owner))));
  }

  private EditorCommand command(String name, Runnable action) {
    return new EditorCommand(name, () -> context.attempt(action));
  }
}
