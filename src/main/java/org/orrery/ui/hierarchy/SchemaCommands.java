package org.orrery.ui.hierarchy;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.document.Refusal;
import org.orrery.document.Transaction;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.Place;
import org.orrery.edit.refactor.InferSchema;
import org.orrery.edit.schema.SchemaEdits;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.ProjectModel;
import org.orrery.model.Role;
import org.orrery.model.Scripts;
import org.orrery.model.Vocabulary;
import org.orrery.project.DefinitionsFile;
import org.orrery.schema.RuleDef;
import org.orrery.schema.ValueType;
import org.orrery.session.FileActions;
import org.orrery.storage.FileFault;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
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
    List<Dialogs.Field> fields =
        new ArrayList<>(List.of(new Dialogs.Field(Messages.of("window.name"), "")));
    if (tag.equals("component")) {
      fields.add(Dialogs.Field.flag(Messages.of("window.withScript")));
    }
    Consumer<List<String>> add =
        typed -> {
          String step = Messages.of("window.addKindNamed", tag, typed.get(0).strip());
          Function<Transaction, Entity> define =
              edit -> {
                EntityFile file =
                    activeHas(Format.Trait.SCHEMA)
                        ? activeFile()
                        : SchemaEdits.file(edit, context.model());
                return SchemaEdits.add(edit, Place.lastIn(file.root()), tag, typed.get(0));
              };
          if (typed.size() > 1 && Boolean.parseBoolean(typed.get(1))) {
            new FileActions(context.workspace()).startScript(step, define, context.notices()::warn);
          } else {
            context.actions().add(step, define);
          }
        };

    command(
            CommandName.of("window.newCommand", tag),
            () ->
                context
                    .dialogs()
                    .showForm(
                        Messages.of("window.new", tag),
                        explanation,
                        fields,
                        Messages.of("window.addPlain"),
                        add))
        .icon(Icons.ofDefinition(tag).name())
        .in(CommandGroup.SCHEMA_DEFINE);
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
    context
        .dialogs()
        .showForm(
            Messages.of("window.addMemberTo", holder.title()),
            Messages.of("window.itStartsAsConstant"),
            List.of(
                new Dialogs.Field(Messages.of("window.name"), ""),
                new Dialogs.Field(
                    Messages.of("window.type"),
                    ValueType.FLOAT.word(),
                    Stream.concat(
                            ValueType.words().stream(),
                            context.model().schema().records().keySet().stream())
                        .toList())),
            Messages.of("window.addPlain"),
            typed ->
                context
                    .actions()
                    .add(
                        Messages.of("window.addMemberWith", typed.get(0).strip()),
                        edit -> declare(edit, holder, typed.get(0), typed.get(1).strip())));
  }

  /** The type is a value type's word or a record's name. */
  private Entity declare(Transaction edit, Entity holder, String name, String type) {
    if (!context.model().schema().records().containsKey(type)) {
      return SchemaEdits.addMember(edit, holder, name, SchemaEdits.type(type));
    }
    Entity declared = SchemaEdits.add(edit, Place.lastIn(holder), "member", name);
    MemberEdits.set(edit, declared, MemberPath.TYPE, type);
    return declared;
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
