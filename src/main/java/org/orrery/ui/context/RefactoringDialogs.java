package org.orrery.ui.context;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import javafx.application.Platform;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.document.History;
import org.orrery.edit.files.DeleteFile;
import org.orrery.edit.files.DuplicateFile;
import org.orrery.edit.files.FilePaths;
import org.orrery.edit.files.MoveFile;
import org.orrery.edit.refactor.ChangeMutability;
import org.orrery.edit.refactor.ChangeProperty;
import org.orrery.edit.refactor.MoveDescriptors;
import org.orrery.edit.refactor.Refactoring;
import org.orrery.edit.refactor.RefactoringPlan;
import org.orrery.edit.refactor.Refactorings;
import org.orrery.edit.refactor.RenameDefinition;
import org.orrery.edit.refactor.RenameEnumValue;
import org.orrery.edit.refactor.RenameMember;
import org.orrery.edit.refactor.RenameSequence;
import org.orrery.edit.refactor.RenumberType;
import org.orrery.edit.refactor.RetypeMember;
import org.orrery.edit.schema.SchemaEdits;
import org.orrery.edit.variant.PushDifferences;
import org.orrery.edit.variant.RevertDifferences;
import org.orrery.edit.variant.VariantDifference;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.ProjectModel;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.dialogs.Dialogs;
import org.orrery.ui.dialogs.PlanView;

/** Asks for a refactoring's parameters, shows its preview, and applies it. */
public final class RefactoringDialogs {
  private final EditorContext context;
  private final ProjectModel model;
  private final AssetLocator locator;

  public RefactoringDialogs(EditorContext context) {
    this.context = context;
    model = context.model();
    locator = context.project().locator();
  }

  private RefactoringPlan plan(Refactoring refactoring) {
    if (refactoring.reachesOtherFiles()) {
      context.project().addNewFilesFromDisk();
    }
    return RefactoringPlan.of(refactoring, model, context.workspace().history());
  }

  /** Shows a refactoring's preview, and returns whether the user applied it. */
  public boolean preview(Refactoring refactoring) {
    return confirm(plan(refactoring));
  }

  /**
   * Applies a refactoring that results from an edit in place. If it loses nothing and stays in the
   * entity's file, it is applied at once. Otherwise its preview opens after the current event.
   */
  public void edit(Refactoring refactoring, Entity subject) {
    History history = context.workspace().history();
    if (!refactoring.reachesOtherFiles()) {
      if (!RefactoringPlan.applyIfContained(refactoring, subject.file(), history)) {
        previewLater(refactoring, () -> {});
      }
      return;
    }
    RefactoringPlan plan = plan(refactoring);
    if (plan.losses().isEmpty() && plan.scriptUses().isEmpty() && plan.lines() <= 1) {
      refactoring.applyTo(history);
    } else {
      previewLater(refactoring, () -> {});
    }
  }

  /**
   * Shows the preview after the current event, and runs an action if the user applies the change.
   */
  void previewLater(Refactoring refactoring, Runnable made) {
    Platform.runLater(
        () ->
            context.attempt(
                () -> {
                  if (preview(refactoring)) {
                    made.run();
                  }
                }));
  }

  private static String verbFor(RefactoringPlan plan) {
    if (plan.refactoring() instanceof DeleteFile) {
      return plan.losses().isEmpty()
          ? Messages.of("common.delete")
          : Messages.of("common.deleteAnyway");
    }
    return plan.losses().isEmpty()
        ? Messages.of("common.apply")
        : Messages.of("common.applyAnyway");
  }

  private boolean confirm(RefactoringPlan plan) {
    if (plan.changesNothing()) {
      context.notices().inform(Messages.of("common.thereIsNothingToChange"));
      return false;
    }
    // A refactoring's name may quote the very name that it changes.
    String name = plan.refactoring().name();
    AtomicBoolean made = new AtomicBoolean();
    context
        .dialogs()
        .showCustom(
            name,
            PlanView.of(plan, model),
            verbFor(plan),
            () -> {
              plan.refactoring().applyTo(context.workspace().history());
              made.set(true);
            });
    if (made.get()) {
      context.notices().inform(name + ": " + plan.summary());
      Optional.ofNullable(context.workspace().activeAsset())
          .map(plan.moves()::get)
          .ifPresent(context.workspace()::showAsset);
    }
    return made.get();
  }

  /**
   * Shows a form and then the preview, and returns whether the user applied the change. A refusal
   * keeps the form open.
   */
  public boolean ask(
      String title,
      String explanation,
      List<Dialogs.Field> fields,
      Function<List<String>, Refactoring> make) {
    List<RefactoringPlan> plans = new ArrayList<>();
    context
        .dialogs()
        .showForm(
            title,
            explanation,
            fields,
            Messages.of("common.preview"),
            typed -> plans.add(plan(make.apply(typed.stream().map(String::strip).toList()))));
    return !plans.isEmpty() && confirm(plans.get(0));
  }

  public void rename(Entity entity) {
    ask(
        Messages.of("common.rename", entity.quoted()),
        Messages.of("common.whateverNamesItFollows"),
        List.of(new Dialogs.Field(Messages.of("common.name"), entity.name())),
        typed -> Refactorings.renaming(entity, typed.get(0), locator));
  }

  public void renameDefinition(String tag, String name) {
    ask(
        Messages.of("common.renameWith", tag, name),
        Messages.of("common.schemasLibrariesTemplatesAnd"),
        List.of(new Dialogs.Field(Messages.of("common.name"), name)),
        typed -> new RenameDefinition(model, tag, name, typed.get(0)));
  }

  public void renameMember(ClassMember member) {
    ask(
        Messages.of("common.rename", member),
        Messages.of("common.itsValuesStayIn"),
        List.of(new Dialogs.Field(Messages.of("common.name"), member.name())),
        typed -> new RenameMember(model, member, typed.get(0)));
  }

  public void retype(ClassMember member, MemberDef def) {
    ask(
        Messages.of("common.retype", member),
        Messages.of("common.everyValueIsConverted"),
        List.of(
            new Dialogs.Field(
                Messages.of("schema.valueType"), def.type().word(), ValueType.words())),
        typed -> new RetypeMember(model, member, SchemaEdits.type(typed.get(0)), def.isList()));
  }

  public void changeProperty(Entity part, MemberPath path) {
    ask(
        Messages.of("common.changeProperty", path),
        Messages.of("common.onlyChangesItsValue", part.quoted()),
        List.of(
            new Dialogs.Field(Messages.of("common.name"), path.toString()),
            new Dialogs.Field(
                Messages.of("schema.valueType"),
                Members.def(part, path).type().word(),
                ValueType.words())),
        typed -> new ChangeProperty(part, path, typed.get(0), SchemaEdits.type(typed.get(1))));
  }

  public void setMutable(ClassMember member, boolean mutable) {
    preview(new ChangeMutability(model, locator, member, mutable));
  }

  public void renumber(Entity descriptor) {
    ask(
        Messages.of("common.renumber", descriptor.quoted()),
        Messages.of("common.itsEntitiesDescriptorsThat", model.catalog().nextType()),
        List.of(
            new Dialogs.Field(
                Messages.of("common.typePlain"), descriptor.attribute(MemberPath.TYPE))),
        typed -> new RenumberType(descriptor, typed.get(0)));
  }

  /** Moves descriptors to another library, and selects them there. */
  public void move(List<Entity> descriptors, EntityFile library) {
    int before = library.size();
    if (preview(new MoveDescriptors(descriptors, library, locator))) {
      List<Entity> all = library.root().children();
      context.workspace().show(library.document());
      context.selection().set(all.subList(before, all.size()));
    }
  }

  public void moveFile(Path file) {
    ask(
        Messages.of("common.moveOrRename", file.getFileName()),
        Messages.of("common.typeItsNewPath"),
        List.of(new Dialogs.Field(Messages.of("common.path"), model.relative(file))),
        typed -> MoveFile.typed(model, locator, file, model.folder(), typed.get(0)));
  }

  public void renameFile(Path file) {
    ask(
        Messages.of("common.rename", file.getFileName()),
        Messages.of("common.usesOfFileFollow"),
        List.of(new Dialogs.Field(Messages.of("common.name"), FilePaths.stemOf(model, file))),
        typed -> new MoveFile(model, locator, file, FilePaths.renamed(model, file, typed.get(0))));
  }

  /** Duplicates a file or folder, and opens the copy of a document. */
  public void duplicateFile(Path file) {
    List<Path> copies = new ArrayList<>();
    boolean made =
        ask(
            Messages.of("common.duplicateFile", file.getFileName()),
            Messages.of("common.typeTheCopysPath"),
            List.of(
                new Dialogs.Field(
                    Messages.of("common.path"), model.relative(FilePaths.forCopy(model, file)))),
            typed -> {
              copies.add(0, FilePaths.destination(model, file, model.folder(), typed.get(0)));
              return new DuplicateFile(model, locator, file, copies.get(0));
            });
    EntityFile copy = made ? model.file(copies.get(0)) : null;
    if (copy != null) {
      context.workspace().show(copy.document());
    }
  }

  public void deleteFile(Path file) {
    Path shown = context.workspace().openAsset();
    if (preview(new DeleteFile(model, locator, file)) && shown != null && shown.startsWith(file)) {
      context.workspace().closeAsset();
    }
  }

  /** Asks for one of an enum's values, starting with the given one, and for its new name. */
  public void renameValue(ClassMember member, List<String> values, String first) {
    ask(
        Messages.of("common.renameValue", member),
        Messages.of("common.valueUsesFollow"),
        choiceAndName(Messages.of("common.value"), values, first),
        typed -> new RenameEnumValue(model, member, typed.get(0), typed.get(1)));
  }

  public void renameSequence(Entity entity) {
    Map<String, MemberPath> sequences = RenameSequence.sequencesOf(entity);
    ask(
        Messages.of("common.renameSequence", entity.quoted()),
        Messages.of("common.sequenceUsesFollow"),
        choiceAndName(Messages.of("common.sequence"), List.copyOf(sequences.keySet()), ""),
        typed ->
            new RenameSequence(
                entity,
                Objects.requireNonNull(sequences.get(typed.get(0))),
                typed.get(0),
                typed.get(1)));
  }

  private static List<Dialogs.Field> choiceAndName(
      String label, List<String> choices, String first) {
    return List.of(
        new Dialogs.Field(
            label,
            choices.contains(first) ? first : choices.get(0),
            choices,
            Dialogs.Field.Kind.CHOICE),
        new Dialogs.Field(Messages.of("common.newName"), ""));
  }

  public void revert(List<VariantDifference> differences) {
    applyUnlessLossy(new RevertDifferences(differences, locator));
  }

  public void push(List<VariantDifference> differences) {
    applyUnlessLossy(new PushDifferences(differences, locator));
  }

  /** Applies a refactoring at once, or shows its preview if it would lose something. */
  public void applyUnlessLossy(Refactoring refactoring) {
    RefactoringPlan plan = plan(refactoring);
    if (plan.losses().isEmpty()) {
      String name = refactoring.name();
      refactoring.applyTo(context.workspace().history());
      context.notices().inform(name + ": " + plan.summary());
    } else {
      previewLater(refactoring, () -> {});
    }
  }
}
