package org.orrery.ui.shell;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.NodeEdits;
import org.orrery.edit.Phrases;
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
import org.orrery.workspace.FileActions;
import org.orrery.workspace.convert.SceneConversion;

/** The commands for Irrlicht scenes and plain XML. */
final class NodeCommands extends CommandSet {
  private static final int MOST_LINES = 16;
  private static final Dialect.Starter OTHER =
      new Dialect.Starter("Another…", "An empty element with any tag", "");

  final EditorCommand convert;

  NodeCommands(Workbench bench) {
    super(bench);
    convert =
        command("Convert to library and template…", this::convert)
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
            "Convert " + scene.document().fileName(),
            "Writes "
                + conversion.contents()
                + " to a new library and template"
                + (conversion.artFiles() == 0
                    ? ""
                    : ", with "
                        + Phrases.count(conversion.artFiles(), "file", "files")
                        + " of art in a folder beside them")
                + ". The scene stays as it is."
                + (leftOut.isEmpty()
                    ? ""
                    : "\n\nLeft out:\n• "
                        + String.join(
                            "\n• ", leftOut.subList(0, Math.min(MOST_LINES, leftOut.size()))))
                + (leftOut.size() > MOST_LINES
                    ? "\n• "
                        + Phrases.count(
                            leftOut.size() - MOST_LINES,
                            "more kind of thing",
                            "more kinds of thing")
                    : ""),
            List.of(new Dialogs.Field("Name", desk.model().relative(stem))),
            "Convert",
            typed -> {
              Path template =
                  new FileActions(desk.workspace()).pathFor(typed.get(0), Formats.TEMPLATE);
              made.add(
                  conversion.apply(
                      desk.project(), SceneConversion.stemOf(SceneConversion.stemOf(template))));
            });
    for (SceneConversion.Result result : made) {
      desk.workspace().show(result.template().document());
      bench.saving().saveOnly(result.library().document());
      bench.saving().saveOnly(result.template().document());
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
                .add("Add " + starter.name(), edit -> NodeEdits.add(edit, place, starter));
          }
        };
    if (choices.equals(List.of(OTHER))) {
      askTag(place);
      return;
    }
    pick(
        "Add under " + place.parent().quoted(),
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
            "Add an element under " + place.parent().quoted(),
            "It starts empty. Give it text or attributes in the sheet.",
            List.of(new Dialogs.Field("Tag", "")),
            "Add",
            typed ->
                desk.actions()
                    .add(
                        "Add " + typed.get(0).strip(),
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
            "Add a member to " + entity.quoted(),
            Fields.dialect(entity).naming(),
            List.of(new Dialogs.Field("Name", "", offered), new Dialogs.Field("Value", "")),
            "Add",
            typed -> {
              MemberPath path = Fields.pathOf(entity, typed.get(0).strip());
              desk.workspace()
                  .history()
                  .run(
                      "Add " + path + " to " + entity.quoted(),
                      edit -> MemberEdits.add(edit, entity, path, typed.get(1)));
              added.add(Fields.pathOf(entity, typed.get(0).strip()));
            });
    added.forEach(path -> desk.workspace().reveal(entity, path));
  }
}
