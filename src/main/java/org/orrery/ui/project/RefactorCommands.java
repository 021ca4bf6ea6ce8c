package org.orrery.ui.project;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.orrery.document.Refusal;
import org.orrery.edit.refactor.RenameSequence;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.schema.MemberDef;
import org.orrery.ui.command.CommandGroup;
import org.orrery.ui.command.CommandHost;
import org.orrery.ui.command.CommandName;
import org.orrery.ui.command.CommandSet;
import org.orrery.ui.context.RefactoringDialogs;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Picker;

/**
 * The Refactor menu's commands. A command on a member asks for the member, unless its declaration
 * is selected.
 */
public final class RefactorCommands extends CommandSet {

  private record Choice(ClassMember member, MemberDef def) {}

  public RefactorCommands(CommandHost host) {
    super(host);
    RefactoringDialogs refactor = context.refactor();
    BooleanSupplier onDescriptor = () -> hasMovableSelection() && lead().isDescriptor();
    command(CommandName.of("window.renameWithPreview"), () -> refactor.rename(lead()))
        .key("Shift+F2")
        .icon("mdi2r-rename-box")
        .enabledWhen(this::hasMovableSelection)
        .in(CommandGroup.REFACTOR_RENAME);
    command(CommandName.of("window.renameClassOrComponent"), this::renameClass)
        .in(CommandGroup.REFACTOR_RENAME);
    command(CommandName.of("window.renumberType"), () -> refactor.renumber(lead()))
        .icon("mdi2p-pound")
        .enabledWhen(onDescriptor)
        .in(CommandGroup.REFACTOR_MOVE, CommandGroup.TREE_MENU_REFACTOR);
    command(CommandName.of("window.moveToAnotherLibrary"), this::moveDescriptors)
        .icon("mdi2b-book-arrow-right-outline")
        .enabledWhen(onDescriptor)
        .in(CommandGroup.REFACTOR_MOVE, CommandGroup.TREE_MENU_REFACTOR);
    command(CommandName.of("window.moveOrRenameAsset"), this::moveAsset)
        .icon("mdi2f-file-move-outline")
        .in(CommandGroup.REFACTOR_MOVE);
    member(CommandName.of("window.renameMember"), choice -> refactor.renameMember(choice.member()));
    member(
        CommandName.of("window.retypeMember"),
        choice -> refactor.retype(choice.member(), choice.def()));
    member(
        CommandName.of("window.makeMemberConstantOr"),
        choice -> refactor.setMutable(choice.member(), !choice.def().isMutable()));
    member(
        CommandName.of("window.renameEnumValue"),
        def -> def.isDeclared() && !def.choices().isEmpty(),
        choice -> refactor.renameValue(choice.member(), choice.def().choices(), ""));
    command(CommandName.of("window.renameSequence"), () -> refactor.renameSequence(lead()))
        .enabledWhen(
            () ->
                hasMovableSelection()
                    && lead().file().holdsEntities()
                    && !RenameSequence.sequencesOf(lead()).isEmpty())
        .in(CommandGroup.REFACTOR_MEMBER);
  }

  private void member(CommandName name, Consumer<Choice> use) {
    member(name, def -> true, use);
  }

  private void member(CommandName name, Predicate<MemberDef> fits, Consumer<Choice> use) {

    command(
            name,
            () -> {
              ClassMember declared = hasMovableSelection() ? ClassMember.declaredBy(lead()) : null;
              MemberDef def = declared == null ? null : declared.def(context.model().schema());
              if (declared != null && def != null && fits.test(def)) {
                use.accept(new Choice(declared, def));
              } else {
                pick(
                    name.text().replace("…", ""),
                    choices().stream().filter(each -> fits.test(each.def())).toList(),
                    each ->
                        new Picker.Entry(
                            each.member().toString(),
                            each.def().typeWord()
                                + (each.def().isMutable()
                                    ? Messages.of("window.mutable")
                                    : Messages.of("window.constant")),
                            () -> Icons.ofDefinition("member").create()),
                    use);
              }
            })
        .in(CommandGroup.REFACTOR_MEMBER);
  }

  /**
   * The project's own members, whether declared or only used. Members of the selection's class come
   * first.
   */
  private List<Choice> choices() {
    ProjectModel model = context.model();
    Map<ClassMember, MemberDef> found = new LinkedHashMap<>();
    for (Entity definition : model.definitions()) {
      definition.children().stream()
          .flatMap(each -> Stream.ofNullable(ClassMember.declaredBy(each)))
          .forEach(
              member ->
                  Optional.ofNullable(member.def(model.schema()))
                      .ifPresent(def -> found.put(member, def)));
    }
    for (Entity descriptor : model.catalog().descriptors()) {
      Stream.concat(
              Stream.of(descriptor),
              model.catalog().instancesOf(requireNonNull(descriptor.type())).stream().limit(1))
          .forEach(
              entity ->
                  Members.withInferredTypes(entity).stream()
                      .filter(member -> !member.def().isDeclared())
                      .forEach(
                          member ->
                              found.putIfAbsent(
                                  ClassMember.of(entity, member.path()), member.def())));
    }
    return found.entrySet().stream()
        .map(each -> new Choice(each.getKey(), each.getValue()))
        .sorted(Comparator.comparing(each -> !isOfLead(each.member().owner())))
        .toList();
  }

  private boolean isOfLead(String owner) {
    return hasMovableSelection()
        && (lead().isInSchema()
            ? lead().name().equals(owner)
            : lead().classDef().lineage().contains(owner)
                || lead().blueprint().components().contains(owner));
  }

  private void renameClass() {
    ProjectModel model = context.model();
    Set<Map.Entry<String, String>> tagsByName = new LinkedHashSet<>();
    model
        .definitions()
        .forEach(each -> tagsByName.add(Map.entry(each.name(), each.element().name())));
    for (Entity descriptor : model.catalog().descriptors()) {
      Stream.of(descriptor.classDef().name())
          .filter(name -> !model.schema().classes().containsKey(name))
          .forEach(name -> tagsByName.add(Map.entry(name, "class")));
      descriptor.blueprint().components().stream()
          .filter(name -> !model.schema().components().containsKey(name))
          .forEach(name -> tagsByName.add(Map.entry(name, "component")));
    }
    pick(
        Messages.of("window.renameClassComponentOr"),
        tagsByName.stream()
            .filter(each -> !each.getKey().isEmpty())
            .sorted(Comparator.comparing(each -> !isOfLead(each.getKey())))
            .toList(),
        each ->
            new Picker.Entry(
                each.getKey(), each.getValue(), () -> Icons.ofDefinition(each.getValue()).create()),
        each -> context.refactor().renameDefinition(each.getValue(), each.getKey()));
  }

  private void moveDescriptors() {
    List<Entity> subjects = context.actions().topSelected();
    List<EntityFile> others =
        context.model().files(Format.Trait.DESCRIPTORS).stream()
            .filter(file -> file != activeFile())
            .toList();
    if (others.isEmpty()) {
      throw new Refusal(Messages.of("window.projectHasNoOther"));
    }
    pick(
        Messages.of("window.moveTo", Phrases.subject(subjects)),
        others,
        Picker.Entry::of,
        file -> context.refactor().move(subjects, file));
  }

  private void moveAsset() {
    Path open = context.workspace().activeAsset();
    if (open != null) {
      context.refactor().moveFile(open);
    } else {
      pick(
          Messages.of("window.moveOrRenameAssetTitle"),
          context.project().assetFiles(),
          file -> Picker.Entry.of(file, context.model()),
          context.refactor()::moveFile);
    }
  }
}
