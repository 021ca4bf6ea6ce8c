package org.orrery.ui.hierarchy;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.orrery.document.Refusal;
import org.orrery.edit.GroupEdits;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.Place;
import org.orrery.edit.refactor.UnpackGroup;
import org.orrery.edit.schema.SchemaEdits;
import org.orrery.format.Formats;
import org.orrery.layout.MakeGroup;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Groups;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.schema.ValueType;
import org.orrery.session.FileActions;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;
import org.orrery.ui.dialogs.Dialogs;

/** The commands that make, use and edit groups. */
public final class GroupCommands extends CommandSet {

  /** The type of a new part: a class name or a descriptor's number. */
  private record Kind(String type, Picker.Entry entry) {}

  public GroupCommands(CommandHost host) {
    super(host);
    command(CommandName.of("window.makeGroupFromSelection"), this::make)
        .key("Shortcut+Shift+G")
        .icon("mdi2s-shape-plus-outline")
        .enabledWhen(() -> hasMovableSelection() && lead().isInstance())
        .in(CommandGroup.ENTITY_GROUP);
    command(CommandName.of("window.useGroup"), this::use)
        .enabledWhen(() -> hasMovableSelection() && lead().isDescriptor())
        .in(CommandGroup.ENTITY_GROUP);
    command(
            CommandName.of("window.goToGroup"),
            () -> context.workspace().show(requireNonNull(Groups.of(lead())).document()))
        .key("Shift+F12")
        .icon("mdi2a-arrow-right")
        .enabledWhen(() -> hasMovableSelection() && Groups.of(lead()) != null)
        .in(CommandGroup.ENTITY_GROUP);
    command(
            CommandName.of("window.editGroupInPlace"),
            () -> {
              if (context.preview().host() != null) {
                context.preview().returnToHost();
              } else {
                context.preview().editInPlace(lead());
              }
            })
        .key("F4")
        .named(
            () ->
                context.preview().host() != null
                    ? Messages.of("window.backToScene")
                    : Messages.of("window.editGroupInPlace"))
        .enabledWhen(
            () ->
                context.preview().host() != null
                    || (hasMovableSelection() && lead().isPlaced() && Groups.of(lead()) != null))
        .in(CommandGroup.ENTITY_GROUP);
    command(
            CommandName.of("window.unpackGroup"),
            () ->
                context
                    .refactor()
                    .applyUnlessLossy(
                        new UnpackGroup(
                            context.selection().entities().stream()
                                .filter(each -> each.isInstance() && Groups.of(each) != null)
                                .toList(),
                            context.project().locator())))
        .enabledWhen(
            () -> hasMovableSelection() && lead().isInstance() && Groups.of(lead()) != null)
        .in(CommandGroup.ENTITY_GROUP);
  }

  void addPart(Place place) {
    Set<String> classes = new TreeSet<>(context.model().schema().classes().keySet());
    place.file().tree().parts().forEach(part -> classes.add(part.classDef().name()));
    classes.remove("");
    List<Kind> kinds = new ArrayList<>();
    classes.forEach(
        name ->
            kinds.add(
                new Kind(
                    name,
                    new Picker.Entry(name, "class", () -> Icons.ofDefinition("class").create()))));
    context
        .model()
        .catalog()
        .descriptors()
        .forEach(each -> kinds.add(new Kind(String.valueOf(each.type()), Picker.Entry.of(each))));
    pick(
        Messages.of("window.addPartUnder", place.parent().quoted()),
        kinds,
        Kind::entry,
        kind ->
            context
                .actions()
                .add(
                    Messages.of("window.addWith", Phrases.quote(kind.entry().title())),
                    edit -> GroupEdits.add(edit, place, kind.entry().title(), kind.type())));
  }

  void addProperty(Entity part) {
    List<MemberPath> added = new ArrayList<>();
    context
        .dialogs()
        .showForm(
            Messages.of("window.addPropertyTo", part.quoted()),
            Messages.of("window.itMayHaveAny"),
            List.of(
                new Dialogs.Field(Messages.of("window.name"), ""),
                new Dialogs.Field(
                    Messages.of("schema.valueType"), ValueType.FLOAT.word(), ValueType.words()),
                new Dialogs.Field(Messages.of("window.value"), "")),
            Messages.of("window.addPlain"),
            typed ->
                added.add(
                    context
                        .workspace()
                        .history()
                        .call(
                            Messages.of("window.addTo", typed.get(0).strip(), part.quoted()),
                            edit ->
                                GroupEdits.addProperty(
                                    edit,
                                    part,
                                    typed.get(0).strip(),
                                    SchemaEdits.type(typed.get(1)),
                                    typed.get(2)))));
    added.forEach(path -> context.reveal(part, path));
  }

  private void use() {
    List<Entity> descriptors = context.actions().topSelected();
    List<EntityFile> groups = context.model().files(Format.Trait.PARTS);
    if (groups.isEmpty()) {
      throw new Refusal(Messages.of("window.projectHasNoGroup"));
    }
    pick(
        Messages.of("window.givePartsOf", Phrases.subject(descriptors)),
        groups,
        Picker.Entry::of,
        group ->
            context.edit(
                Messages.of("window.setGroupOf", Phrases.subject(descriptors)),
                edit ->
                    descriptors.forEach(
                        each ->
                            MemberEdits.set(
                                edit,
                                each,
                                MemberPath.GROUP,
                                Groups.pathTo(group, each.document())))));
  }

  private void make() {
    List<Entity> subjects =
        context.actions().topSelected().stream().filter(Entity::isInstance).toList();
    Entity parent = requireNonNull(subjects.get(0).parent());
    Set<Entity> before = new HashSet<>(parent.children());
    FileActions files = new FileActions(context.workspace());
    String name =
        subjects.size() > 1
            ? "prefab"
            : subjects.get(0).title().toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "_");
    boolean made =
        context
            .refactor()
            .ask(
                Messages.of("window.makeGroupFrom", Phrases.subject(subjects)),
                Messages.of("window.theyBecomePartsOf"),
                List.of(
                    new Dialogs.Field(
                        Messages.of("window.file"), files.freeName(name, Formats.GROUP))),
                typed -> {
                  Path path = files.pathFor(typed.get(0), Formats.GROUP);
                  if (files.exists(path)) {
                    throw new Refusal(
                        Messages.of("window.alreadyExists", context.model().relative(path)));
                  }
                  return new MakeGroup(subjects, path, context.project().locator());
                });
    if (made) {
      context
          .selection()
          .set(parent.children().stream().filter(child -> !before.contains(child)).toList());
    }
  }
}
