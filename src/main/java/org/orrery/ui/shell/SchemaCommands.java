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
import org.orrery.ui.common.Messages;

/** The Schema menu's commands. */
final class SchemaCommands extends CommandSet {
  final List<EditorCommand> definitions = new ArrayList<>();
  final EditorCommand member;
  final List<EditorCommand> declarations = new ArrayList<>();
  final EditorCommand infer;
  final EditorCommand goToClass;

  SchemaCommands(Workbench bench) {
    super(bench);
    definition("class", Messages.of("shell.whatGameMakesFrom"));
    definition("component", Messages.of("shell.partThatAnyDescriptor"));
    definition("action", Messages.of("shell.messageThatComponentsAnd"));
    member =
        command(Messages.of("shell.declareMember"), this::addMember)
            .icon(Icons.ofDefinition("member").name())
            .when(() -> holder() != null);
    declarations.add(member);
    wire("hears", Messages.of("shell.hearAction"));
    wire("sends", Messages.of("shell.sendAction"));
    infer = command(Messages.of("shell.inferSchema"), this::infer).icon("mdi2a-auto-fix");
    goToClass =
        command(
                Messages.of("shell.goToClass"),
                () -> desk.reveal(requireNonNull(classOfLead()), null))
            .when(() -> classOfLead() != null);
  }

  /** Lists what can be added at the selection. */
  void offer() {
    bench.palette(
        Messages.of("shell.addToSchemaTitle"),
        Stream.concat(declarations.stream(), definitions.stream()).toList());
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
                    Messages.of("shell.addKindNamed", tag, typed.get(0).strip()),
                    edit -> {
                      EntityFile file =
                          activeHas(Format.Trait.SCHEMA)
                              ? activeFile()
                              : SchemaEdits.file(edit, desk.model());
                      return SchemaEdits.add(edit, Place.lastIn(file.root()), tag, typed.get(0));
                    });
    definitions.add(
        command(
                Messages.of("shell.newCommand", tag),
                () ->
                    desk.dialogs()
                        .form(
                            Messages.of("shell.new", tag),
                            explanation,
                            List.of(new Dialogs.Field(Messages.of("shell.name"), "")),
                            Messages.of("shell.addPlain"),
                            add))
            .icon(Icons.ofDefinition(tag).name()));
  }

  private void addMember() {
    Entity holder = requireNonNull(holder());
    desk.dialogs()
        .form(
            Messages.of("shell.addMemberTo", holder.title()),
            Messages.of("shell.itStartsAsConstant"),
            List.of(
                new Dialogs.Field(Messages.of("shell.name"), ""),
                new Dialogs.Field(
                    Messages.of("shell.type"), ValueType.FLOAT.word(), ValueType.words())),
            Messages.of("shell.addPlain"),
            typed ->
                desk.actions()
                    .add(
                        Messages.of("shell.addMemberWith", typed.get(0).strip()),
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
                  Messages.of("shell.actionThat", holder.title(), tag),
                  Messages.of("shell.chooseOneOfProjects"),
                  List.of(new Dialogs.Field(Messages.of("shell.action"), "", actions)),
                  Messages.of("shell.addPlain"),
                  typed ->
                      desk.actions()
                          .add(
                              Messages.of("shell.addTo", typed.get(0).strip(), holder.title()),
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
