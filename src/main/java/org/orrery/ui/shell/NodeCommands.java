package org.orrery.ui.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.NodeEdits;
import org.orrery.edit.Place;
import org.orrery.model.Dialect;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.ui.common.Dialogs;
import org.orrery.ui.common.Icons;
import org.orrery.ui.common.Picker;

/** The commands for Irrlicht scenes and plain XML. */
final class NodeCommands extends CommandSet {
  private static final Dialect.Starter OTHER =
      new Dialect.Starter("Another…", "An empty element with any tag", "");

  NodeCommands(Workbench bench) {
    super(bench);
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
