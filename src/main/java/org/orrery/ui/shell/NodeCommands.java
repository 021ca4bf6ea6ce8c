package org.orrery.ui.shell;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.orrery.convert.SceneConversion;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.NodeEdits;
import org.orrery.edit.Place;
import org.orrery.format.Formats;
import org.orrery.model.Dialect;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.session.FileActions;
import org.orrery.ui.common.Dialogs;
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.Icons;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.Picker;

/** The commands for Irrlicht scenes and plain XML. */
final class NodeCommands extends CommandSet {
  private static final int MOST_LINES = 16;
  private static final Dialect.Starter OTHER =
      new Dialect.Starter(
          Messages.of("shell.another"), Messages.of("shell.emptyElementWithAny"), "");

  final EditorCommand convert;

  NodeCommands(Workbench bench) {
    super(bench);
    convert =
        command(Messages.of("shell.convertToLibraryAnd"), this::convert)
            .icon("mdi2s-swap-horizontal")
            .when(() -> SceneConversion.suits(desk.workspace().activeFile()));
  }

  /** The new files are written at once, as other new files are. */
  private void convert() {
    EntityFile scene = activeFile();
    SceneConversion conversion = new SceneConversion(desk.project(), scene);
    Path stem = scene.document().folder().resolve(scene.shortName());
    for (int number = 2; SceneConversion.obstacle(desk.model(), stem) != null; number++) {
      stem = stem.resolveSibling(scene.shortName() + "_" + number);
    }
    List<String> leftOut = conversion.leftOut();
    List<SceneConversion.Result> made = new ArrayList<>();
    desk.dialogs()
        .form(
            Messages.of("shell.convert", scene.document().fileName()),
            Messages.of(
                "shell.writesToNewLibrary",
                conversion.contents(),
                conversion.artFiles() == 0
                    ? ""
                    : Messages.of(
                        "shell.withOfArtIn", Messages.count("count.file", conversion.artFiles())),
                leftOut.isEmpty()
                    ? ""
                    : Messages.of(
                        "shell.leftOut",
                        String.join(
                            "\n• ", leftOut.subList(0, Math.min(MOST_LINES, leftOut.size())))),
                leftOut.size() > MOST_LINES
                    ? "\n• " + Messages.count("count.moreKindOfThing", leftOut.size() - MOST_LINES)
                    : ""),
            List.of(new Dialogs.Field(Messages.of("shell.name"), desk.model().relative(stem))),
            Messages.of("shell.convertPlain"),
            typed -> {
              Path template =
                  new FileActions(desk.workspace()).pathFor(typed.get(0), Formats.TEMPLATE);
              made.add(
                  conversion.apply(
                      desk.project(), SceneConversion.stemOf(SceneConversion.stemOf(template))));
            });
    for (SceneConversion.Result result : made) {
      desk.workspace().show(result.template().document());
      bench.saving().saveOnly(List.of(result.library().document(), result.template().document()));
    }
  }

  void add(Place place) {
    Dialect dialect = Fields.dialect(place.parent());
    List<Dialect.Starter> choices = new ArrayList<>(dialect.starters(place.parent()));
    if (place.file().has(Format.Trait.ELEMENTS)) {
      choices.add(OTHER);
    }
    Consumer<Dialect.Starter> use =
        starter -> {
          if (starter.equals(OTHER)) {
            askTag(place);
          } else {
            desk.actions()
                .add(
                    Messages.of("shell.addWith", starter.name()),
                    edit -> NodeEdits.add(edit, place, starter));
          }
        };
    if (choices.equals(List.of(OTHER))) {
      askTag(place);
      return;
    }
    pick(
        Messages.of("shell.addUnder", place.parent().quoted()),
        choices,
        starter ->
            new Picker.Entry(
                starter.name(),
                starter.doc(),
                () -> Icons.ofForeign(place.file(), starter.name()).create()),
        use);
  }

  private void askTag(Place place) {
    desk.dialogs()
        .form(
            Messages.of("shell.addElementUnder", place.parent().quoted()),
            Messages.of("shell.itStartsEmptyGive"),
            List.of(new Dialogs.Field(Messages.of("shell.tag"), "")),
            Messages.of("shell.addPlain"),
            typed ->
                desk.actions()
                    .add(
                        Messages.of("shell.addWith", typed.get(0).strip()),
                        edit -> NodeEdits.add(edit, place, typed.get(0).strip())));
  }

  /** Offers what others of its kind in the file have. */
  void addMember(Entity entity) {
    List<String> offered =
        entity.file().root().subtree().stream()
            .filter(each -> each.classDef().name().equals(entity.classDef().name()))
            .limit(1000)
            .flatMap(each -> Members.all(each).stream())
            .map(Member::path)
            .filter(path -> Fields.of(entity, path).isEmpty())
            .map(path -> (path.component().isEmpty() ? "" : path.component() + ".") + path.name())
            .distinct()
            .toList();
    List<MemberPath> added = new ArrayList<>();
    desk.dialogs()
        .form(
            Messages.of("shell.addMemberTo", entity.quoted()),
            Fields.dialect(entity).naming(),
            List.of(
                new Dialogs.Field(Messages.of("shell.name"), "", offered),
                new Dialogs.Field(Messages.of("shell.value"), "")),
            Messages.of("shell.addPlain"),
            typed -> {
              MemberPath path = Fields.pathOf(entity, typed.get(0).strip());
              desk.workspace()
                  .history()
                  .run(
                      Messages.of("shell.addTo", path, entity.quoted()),
                      edit -> MemberEdits.add(edit, entity, path, typed.get(1)));
              added.add(Fields.pathOf(entity, typed.get(0).strip()));
            });
    added.forEach(path -> desk.workspace().reveal(entity, path));
  }
}
