package org.orrery.ui.hierarchy;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.Place;
import org.orrery.edit.refactor.InferSchema;
import org.orrery.edit.schema.SchemaEdits;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.model.Role;
import org.orrery.model.Scripts;
import org.orrery.model.Vocabulary;
import org.orrery.project.DefinitionsFile;
import org.orrery.schema.RuleDef;
import org.orrery.session.FileActions;
import org.orrery.storage.FileFault;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;
import org.orrery.ui.dialogs.Dialogs;

/** The Schema menu's commands. */
public final class SchemaCommands extends CommandSet {
  final EditorCommand member;

  public SchemaCommands(CommandHost host) {
    super(host);
    definition("class", Messages.of("window.whatGameMakesFrom"));
    definition("component", Messages.of("window.partThatAnyDescriptor"));
    definition("record", Messages.of("window.recordIsValueWith"));
    definition("action", Messages.of("window.messageThatComponentsAnd"));
    command(CommandName.of("window.newCommand", RuleDef.TAG), this::addRule)
        .icon(Icons.ofDefinition(RuleDef.TAG).name())
        .in(CommandGroup.SCHEMA_DEFINE);
    member =
        command(CommandName.of("window.declareMember"), this::addMember)
            .icon(Icons.ofDefinition("member").name())
            .enabledWhen(() -> holder() != null)
            .in(CommandGroup.SCHEMA_DECLARE);

    actionDeclaration("hears", CommandName.of("window.hearAction"));
    actionDeclaration("sends", CommandName.of("window.sendAction"));

    command(CommandName.of("window.addScript"), () -> context.startScript(requireNonNull(holder())))
        .icon("mdi2l-language-lua")
        .enabledWhen(
            () ->
                Optional.ofNullable(holder())
                    .filter(each -> Scripts.isComponent(each) && !Scripts.namesScript(each))
                    .isPresent())
        .in(CommandGroup.SCHEMA_DECLARE);
    command(
            CommandName.of("window.goToClass"),
            () -> context.reveal(requireNonNull(classOfLead()), null))
        .enabledWhen(() -> classOfLead() != null)
        .in(CommandGroup.SCHEMA_TOOLS, CommandGroup.TREE_MENU_DESCRIPTOR);
    command(CommandName.of("window.inferSchema"), this::infer)
        .icon("mdi2a-auto-fix")
        .in(CommandGroup.SCHEMA_TOOLS);
    command(CommandName.of("window.writeLuaDefinitions"), this::writeDefinitions)
        .in(CommandGroup.SCHEMA_TOOLS);
  }

  private void writeDefinitions() {
    try {
      DefinitionsFile.write(
          context.model(), DefinitionsFile.pathIn(context.model()), context.notices()::warn);
      context.notices().inform(Messages.of("window.wrote", DefinitionsFile.NAME));
    } catch (IOException failure) {
      throw new Refusal(
          Messages.of("window.cannotBeWritten", DefinitionsFile.NAME, FileFault.cause(failure)));
    }
  }

  /** Lists the declarations and definitions that can be added at the selection. */
  void pickAddition() {
    pickCommand(
        Messages.of("window.addToSchemaTitle"),
        Stream.of(CommandGroup.SCHEMA_DECLARE, CommandGroup.SCHEMA_DEFINE)
            .flatMap(group -> all().stream().filter(command -> command.isIn(group)))
            .toList());
  }

  /** The selected class, component or record, or the one that holds the selected declaration. */
  private @Nullable Entity holder() {
    Entity lead = context.selection().lead();
    Entity holder = lead != null && lead.role() == Role.DECLARATION ? lead.parent() : lead;
    return holder != null && holder.takesDeclarations() ? holder : null;
  }

  private @Nullable Entity classOfLead() {
    return !hasMovableSelection() || !lead().classDef().own()
        ? null
        : context.model().definitions().stream()
            .filter(
                each -> each.element().is("class") && each.name().equals(lead().classDef().name()))
            .reduce((earlier, later) -> later)
            .orElse(null);
  }

  private void definition(String tag, String explanation) {
    command(CommandName.of("window.newCommand", tag), () -> define(tag, explanation))
        .icon(Icons.ofDefinition(tag).name())
        .in(CommandGroup.SCHEMA_DEFINE);
  }

  private void define(String tag, String explanation) {
    TextField name = new TextField();
    CheckBox script = new CheckBox();
    MemberRows members = new MemberRows(context.model());
    VBox form =
        new VBox(8, Views.paragraph(explanation), Views.labelled(Messages.of("window.name"), name));
    if (tag.equals("component")) {
      form.getChildren().add(Views.labelled(Messages.of("window.withScript"), script));
    }
    if (!tag.equals("action")) {
      form.getChildren().add(members.view());
    }
    Function<Transaction, Entity> define =
        edit -> {
          EntityFile file =
              activeHas(Format.Trait.SCHEMA)
                  ? activeFile()
                  : SchemaEdits.file(edit, context.model());
          Entity definition = SchemaEdits.add(edit, Place.lastIn(file.root()), tag, name.getText());
          members.declareIn(edit, definition);
          return definition;
        };
    Platform.runLater(name::requestFocus);
    context
        .dialogs()
        .showCustom(
            Messages.of("window.new", tag),
            form,
            Messages.of("window.addPlain"),
            () -> {
              String step = Messages.of("window.addKindNamed", tag, name.getText().strip());
              if (script.isSelected()) {
                new FileActions(context.workspace())
                    .startScript(step, define, context.notices()::warn);
              } else {
                context.actions().add(step, define);
              }
            });
  }

  private void addRule() {
    ProjectModel model = context.model();
    Entity lead = context.selection().lead();
    String likely =
        holder() != null
            ? requireNonNull(holder()).name()
            : lead == null ? "" : lead.classDef().name();
    context
        .dialogs()
        .showForm(
            Messages.of("window.new", RuleDef.TAG),
            Messages.of("window.ruleExplanation"),
            List.of(
                new Dialogs.Field(
                    Messages.of("window.ruleClass"),
                    likely,
                    Stream.concat(
                            model.schema().classes().keySet().stream(),
                            model.schema().components().keySet().stream())
                        .toList()),
                Dialogs.Field.expression(
                    Messages.of("window.ruleCheck"),
                    "",
                    typed -> Vocabulary.ofRule(model, typed.get(0).strip())),
                new Dialogs.Field(Messages.of("window.ruleMessage"), "")),
            Messages.of("window.addPlain"),
            typed ->
                context
                    .actions()
                    .add(
                        Messages.of("window.addRule"),
                        edit ->
                            SchemaEdits.addRule(
                                edit,
                                activeHas(Format.Trait.SCHEMA)
                                    ? activeFile()
                                    : SchemaEdits.file(edit, model),
                                typed.get(0).strip(),
                                typed.get(1).strip(),
                                typed.get(2).strip())));
  }

  private void addMember() {
    Entity holder = requireNonNull(holder());
    MemberRows members = new MemberRows(context.model());
    Platform.runLater(members::focus);
    context
        .dialogs()
        .showCustom(
            Messages.of("schema.addMembersTo", holder.title()),
            new VBox(8, Views.paragraph(Messages.of("schema.membersHelp")), members.view()),
            Messages.of("window.addPlain"),
            () -> {
              List<String> names = members.names();
              if (names.isEmpty()) {
                throw new Refusal(Messages.of("schema.typeAName"));
              }
              context
                  .actions()
                  .add(
                      Messages.of(
                          "window.addTo", Phrases.firstFew(names, 3, each -> each), holder.title()),
                      edit -> members.declareIn(edit, holder));
            });
  }

  private void actionDeclaration(String tag, CommandName name) {
    Runnable ask =
        () -> {
          Entity holder = requireNonNull(holder());
          List<String> actions = List.copyOf(context.model().schema().actions().keySet());
          context
              .dialogs()
              .showForm(
                  Messages.of("window.actionThat", holder.title(), tag),
                  Messages.of("window.chooseOneOfProjects"),
                  List.of(new Dialogs.Field(Messages.of("window.action"), "", actions)),
                  Messages.of("window.addPlain"),
                  typed ->
                      context
                          .actions()
                          .add(
                              Messages.of("window.addTo", typed.get(0).strip(), holder.title()),
                              edit ->
                                  SchemaEdits.add(edit, Place.lastIn(holder), tag, typed.get(0))));
        };

    command(name, ask)
        .icon(Icons.ofDefinition(tag).name())
        .enabledWhen(
            () ->
                Optional.ofNullable(holder())
                    .filter(each -> !each.element().is("record"))
                    .isPresent())
        .in(CommandGroup.SCHEMA_DECLARE);
  }

  private void infer() {
    if (context.refactor().preview(new InferSchema(context.model()))) {
      context.workspace().show(context.model().files(Format.Trait.SCHEMA).get(0).document());
    }
  }
}
