package org.orrery.ui.shell;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.edit.Place;
import org.orrery.edit.refactor.InferSchema;
import org.orrery.edit.schema.SchemaEdits;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Role;
import org.orrery.schema.ValueType;
import org.orrery.ui.common.Dialogs;
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.Icons;

/** The Schema menu's commands. */
final class SchemaCommands extends CommandSet {
  final List<EditorCommand> definitions = new ArrayList<>();
  final EditorCommand member;
  final List<EditorCommand> declarations = new ArrayList<>();
  final EditorCommand infer;
  final EditorCommand goToClass;

  SchemaCommands(Workbench bench) {
    super(bench);
    definition(
        "class",
        "What the game makes from a descriptor. A built-in class's name gives the project its own copy to change.");
    definition("component", "A part that any descriptor can have, with members of its own.");
    definition("action", "A message that components and game code send and hear.");
    member =
        command("Declare a member…", this::addMember)
            .icon(Icons.ofDefinition("member").name())
            .when(() -> holder() != null);
    declarations.add(member);
    wire("hears", "Hear an action…");
    wire("sends", "Send an action…");
    infer = command("Infer schema…", this::infer).icon("mdi2a-auto-fix");
    goToClass =
        command("Go to the class", () -> desk.reveal(requireNonNull(classOfLead()), null))
            .when(() -> classOfLead() != null);
  }

  /** Lists what can be added at the selection. */
  void offer() {
    bench.palette(
        "Add to the schema", Stream.concat(declarations.stream(), definitions.stream()).toList());
  }

  /** The selected class or component, or the one that holds the selection. */
  private @Nullable Entity holder() {
    Entity lead = desk.selection().lead();
    Entity holder = lead != null && lead.role() == Role.DECLARATION ? lead.parent() : lead;
    return holder != null && holder.role() == Role.DEFINITION && !holder.element().is("action")
        ? holder
        : null;
  }

  private @Nullable Entity classOfLead() {
    return !hasSubject() || !lead().classDef().own()
        ? null
        : desk.model().definitions().stream()
            .filter(
                each -> each.element().is("class") && each.name().equals(lead().classDef().name()))
            .reduce((earlier, later) -> later)
            .orElse(null);
  }

  private void definition(String tag, String explanation) {
    Consumer<List<String>> add =
        typed ->
            desk.actions()
                .add(
                    "Add the " + tag + " " + typed.get(0).strip(),
                    edit -> {
                      EntityFile file =
                          activeHas(Format.Trait.SCHEMA)
                              ? activeFile()
                              : SchemaEdits.file(edit, desk.model());
                      return SchemaEdits.add(edit, Place.lastIn(file.root()), tag, typed.get(0));
                    });
    definitions.add(
        command(
                "New " + tag + "…",
                () ->
                    desk.dialogs()
                        .form(
                            "New " + tag,
                            explanation,
                            List.of(new Dialogs.Field("Name", "")),
                            "Add",
                            add))
            .icon(Icons.ofDefinition(tag).name()));
  }

  private void addMember() {
    Entity holder = requireNonNull(holder());
    desk.dialogs()
        .form(
            "Add a member to " + holder.title(),
            "It starts as a constant, which only descriptors hold. The sheet sets its default and limits, and makes it mutable.",
            List.of(
                new Dialogs.Field("Name", ""),
                new Dialogs.Field("Type", ValueType.FLOAT.word(), ValueType.words())),
            "Add",
            typed ->
                desk.actions()
                    .add(
                        "Add the member " + typed.get(0).strip(),
                        edit ->
                            SchemaEdits.addMember(
                                edit, holder, typed.get(0), SchemaEdits.type(typed.get(1)))));
  }

  private void wire(String tag, String name) {
    Runnable ask =
        () -> {
          Entity holder = requireNonNull(holder());
          List<String> actions = List.copyOf(desk.model().schema().actions().keySet());
          desk.dialogs()
              .form(
                  "An action that " + holder.title() + " " + tag,
                  "Choose one of the project's actions, or type a name.",
                  List.of(new Dialogs.Field("Action", "", actions)),
                  "Add",
                  typed ->
                      desk.actions()
                          .add(
                              "Add " + typed.get(0).strip() + " to " + holder.title(),
                              edit ->
                                  SchemaEdits.add(edit, Place.lastIn(holder), tag, typed.get(0))));
        };
    declarations.add(
        command(name, ask).icon(Icons.ofDefinition(tag).name()).when(() -> holder() != null));
  }

  private void infer() {
    if (desk.refactor().preview(new InferSchema(desk.model()))) {
      desk.workspace().show(desk.model().files(Format.Trait.SCHEMA).get(0).document());
    }
  }
}
