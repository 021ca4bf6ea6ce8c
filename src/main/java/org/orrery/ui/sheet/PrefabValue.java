package org.orrery.ui.sheet;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.orrery.edit.prefab.Ancestors;
import org.orrery.edit.prefab.PrefabEdits;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabIndex;
import org.orrery.model.PrefabMembers;
import org.orrery.prefab.NameUses;
import org.orrery.prefab.ValueNode;
import org.orrery.profile.Arithmetic;
import org.orrery.profile.ReferenceRule;
import org.orrery.query.Explanation;
import org.orrery.ui.command.EditorCommand;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/**
 * What the sheet says and offers for one value of a game's definition: the steps that made it, and
 * the places where it can be changed.
 */
final class PrefabValue {

  private final MemberBinding binding;
  private final EditorContext context;
  private final SheetRow row;
  private final Entity entity;
  private final MemberPath path;

  PrefabValue(MemberBinding binding) {
    this.binding = binding;
    context = binding.context();
    row = binding.row();
    entity = row.owner();
    path = row.path();
  }

  private List<Explanation.Step> steps() {
    Explanation explanation = row.owners().size() == 1 ? Explanation.of(entity, path) : null;
    return explanation == null ? List.of() : explanation.steps();
  }

  /**
   * Such as "100 from unit, × 1.2 from hoplite, + 10 here". It is empty for a value that the entity
   * simply writes.
   */
  String chain() {
    List<Explanation.Step> steps = steps().stream().filter(step -> !step.overridden()).toList();
    if (steps.size() == 1 && steps.get(0).writer() == entity && !isPatch(steps.get(0))) {
      return "";
    }
    boolean numbers = steps.size() > 1 && Arithmetic.isNumber(row.member().value());
    // A no-break space keeps an operator on the line of its number.
    return steps.stream()
        .map(step -> (numbers ? step.operation().replace(' ', '\u00a0') + " " : "") + placeOf(step))
        .collect(Collectors.joining(", "));
  }

  private static boolean isPatch(Explanation.Step step) {
    return step.writer() != null
        && step.element() != null
        && !step.element().isWithin(step.writer().element());
  }

  private String placeOf(Explanation.Step step) {
    return isPatch(step)
        ? Messages.of("game.patchedBy", requireNonNull(step.document()).fileName())
        : step.writer() == null || step.writer() == entity
            ? Messages.of("game.here")
            : Messages.of("sheet.from", Views.oneLine(step.writer().title()));
  }

  /** One command for each ancestor that could have the value instead. */
  List<EditorCommand> inAncestors() {
    return row.owners().size() > 1 || !row.written() || row.isReadOnly()
        ? List.of()
        : Ancestors.choices(entity, path).stream()
            .map(
                choice ->
                    command(
                            Messages.of(
                                "game.setInInstead",
                                choice.ancestor().title(),
                                Phrases.number(choice.affected())),
                            () ->
                                binding.attemptOnEach(
                                    Messages.of("sheet.pushUp"),
                                    (edit, each) ->
                                        Ancestors.pushUp(edit, each, path, choice.ancestor())))
                        .icon("mdi2a-arrow-collapse-up"))
            .toList();
  }

  /**
   * Says how far a change here has reached, or is empty if no other definition has the value from
   * here.
   */
  String reach() {
    int affected =
        row.owners().size() > 1 || entity.prefab().children().isEmpty()
            ? 0
            : Ancestors.affected(entity, path);
    return affected > (entity.prefab().isAbstract() ? 0 : 1)
        ? Messages.of("game.changedHere", Phrases.number(affected))
        : "";
  }

  List<List<EditorCommand>> menu() {
    List<EditorCommand> chain =
        steps().stream()
            .map(
                step ->
                    command(
                            Phrases.quote(step.operation())
                                + "  "
                                + placeOf(step)
                                + (step.overridden() ? Messages.of("game.overridden") : ""),
                            () -> goTo(step))
                        .icon("mdi2a-arrow-right"))
            .toList();
    return List.of(chain, row.isReadOnly() ? List.of() : edits(), inAncestors(), targets());
  }

  private void goTo(Explanation.Step step) {
    if (isPatch(step) || step.writer() == null) {
      context.workspace().show(requireNonNull(step.document()));
    } else {
      context.reveal(step.writer(), path);
    }
  }

  private List<EditorCommand> edits() {
    List<String> steps = PrefabMembers.stepsOf(path);
    List<EditorCommand> commands = new ArrayList<>();
    commands.add(
        edit(
                Messages.of("sheet.overrideOn", Phrases.subject(row.owners())),
                Messages.of("sheet.override"),
                path,
                PrefabEdits::override)
            .icon("mdi2p-pencil-outline")
            .enabledWhen(() -> !row.written() || row.owners().size() > 1));
    commands.add(
        command(Messages.of("sheet.reset"), binding::reset)
            .icon("mdi2r-restore")
            .enabledWhen(() -> row.isResettable() && !row.isRemovable()));
    String tag = ValueNode.nameOf(path.name());
    if (!tag.equals(path.name())
        || PrefabIndex.of(entity).prefabs().profile().merge().appended().contains(tag)) {
      commands.add(
          edit(
                  Messages.of("game.addItem"),
                  Messages.of("sheet.add"),
                  path.sibling(tag),
                  edits -> edits.add(row.member().value()))
              .icon("mdi2p-plus"));
    }
    for (int depth = steps.size(); depth > 0 && !PrefabEdits.isName(entity, path); depth--) {
      MemberPath part = PrefabMembers.pathOf(steps.subList(0, depth));
      commands.add(
          edit(
                  depth == steps.size()
                      ? Messages.of("sheet.remove")
                      : Messages.of("sheet.removeAllOf", part),
                  Messages.of("sheet.remove"),
                  part,
                  PrefabEdits::remove)
              .icon("mdi2c-close"));
    }
    return commands;
  }

  private List<EditorCommand> targets() {
    NameUses uses = PrefabIndex.of(entity).nameUses();
    ReferenceRule rule = uses.ruleAt(PrefabMembers.stepsOf(path), false);
    return rule == null || !rule.namesEntities()
        ? List.of()
        : PrefabIndex.entitiesOf(
                ValueNode.words(row.member().value()).stream()
                    .flatMap(name -> uses.targets(entity.prefab(), rule, name).stream().limit(1))
                    .limit(12)
                    .toList())
            .stream()
            .map(
                target ->
                    command(
                            Messages.of("sheet.goTo", target.quoted()),
                            () -> context.reveal(target, null))
                        .icon("mdi2a-arrow-right"))
            .toList();
  }

  private EditorCommand edit(
      String name, String verb, MemberPath target, Consumer<PrefabEdits> change) {
    return command(
        name,
        () ->
            binding.attemptOnEach(
                verb, (edit, each) -> change.accept(new PrefabEdits(edit, each, target))));
  }

  private EditorCommand command(String name, Runnable action) {
    return new EditorCommand(name, () -> context.attempt(action));
  }
}
