package org.orrery.ui.hierarchy;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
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
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;
import org.orrery.ui.dialogs.Dialogs;

/** The Entity menu's commands. */
public final class EntityCommands extends CommandSet {

  private final SchemaCommands schema;

  private final GroupCommands groups;
  private final NodeCommands nodes;
  private final PrefabCommands prefabs;

  public EntityCommands(
      CommandHost host,
      HierarchyPanel hierarchy,
      SchemaCommands schema,
      GroupCommands groups,
      NodeCommands nodes,
      PrefabCommands prefabs) {
    super(host);
    this.prefabs = prefabs;
    this.nodes = nodes;
    this.groups = groups;
    this.schema = schema;

    for (Grouping grouping : Grouping.values()) {

      command(
              CommandName.of(
                  "window.libraryWith",
                  new CommandName(grouping.name(), grouping.title().toLowerCase(Locale.ROOT))),
              () -> hierarchy.setGrouping(grouping))
          .checked(() -> hierarchy.grouping() == grouping)
          .enabledWhen(() -> grouping != Grouping.FOLDER || activeHas(Format.Trait.INDEX))
          .in(CommandGroup.VIEW_LIBRARY);
    }
    addingCommands();
    changingCommands();
  }

  private void addingCommands() {
    command(CommandName.of("window.addEntity"), this::add)
        .key("Shortcut+Shift+A")
        .key("Insert")
        .icon("mdi2p-plus")
        .named(
            () ->
                activeHas(Format.Trait.SCHEMA)
                    ? Messages.of("window.addToSchema")
                    : addsNodes() || activeHas(Format.Trait.PREFABS)
                        ? Messages.of("window.add", Fields.dialect(activeFile().root()).noun())
                        : activeHas(Format.Trait.DESCRIPTORS)
                            ? Messages.of("window.addDescriptor")
                            : activeHas(Format.Trait.PARTS)
                                ? Messages.of("window.addPart")
                                : Messages.of("window.addEntity"))
        .enabledWhen(
            () ->
                activeHas(Format.Trait.SCHEMA)
                    || (hasEntities()
                        && (!activeHas(Format.Trait.PREFABS) || hasMovableSelection())))
        .in(CommandGroup.ENTITY_ADD, CommandGroup.TREE_MENU_EDIT, CommandGroup.HIERARCHY_TOOLS);
    command(
            CommandName.of("window.deriveDescriptor"),
            () -> {
              if (lead().isPrefab()) {
                prefabs.add(true);
              } else {
                context.actions().derive(lead());
              }
            })
        .named(
            () ->
                activeHas(Format.Trait.PREFABS)
                    ? Messages.of("game.derive")
                    : Messages.of("window.deriveDescriptor"))
        .key("Shortcut+Shift+D")
        .icon("mdi2s-source-branch")
        .enabledWhen(() -> hasMovableSelection() && (lead().isDescriptor() || prefabs.canDerive()))
        .in(CommandGroup.ENTITY_ADD, CommandGroup.TREE_MENU_EDIT);
    command(CommandName.of("window.addMember"), this::addMember)
        .key("Shortcut+M")
        .icon("mdi2p-playlist-plus")
        .named(
            () ->
                hasMovableSelection() && lead().isPart()
                    ? Messages.of("window.addProperty")
                    : Messages.of("window.addMember"))
        .enabledWhen(
            () ->
                activeHas(Format.Trait.SCHEMA)
                    ? schema.member.isEnabled()
                    : context.selection().lead() != null
                        && !lead().element().isTop()
                        && (lead().isPrefab() || !activeHas(Format.Trait.PREFABS)))
        .in(CommandGroup.ENTITY_ADD, CommandGroup.SHEET_TOOLS);
  }

  private void changingCommands() {
    command(CommandName.of("window.changeDescriptor"), this::changeDescriptor)
        .icon("mdi2s-swap-horizontal")
        .enabledWhen(() -> hasMovableSelection() && (lead().isInstance() || lead().isPart()))
        .in(CommandGroup.ENTITY_DESCRIPTOR, CommandGroup.TREE_MENU_DESCRIPTOR);
    command(
            CommandName.of("window.goToDescriptor"),
            () -> context.workspace().reveal(requireNonNull(lead().base()), null))
        .key("F12")
        .named(
            () ->
                activeHas(Format.Trait.PREFABS)
                    ? Messages.of("game.goToParent")
                    : Messages.of("window.goToDescriptor"))
        .icon("mdi2a-arrow-right")
        .enabledWhen(() -> hasMovableSelection() && lead().base() != null)
        .in(CommandGroup.ENTITY_DESCRIPTOR, CommandGroup.TREE_MENU_DESCRIPTOR);
    command(CommandName.of("window.makeUnique"), () -> context.art().makeUnique(lead()))
        .enabledWhen(() -> hasMovableSelection() && lead().isInstance() && lead().base() != null)
        .in(CommandGroup.ENTITY_DESCRIPTOR, CommandGroup.TREE_MENU_DESCRIPTOR);
    command(CommandName.of("window.moveUp"), () -> context.actions().reorder(true))
        .key("Shortcut+Up")
        .icon("mdi2a-arrow-up")
        .enabledWhen(() -> hasMovableSelection() && !lead().isPrefab())
        .notWhileTyping()
        .in(CommandGroup.ENTITY_ORDER);
    command(CommandName.of("window.moveDown"), () -> context.actions().reorder(false))
        .key("Shortcut+Down")
        .icon("mdi2a-arrow-down")
        .enabledWhen(() -> hasMovableSelection() && !lead().isPrefab())
        .notWhileTyping()
        .in(CommandGroup.ENTITY_ORDER);
  }

  /** Whether the active file holds nodes or elements, which are added without a descriptor. */
  private boolean addsNodes() {
    return activeHas(Format.Trait.NODES) || activeHas(Format.Trait.ELEMENTS);
  }

  private void add() {
    if (activeHas(Format.Trait.PREFABS)) {
      prefabs.add(prefabs.canDerive());
      return;
    }
    if (activeHas(Format.Trait.SCHEMA)) {
      schema.pickAddition();
      return;
    }
    if (activeHas(Format.Trait.DESCRIPTORS)) {
      addDescriptor();
      return;
    }
    Place place = context.actions().placeForInstance();
    if (addsNodes()) {
      nodes.add(place);
      return;
    }
    if (activeHas(Format.Trait.PARTS)) {
      groups.addPart(place);
      return;
    }
    List<Addition> additions = new ArrayList<>();
    for (Entity descriptor : context.model().catalog().descriptors()) {
      additions.add(
          new Addition(
              Picker.Entry.of(descriptor), () -> context.actions().add(descriptor, place)));
    }
    for (String name : context.art().classesWithoutDescriptor()) {
      Picker.Entry entry =
          new Picker.Entry(
              name,
              Messages.of("window.classWithoutDescriptor"),
              () -> Icons.ofDefinition("class").create());
      additions.add(new Addition(entry, () -> context.art().addOfClass(name, place)));
    }
    new Picker<>(
            Messages.of("window.addUnder", place.parent().quoted()), additions, Addition::entry)
        .onChoose(addition -> context.attempt(addition.action()))
        .showOver(host.center(), additions.get(0));
  }

  /** A descriptor or a class that an entity can be made from. */
  private record Addition(Picker.Entry entry, Runnable action) {}

  private void changeDescriptor() {
    pickDescriptor(
        Messages.of("window.changeDescriptorOf", Phrases.subject(context.selection().entities())),
        lead().base(),
        context.actions()::changeDescriptor);
  }

  private void pickDescriptor(String prompt, @Nullable Entity current, Consumer<Entity> use) {
    List<Entity> descriptors = context.model().catalog().descriptors();
    if (descriptors.isEmpty()) {
      throw new Refusal(Messages.of("window.thereAreNoDescriptors"));
    }
    new Picker<>(prompt, descriptors, Picker.Entry::of)
        .onChoose(descriptor -> context.attempt(() -> use.accept(descriptor)))
        .showOver(host.center(), requireNonNullElse(current, descriptors.get(0)));
  }

  private void addDescriptor() {
    Set<String> classes = new TreeSet<>(context.model().schema().classes().keySet());
    context.model().catalog().descriptors().forEach(each -> classes.add(each.classDef().name()));
    classes.remove("");
    context
        .dialogs()
        .showForm(
            Messages.of("window.addDescriptorTitle"),
            Messages.of("window.classDecidesItsMembers"),
            List.of(
                new Dialogs.Field(Messages.of("window.label"), ""),
                new Dialogs.Field(
                    Messages.of("window.class"),
                    hasMovableSelection() ? lead().classDef().name() : "StaticMesh",
                    List.copyOf(classes)),
                new Dialogs.Field(
                    Messages.of("window.type"), context.model().catalog().nextType().toString())),
            Messages.of("window.addPlain"),
            typed -> {
              TypeId type = TypeId.parse(typed.get(2));
              if (type == null || type.value() == 0) {
                throw new Refusal(Messages.of("window.typeMustBeNumber"));
              }
              context.actions().addDescriptor(type, typed.get(1), typed.get(0));
            });
  }

  private void addMember() {
    if (activeHas(Format.Trait.SCHEMA)) {
      schema.member.run();
      return;
    }
    Entity entity = lead();
    if (addsNodes() || entity.isPrefab()) {
      nodes.addMember(entity);
      return;
    }
    if (entity.isPart()) {
      groups.addProperty(entity);
      return;
    }
    List<String> unwritten =
        Members.withInferredTypes(entity).stream()
            .filter(
                member ->
                    member.writer() != entity
                        && (entity.isDescriptor() || member.def().isMutable()))
            .map(member -> member.path().toString())
            .toList();
    List<MemberPath> added = new ArrayList<>();
    context
        .dialogs()
        .showForm(
            Messages.of("window.addMemberTo", entity.quoted()),
            Messages.of("window.chooseOneOfIts"),
            List.of(
                new Dialogs.Field(Messages.of("window.name"), "", unwritten),
                new Dialogs.Field(Messages.of("window.value"), "")),
            Messages.of("window.addPlain"),
            typed -> {
              MemberPath path = Fields.pathOf(entity, typed.get(0).strip());
              context
                  .workspace()
                  .history()
                  .run(
                      Messages.of("window.addTo", path, entity.quoted()),
                      edit -> MemberEdits.add(edit, entity, path, typed.get(1)));
              added.add(path);
            });
    added.forEach(path -> context.workspace().reveal(entity, path));
  }
}
