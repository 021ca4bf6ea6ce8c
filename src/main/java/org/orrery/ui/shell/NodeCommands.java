package org.orrery.ui.shell;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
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
import org.orrery.ui.common.Dialogs;
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.Icons;
import org.orrery.ui.common.Picker;
import org.orrery.ui.common.Words;
import org.orrery.workspace.FileActions;
import org.orrery.workspace.convert.SceneConversion;

/** The commands for Irrlicht scenes and plain XML. */
final class NodeCommands extends CommandSet {
  private static final int MOST_LINES = 16;
  private static final Dialect.Starter OTHER =
      new Dialect.Starter(Words.of("shell.another"), Words.of("shell.emptyElementWithAny"), "");

  final EditorCommand convert;

  NodeCommands(Workbench bench) {
    super(bench);
    convert =
        command(Words.of("shell.convertToLibraryAnd"), this::convert)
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
            Words.of("shell.convert", scene.document().fileName()),
            Words.of(
                "shell.writesToNewLibrary",
                conversion.contents(),
                conversion.artFiles() == 0
                    ? ""
                    : Words.of(
                        "shell.withOfArtIn", Words.count("count.file", conversion.artFiles())),
                leftOut.isEmpty()
                    ? ""
                    : Words.of(
                        "shell.leftOut",
                        String.join(
                            "\n• ", leftOut.subList(0, Math.min(MOST_LINES, leftOut.size())))),
                leftOut.size() > MOST_LINES
                    ? "\n• " + Words.count("count.moreKindOfThing", leftOut.size() - MOST_LINES)
                    : ""),
            List.of(new Dialogs.Field(Words.of("shell.name"), desk.model().relative(stem))),
            Words.of("shell.convertPlain"),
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
                    Words.of("shell.addWith", starter.name()),
                    edit -> NodeEdits.add(edit, place, starter));
          }
        };
    if (choices.equals(List.of(OTHER))) {
      askTag(place);
      return;
    }
    pick(
        Words.of("shell.addUnder", place.parent().quoted()),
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
            Words.of("shell.addElementUnder", place.parent().quoted()),
            Words.of("shell.itStartsEmptyGive"),
            List.of(new Dialogs.Field(Words.of("shell.tag"), "")),
            Words.of("shell.addPlain"),
            typed ->
                desk.actions()
                    .add(
                        Words.of("shell.addWith", typed.get(0).strip()),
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
            Words.of("shell.addMemberTo", entity.quoted()),
            Fields.dialect(entity).naming(),
            List.of(
                new Dialogs.Field(Words.of("shell.name"), "", offered),
                new Dialogs.Field(Words.of("shell.value"), "")),
            Words.of("shell.addPlain"),
            typed -> {
              MemberPath path = Fields.pathOf(entity, typed.get(0).strip());
              desk.workspace()
                  .history()
                  .run(
                      Words.of("shell.addTo", path, entity.quoted()),
                      edit -> MemberEdits.add(edit, entity, path, typed.get(1)));
              added.add(Fields.pathOf(entity, typed.get(0).strip()));
            });
    added.forEach(path -> desk.workspace().reveal(entity, path));
  }
}
