package org.orrery.ui.shell;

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
import org.orrery.ui.common.Dialogs;
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.Icons;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.Picker;

/** The commands that make, use and edit groups. */
final class GroupCommands extends CommandSet {
  final EditorCommand make;
  final EditorCommand use;
  final EditorCommand goTo;

  /** What a part can be made from: a class, or a descriptor's number. */
  private record Kind(String type, Picker.Entry entry) {}

  GroupCommands(Workbench bench) {
    super(bench);
    make =
        command(Messages.of("shell.makeGroupFromSelection"), this::make)
            .key("Shortcut+Shift+G")
            .icon("mdi2s-shape-plus-outline")
            .when(() -> hasSubject() && lead().isInstance());
    use =
        command(Messages.of("shell.useGroup"), this::use)
            .when(() -> hasSubject() && lead().isDescriptor());
    goTo =
        command(
                Messages.of("shell.goToGroup"),
                () -> desk.workspace().show(requireNonNull(Groups.of(lead())).document()))
            .key("Shift+F12")
            .icon("mdi2a-arrow-right")
            .when(() -> hasSubject() && Groups.of(lead()) != null);
  }

  void addPart(Place place) {
    Set<String> classes = new TreeSet<>(desk.model().schema().classes().keySet());
    place.file().tree().parts().forEach(part -> classes.add(part.classDef().name()));
    classes.remove("");
    List<Kind> kinds = new ArrayList<>();
    classes.forEach(
        name ->
            kinds.add(
                new Kind(
                    name,
                    new Picker.Entry(name, "class", () -> Icons.ofDefinition("class").create()))));
    desk.model()
        .catalog()
        .descriptors()
        .forEach(each -> kinds.add(new Kind(String.valueOf(each.type()), Picker.Entry.of(each))));
    pick(
        Messages.of("shell.addPartUnder", place.parent().quoted()),
        kinds,
        Kind::entry,
        kind ->
            desk.actions()
                .add(
                    Messages.of("shell.addWith", Phrases.quote(kind.entry().title())),
                    edit -> GroupEdits.add(edit, place, kind.entry().title(), kind.type())));
  }

  void addProperty(Entity part) {
    List<MemberPath> added = new ArrayList<>();
    desk.dialogs()
        .form(
            Messages.of("shell.addPropertyTo", part.quoted()),
            Messages.of("shell.itMayHaveAny"),
            List.of(
                new Dialogs.Field(Messages.of("shell.name"), ""),
                new Dialogs.Field(
                    Messages.of("shell.type"), ValueType.FLOAT.word(), ValueType.words()),
                new Dialogs.Field(Messages.of("shell.value"), "")),
            Messages.of("shell.addPlain"),
            typed ->
                added.add(
                    desk.workspace()
                        .history()
                        .call(
                            Messages.of("shell.addTo", typed.get(0).strip(), part.quoted()),
                            edit ->
                                GroupEdits.addProperty(
                                    edit,
                                    part,
                                    typed.get(0).strip(),
                                    SchemaEdits.type(typed.get(1)),
                                    typed.get(2)))));
    added.forEach(path -> desk.reveal(part, path));
  }

  private void use() {
    List<Entity> descriptors = desk.actions().subjects();
    List<EntityFile> groups = desk.model().files(Format.Trait.PARTS);
    if (groups.isEmpty()) {
      throw new Refusal(Messages.of("shell.projectHasNoGroup"));
    }
    pick(
        Messages.of("shell.givePartsOf", Phrases.subject(descriptors)),
        groups,
        Picker.Entry::of,
        group ->
            desk.edit(
                Messages.of("shell.setGroupOf", Phrases.subject(descriptors)),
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
    List<Entity> subjects = desk.actions().subjects().stream().filter(Entity::isInstance).toList();
    Entity parent = requireNonNull(subjects.get(0).parent());
    Set<Entity> before = new HashSet<>(parent.children());
    FileActions files = new FileActions(desk.workspace());
    String name =
        subjects.size() > 1
            ? "group"
            : subjects.get(0).title().toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "_");
    boolean made =
        desk.refactor()
            .ask(
                Messages.of("shell.makeGroupFrom", Phrases.subject(subjects)),
                Messages.of("shell.theyBecomePartsOf"),
                List.of(
                    new Dialogs.Field(
                        Messages.of("shell.file"), files.freeName(name, Formats.GROUP))),
                typed -> {
                  Path path = files.pathFor(typed.get(0), Formats.GROUP);
                  if (files.exists(path)) {
                    throw new Refusal(
                        Messages.of("shell.alreadyExists", desk.model().relative(path)));
                  }
                  return new MakeGroup(subjects, path, desk.project().locator());
                });
    if (made) {
      desk.selection()
          .set(parent.children().stream().filter(child -> !before.contains(child)).toList());
    }
  }
}
