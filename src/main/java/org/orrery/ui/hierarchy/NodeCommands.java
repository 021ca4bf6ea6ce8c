package org.orrery.ui.hierarchy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.orrery.convert.SceneConversion;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.Place;
import org.orrery.edit.TreeEdits;
import org.orrery.format.Formats;
import org.orrery.model.Dialect;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.PrefabIndex;
import org.orrery.model.PrefabMembers;
import org.orrery.session.FileActions;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;
import org.orrery.ui.dialogs.Dialogs;

/** The commands for Irrlicht scenes and plain XML. */
public final class NodeCommands extends CommandSet {
  private static final int MAX_LINES = 16;
  private static final Dialect.Preset OTHER =
      new Dialect.Preset(
          Messages.of("window.another"), Messages.of("window.emptyElementWithAny"), "");

  public NodeCommands(CommandHost host) {
    super(host);
    command(CommandName.of("window.convertToLibraryAnd"), this::convert)
        .icon("mdi2s-swap-horizontal")
        .enabledWhen(() -> SceneConversion.canConvert(context.workspace().activeFile()))
        .in(CommandGroup.FILE_CONVERT);
  }

  /** Converts the scene, and saves the new files at once like any other new file. */
  private void convert() {
    EntityFile scene = activeFile();
    SceneConversion conversion = new SceneConversion(context.project(), scene);
    Path stem = scene.document().folder().resolve(scene.shortName());
    for (int number = 2; SceneConversion.existingFile(context.model(), stem) != null; number++) {
      stem = stem.resolveSibling(scene.shortName() + "_" + number);
    }
    List<String> leftOut = conversion.leftOut();
    List<SceneConversion.Result> made = new ArrayList<>();
    context
        .dialogs()
        .showForm(
            Messages.of("window.convert", scene.document().fileName()),
            Messages.of(
                "window.writesToNewLibrary",
                conversion.contents(),
                conversion.artFiles() == 0
                    ? ""
                    : Messages.of(
                        "window.withOfArtIn", Messages.count("count.file", conversion.artFiles())),
                leftOut.isEmpty()
                    ? ""
                    : Messages.of(
                        "window.leftOut",
                        String.join(
                            "\n• ", leftOut.subList(0, Math.min(MAX_LINES, leftOut.size())))),
                leftOut.size() > MAX_LINES
                    ? "\n• " + Messages.count("count.moreKindOfThing", leftOut.size() - MAX_LINES)
                    : ""),
            List.of(new Dialogs.Field(Messages.of("window.name"), context.model().relative(stem))),
            Messages.of("window.convertPlain"),
            typed -> {
              Path template =
                  new FileActions(context.workspace()).pathFor(typed.get(0), Formats.TEMPLATE);
              made.add(
                  conversion.apply(
                      context.project(), SceneConversion.stemOf(SceneConversion.stemOf(template))));
            });
    for (SceneConversion.Result result : made) {
      context.workspace().show(result.template().document());
      host.saveOnly(List.of(result.library().document(), result.template().document()));
    }
  }

  void add(Place place) {
    Dialect dialect = Fields.dialect(place.parent());
    List<Dialect.Preset> choices = new ArrayList<>(dialect.presets(place.parent()));
    if (place.file().has(Format.Trait.ELEMENTS)) {
      choices.add(OTHER);
    }
    Consumer<Dialect.Preset> use =
        preset -> {
          if (preset.equals(OTHER)) {
            askTag(place);
          } else {
            context
                .actions()
                .add(
                    Messages.of("window.addWith", preset.name()),
                    edit -> TreeEdits.addElement(edit, place, preset));
          }
        };
    if (choices.equals(List.of(OTHER))) {
      askTag(place);
      return;
    }
    pick(
        Messages.of("window.addUnder", place.parent().quoted()),
        choices,
        preset ->
            new Picker.Entry(
                preset.name(),
                preset.doc(),
                () -> Icons.ofNode(place.file(), preset.name()).create()),
        use);
  }

  private void askTag(Place place) {
    context
        .dialogs()
        .showForm(
            Messages.of("window.addElementUnder", place.parent().quoted()),
            Messages.of("window.itStartsEmptyGive"),
            List.of(new Dialogs.Field(Messages.of("window.tag"), "")),
            Messages.of("window.addPlain"),
            typed ->
                context
                    .actions()
                    .add(
                        Messages.of("window.addWith", typed.get(0).strip()),
                        edit -> TreeEdits.addElement(edit, place, typed.get(0).strip())));
  }

  /**
   * Asks for a new member, suggesting the members that entities of the same class have in the file.
   */
  void addMember(Entity entity) {
    List<String> offered =
        entity.isPrefab()
            ? PrefabMembers.addable(entity)
            : entity.file().root().subtree().stream()
                .filter(each -> each.classDef().name().equals(entity.classDef().name()))
                .limit(1000)
                .flatMap(each -> Members.all(each).stream())
                .map(Member::path)
                .filter(path -> Fields.of(entity, path).isEmpty())
                .map(
                    path ->
                        (path.component().isEmpty() ? "" : path.component() + ".") + path.name())
                .distinct()
                .toList();
    List<MemberPath> added = new ArrayList<>();
    context
        .dialogs()
        .showForm(
            Messages.of("window.addMemberTo", entity.quoted()),
            Fields.dialect(entity).memberNamingHint(),
            List.of(
                new Dialogs.Field(Messages.of("window.name"), "", offered),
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
              added.add(Fields.pathOf(entity, typed.get(0).strip()));
            });
    added.forEach(
        path ->
            context
                .workspace()
                .reveal(entity.isPrefab() ? PrefabIndex.of(entity).winner(entity) : entity, path));
  }
}
