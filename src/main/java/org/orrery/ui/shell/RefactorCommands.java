package org.orrery.ui.shell;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.orrery.document.Refusal;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.Members;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.schema.MemberDef;
import org.orrery.ui.common.EditorCommand;
import org.orrery.ui.common.Icons;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.Picker;
import org.orrery.ui.common.RefactoringDialogs;

/**
 * The Refactor menu's commands. Those on a member ask which, unless its declaration is selected.
 */
final class RefactorCommands extends CommandSet {
  final EditorCommand rename;
  final EditorCommand renameClass;
  final EditorCommand renumber;
  final EditorCommand moveDescriptor;
  final EditorCommand moveAsset;
  final List<EditorCommand> members = new ArrayList<>();

  private record Choice(ClassMember member, MemberDef def) {}

  RefactorCommands(Workbench bench) {
    super(bench);
    RefactoringDialogs refactor = desk.refactor();
    BooleanSupplier onDescriptor = () -> hasSubject() && lead().isDescriptor();
    rename =
        command(Messages.of("shell.renameWithPreview"), () -> refactor.rename(lead()))
            .key("Shift+F2")
            .icon("mdi2r-rename-box")
            .when(this::hasSubject);
    renameClass = command(Messages.of("shell.renameClassOrComponent"), this::renameClass);
    renumber =
        command(Messages.of("shell.renumberType"), () -> refactor.renumber(lead()))
            .icon("mdi2p-pound")
            .when(onDescriptor);
    moveDescriptor =
        command(Messages.of("shell.moveToAnotherLibrary"), this::moveDescriptors)
            .icon("mdi2b-book-arrow-right-outline")
            .when(onDescriptor);
    moveAsset =
        command(Messages.of("shell.moveOrRenameAsset"), this::moveAsset)
            .icon("mdi2f-file-move-outline");
    member(Messages.of("shell.renameMember"), choice -> refactor.renameMember(choice.member()));
    member(
        Messages.of("shell.retypeMember"),
        choice -> refactor.retype(choice.member(), choice.def()));
    member(
        Messages.of("shell.makeMemberConstantOr"),
        choice -> refactor.setMutable(choice.member(), !choice.def().isMutable()));
  }

  private void member(String name, Consumer<Choice> use) {
    members.add(
        command(
            name,
            () -> {
              ClassMember declared = hasSubject() ? ClassMember.declaredBy(lead()) : null;
              MemberDef def = declared == null ? null : declared.def(desk.model().schema());
              if (declared != null && def != null) {
                use.accept(new Choice(declared, def));
              } else {
                pick(
                    name.replace("…", ""),
                    choices(),
                    each ->
                        new Picker.Entry(
                            each.member().toString(),
                            each.def().type().word()
                                + (each.def().isMutable()
                                    ? Messages.of("shell.mutable")
                                    : Messages.of("shell.constant")),
                            () -> Icons.ofDefinition("member").create()),
                    use);
              }
            }));
  }

  /** The project's own members, declared or only used. The selection's class comes first. */
  private List<Choice> choices() {
    ProjectModel model = desk.model();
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
                  Members.described(entity).stream()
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
    return hasSubject()
        && (lead().isInSchema()
            ? lead().name().equals(owner)
            : lead().classDef().lineage().contains(owner)
                || lead().blueprint().components().contains(owner));
  }

  private void renameClass() {
    ProjectModel model = desk.model();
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
        Messages.of("shell.renameClassComponentOr"),
        tagsByName.stream()
            .filter(each -> !each.getKey().isEmpty())
            .sorted(Comparator.comparing(each -> !isOfLead(each.getKey())))
            .toList(),
        each ->
            new Picker.Entry(
                each.getKey(), each.getValue(), () -> Icons.ofDefinition(each.getValue()).create()),
        each -> desk.refactor().renameDefinition(each.getValue(), each.getKey()));
  }

  private void moveDescriptors() {
    List<Entity> subjects = desk.actions().subjects();
    List<EntityFile> others =
        desk.model().files(Format.Trait.DESCRIPTORS).stream()
            .filter(file -> file != activeFile())
            .toList();
    if (others.isEmpty()) {
      throw new Refusal(Messages.of("shell.projectHasNoOther"));
    }
    pick(
        Messages.of("shell.moveTo", Phrases.subject(subjects)),
        others,
        Picker.Entry::of,
        file -> desk.refactor().move(subjects, file));
  }

  private void moveAsset() {
    Path open = desk.workspace().activeAsset();
    if (open != null) {
      desk.refactor().moveAsset(open);
    } else {
      pick(
          Messages.of("shell.moveOrRenameAssetTitle"),
          desk.project().assetFiles(),
          file -> Picker.Entry.of(file, desk.model()),
          desk.refactor()::moveAsset);
    }
  }
}
