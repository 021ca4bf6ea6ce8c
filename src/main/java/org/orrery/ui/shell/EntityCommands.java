package org.orrery.ui.shell;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.Place;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.TypeId;
import org.orrery.ui.common.Dialogs;
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.Picker;
import org.orrery.ui.hierarchy.Grouping;

/** The Entity menu's commands. */
final class EntityCommands extends CommandSet {
  final EditorCommand add;
  final EditorCommand addMember;
  final EditorCommand changeDescriptor;
  final EditorCommand goToDescriptor;
  final EditorCommand makeUnique;
  final EditorCommand derive;
  final List<EditorCommand> groupings = new ArrayList<>();
  final EditorCommand moveUp;
  final EditorCommand moveDown;

  private final SchemaCommands schema;

  private final GroupCommands groups;
  private final NodeCommands nodes;

  EntityCommands(Workbench bench, SchemaCommands schema, GroupCommands groups, NodeCommands nodes) {
    super(bench);
    this.nodes = nodes;
    this.groups = groups;
    this.schema = schema;
    derive =
        command(Messages.of("shell.deriveDescriptor"), () -> desk.actions().derive(lead()))
            .key("Shortcut+Shift+D")
            .icon("mdi2s-source-branch")
            .when(() -> hasSubject() && lead().isDescriptor());
    for (Grouping grouping : Grouping.values()) {
      groupings.add(
          command(
                  Messages.of("shell.libraryWith", grouping.title().toLowerCase(Locale.ROOT)),
                  () -> bench.hierarchy().setGrouping(grouping))
              .ticked(() -> bench.hierarchy().grouping() == grouping));
    }
    BooleanSupplier onInstance = () -> hasSubject() && lead().isInstance();
    add =
        command(Messages.of("shell.addEntity"), this::add)
            .key("Shortcut+Shift+A")
            .key("Insert")
            .icon("mdi2p-plus")
            .named(
                () ->
                    activeHas(Format.Trait.SCHEMA)
                        ? Messages.of("shell.addToSchema")
                        : hasEntities() && activeFile().isForeign()
                            ? Messages.of("shell.add", Fields.dialect(activeFile().root()).noun())
                            : activeHas(Format.Trait.DESCRIPTORS)
                                ? Messages.of("shell.addDescriptor")
                                : activeHas(Format.Trait.PARTS)
                                    ? Messages.of("shell.addPart")
                                    : Messages.of("shell.addEntity"))
            .when(() -> activeHas(Format.Trait.SCHEMA) || hasEntities());
    addMember =
        command(Messages.of("shell.addMember"), this::addMember)
            .key("Shortcut+M")
            .icon("mdi2p-playlist-plus")
            .named(
                () ->
                    hasSubject() && lead().isPart()
                        ? Messages.of("shell.addProperty")
                        : Messages.of("shell.addMember"))
            .when(
                () ->
                    activeHas(Format.Trait.SCHEMA)
                        ? schema.member.isEnabled()
                        : desk.selection().lead() != null && !lead().element().isTop());
    changeDescriptor =
        command(Messages.of("shell.changeDescriptor"), this::changeDescriptor)
            .icon("mdi2s-swap-horizontal")
            .when(() -> hasSubject() && lead().isPlaced() && !lead().isForeign());
    goToDescriptor =
        command(
                Messages.of("shell.goToDescriptor"),
                () -> desk.workspace().reveal(requireNonNull(lead().base()), null))
            .key("F12")
            .icon("mdi2a-arrow-right")
            .when(() -> hasSubject() && lead().base() != null);
    makeUnique =
        command(Messages.of("shell.makeUnique"), () -> desk.art().makeUnique(lead()))
            .when(() -> onInstance.getAsBoolean() && lead().base() != null);
    moveUp =
        command(Messages.of("shell.moveUp"), () -> desk.actions().shift(true))
            .key("Shortcut+Up")
            .icon("mdi2a-arrow-up")
            .when(this::hasSubject);
    moveDown =
        command(Messages.of("shell.moveDown"), () -> desk.actions().shift(false))
            .key("Shortcut+Down")
            .icon("mdi2a-arrow-down")
            .when(this::hasSubject);
  }

  private void add() {
    if (activeHas(Format.Trait.SCHEMA)) {
      schema.offer();
      return;
    }
    if (activeHas(Format.Trait.DESCRIPTORS)) {
      addDescriptor();
      return;
    }
    Place place = desk.actions().placeForInstance();
    if (activeFile().isForeign()) {
      nodes.add(place);
      return;
    }
    if (activeHas(Format.Trait.PARTS)) {
      groups.addPart(place);
      return;
    }
    pickDescriptor(
        Messages.of("shell.addUnder", place.parent().quoted()),
        null,
        descriptor -> desk.actions().add(descriptor, place));
  }

  private void changeDescriptor() {
    pickDescriptor(
        Messages.of("shell.changeDescriptorOf", Phrases.subject(desk.selection().entities())),
        lead().base(),
        desk.actions()::changeDescriptor);
  }

  private void pickDescriptor(String prompt, @Nullable Entity current, Consumer<Entity> use) {
    List<Entity> descriptors = desk.model().catalog().descriptors();
    if (descriptors.isEmpty()) {
      throw new Refusal(Messages.of("shell.thereAreNoDescriptors"));
    }
    new Picker<>(prompt, descriptors, Picker.Entry::of)
        .onChoose(descriptor -> desk.attempt(() -> use.accept(descriptor)))
        .showOver(bench.stage(), requireNonNullElse(current, descriptors.get(0)));
  }

  private void addDescriptor() {
    Set<String> classes = new TreeSet<>(desk.model().schema().classes().keySet());
    desk.model().catalog().descriptors().forEach(each -> classes.add(each.classDef().name()));
    classes.remove("");
    desk.dialogs()
        .form(
            Messages.of("shell.addDescriptorTitle"),
            Messages.of("shell.classDecidesItsMembers"),
            List.of(
                new Dialogs.Field(Messages.of("shell.label"), ""),
                new Dialogs.Field(
                    Messages.of("shell.class"),
                    hasSubject() ? lead().classDef().name() : "StaticMesh",
                    List.copyOf(classes)),
                new Dialogs.Field(
                    Messages.of("shell.type"), desk.model().catalog().nextType().toString())),
            Messages.of("shell.addPlain"),
            typed -> {
              TypeId type = TypeId.parse(typed.get(2));
              if (type == null || type.value() == 0) {
                throw new Refusal(Messages.of("shell.typeMustBeNumber"));
              }
              desk.actions().addDescriptor(type, typed.get(1), typed.get(0));
            });
  }

  private void addMember() {
    if (activeHas(Format.Trait.SCHEMA)) {
      schema.member.run();
      return;
    }
    Entity entity = lead();
    if (entity.isForeign()) {
      nodes.addMember(entity);
      return;
    }
    if (entity.isPart()) {
      groups.addProperty(entity);
      return;
    }
    List<String> unwritten =
        Members.described(entity).stream()
            .filter(
                member ->
                    member.writer() != entity
                        && (entity.isDescriptor() || member.def().isMutable()))
            .map(member -> member.path().toString())
            .toList();
    List<MemberPath> added = new ArrayList<>();
    desk.dialogs()
        .form(
            Messages.of("shell.addMemberTo", entity.quoted()),
            Messages.of("shell.chooseOneOfIts"),
            List.of(
                new Dialogs.Field(Messages.of("shell.name"), "", unwritten),
                new Dialogs.Field(Messages.of("shell.value"), "")),
            Messages.of("shell.addPlain"),
            typed -> {
              MemberPath path = MemberPath.parse(typed.get(0).strip());
              desk.workspace()
                  .history()
                  .run(
                      Messages.of("shell.addTo", path, entity.quoted()),
                      edit -> MemberEdits.add(edit, entity, path, typed.get(1)));
              added.add(path);
            });
    added.forEach(path -> desk.workspace().reveal(entity, path));
  }
}
