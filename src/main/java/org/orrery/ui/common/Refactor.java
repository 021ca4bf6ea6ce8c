package org.orrery.ui.common;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import javafx.application.Platform;
import org.orrery.asset.AssetLocator;
import org.orrery.document.History;
import org.orrery.edit.refactor.ChangeMutability;
import org.orrery.edit.refactor.ChangeProperty;
import org.orrery.edit.refactor.MoveAsset;
import org.orrery.edit.refactor.MoveDescriptors;
import org.orrery.edit.refactor.Plan;
import org.orrery.edit.refactor.Refactoring;
import org.orrery.edit.refactor.Refactorings;
import org.orrery.edit.refactor.RenameDefinition;
import org.orrery.edit.refactor.RenameMember;
import org.orrery.edit.refactor.RenumberType;
import org.orrery.edit.refactor.RetypeMember;
import org.orrery.edit.schema.SchemaEdits;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.ProjectModel;
import org.orrery.schema.MemberDef;
import org.orrery.schema.ValueType;

/** Asks for what a refactoring needs, shows its preview, and makes it. */
public final class Refactor {
  private final Desk desk;
  private final ProjectModel model;
  private final AssetLocator locator;

  public Refactor(Desk desk) {
    this.desk = desk;
    model = desk.model();
    locator = desk.project().locator();
  }

  private Plan plan(Refactoring refactoring) {
    if (refactoring.reachesOtherFiles()) {
      desk.project().takeInNewFiles();
    }
    return Plan.of(refactoring, model, desk.workspace().history());
  }

  /** Shows what a refactoring would do, and returns whether it was then made. */
  public boolean preview(Refactoring refactoring) {
    return confirm(plan(refactoring));
  }

  /**
   * For an edit made in place: one that loses nothing and stays in its own file is made at once.
   * Any other gets its preview, after the event under way.
   */
  public void edit(Refactoring refactoring, Entity subject) {
    History history = desk.workspace().history();
    boolean contained;
    if (refactoring.reachesOtherFiles()) {
      Plan plan = plan(refactoring);
      contained = plan.losses().isEmpty() && plan.lines() <= 1;
    } else {
      contained = Plan.isContained(refactoring, subject.document(), history);
    }
    if (contained) {
      refactoring.applyTo(history);
    } else {
      Platform.runLater(() -> desk.attempt(() -> preview(refactoring)));
    }
  }

  private boolean confirm(Plan plan) {
    if (plan.changesNothing()) {
      desk.notices().inform("There is nothing to change");
      return false;
    }
    AtomicBoolean made = new AtomicBoolean();
    desk.dialogs()
        .custom(
            plan.refactoring().name(),
            PlanView.of(plan, model),
            plan.losses().isEmpty() ? "Apply" : "Apply anyway",
            () -> {
              plan.apply(desk.workspace().history());
              made.set(true);
            });
    if (made.get()) {
      desk.notices().inform(plan.refactoring().name() + ": " + plan.summary());
      Optional.ofNullable(desk.workspace().activeAsset())
          .map(plan.moves()::get)
          .ifPresent(desk.workspace()::showAsset);
    }
    return made.get();
  }

  /**
   * Shows a form and then the preview, and returns whether the change was made. A refusal keeps the
   * form open.
   */
  public boolean ask(
      String title,
      String explanation,
      List<Dialogs.Field> fields,
      Function<List<String>, Refactoring> make) {
    List<Plan> plans = new ArrayList<>();
    desk.dialogs()
        .form(
            title,
            explanation,
            fields,
            "Preview",
            typed -> plans.add(plan(make.apply(typed.stream().map(String::strip).toList()))));
    return !plans.isEmpty() && confirm(plans.get(0));
  }

  public void rename(Entity entity) {
    ask(
        "Rename " + entity.quoted(),
        "Whatever names it follows, in every file.",
        List.of(new Dialogs.Field("Name", entity.name())),
        typed -> Refactorings.renaming(entity, typed.get(0), locator));
  }

  public void renameDefinition(String tag, String name) {
    ask(
        "Rename the " + tag + " " + name,
        "Schemas, libraries, templates and saves all follow.",
        List.of(new Dialogs.Field("Name", name)),
        typed -> new RenameDefinition(model, tag, name, typed.get(0)));
  }

  public void renameMember(ClassMember member) {
    ask(
        "Rename " + member,
        "Its values stay, in every library, template and save.",
        List.of(new Dialogs.Field("Name", member.name())),
        typed -> new RenameMember(model, member, typed.get(0)));
  }

  public void retype(ClassMember member, MemberDef def) {
    ask(
        "Retype " + member,
        "Every value is converted. The preview lists any that would not survive.",
        List.of(new Dialogs.Field("Type", def.type().word(), ValueType.words())),
        typed -> new RetypeMember(model, member, SchemaEdits.type(typed.get(0)), def.isList()));
  }

  public void changeProperty(Entity part, MemberPath path) {
    ask(
        "Change the property " + path,
        "Only " + part.quoted() + " changes. Its value is converted.",
        List.of(
            new Dialogs.Field("Name", path.toString()),
            new Dialogs.Field("Type", Members.def(part, path).type().word(), ValueType.words())),
        typed -> new ChangeProperty(part, path, typed.get(0), SchemaEdits.type(typed.get(1))));
  }

  public void setMutable(ClassMember member, boolean mutable) {
    preview(new ChangeMutability(model, locator, member, mutable));
  }

  public void renumber(Entity descriptor) {
    ask(
        "Renumber " + descriptor.quoted(),
        "Its entities, the descriptors that extend it and the members that name it follow. The next free type is "
            + model.catalog().nextType()
            + ".",
        List.of(new Dialogs.Field("Type", descriptor.attribute(MemberPath.TYPE))),
        typed -> new RenumberType(descriptor, typed.get(0)));
  }

  /** Moves descriptors, and selects them where they went. */
  public void move(List<Entity> descriptors, EntityFile library) {
    int before = library.size();
    if (preview(new MoveDescriptors(descriptors, library, locator))) {
      List<Entity> all = library.root().children();
      desk.workspace().show(library.document());
      desk.selection().set(all.subList(before, all.size()));
    }
  }

  public void moveAsset(Path file) {
    ask(
        "Move or rename " + file.getFileName(),
        "Type its new path from the project's folder. Every path that leads to it follows, and a sky takes its other faces along.",
        List.of(new Dialogs.Field("Path", model.relative(file))),
        typed -> MoveAsset.typed(model, locator, file, model.folder(), typed.get(0)));
  }
}
