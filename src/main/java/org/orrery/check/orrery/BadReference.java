package org.orrery.check.orrery;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.orrery.check.generic.CommonFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.FixList;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.edit.Place;
import org.orrery.edit.ReferenceEdits;
import org.orrery.edit.TreeEdits;
import org.orrery.model.Entity;
import org.orrery.model.EntityId;
import org.orrery.model.Field;
import org.orrery.model.Format;
import org.orrery.model.Member;
import org.orrery.model.Members;
import org.orrery.model.NamePath;
import org.orrery.model.Phrases;
import org.orrery.model.Reference;
import org.orrery.model.References;
import org.orrery.model.Resolution;
import org.orrery.model.SpellingSuggestions;
import org.orrery.schema.MemberDef;
import org.orrery.xml.Element;

/**
 * Reports a reference that is broken or ambiguous, has an unsuitable target, or is in the wrong
 * form (name or id).
 */
public final class BadReference implements Rule {
  @Override
  public void check(RuleContext context) {
    for (Member member : References.membersOf(context.entity())) {
      for (Reference reference : References.in(context.entity(), member)) {
        Field own = member.fieldOf(context.entity(), reference.index());
        Element at = own == null ? context.entity().element() : own.element();
        new Check(context, reference, member.def(), at, own != null).run();
      }
    }
  }

  private record Check(
      RuleContext context, Reference reference, MemberDef def, Element at, boolean written) {
    void run() {
      Resolution resolution = reference.resolve();
      Entity target = resolution.target();

      if (resolution.candidates().isEmpty()) {
        String what = EntityId.parse(reference.text()) == null ? "name" : "id or name";
        report(
                Code.BROKEN_REFERENCE,
                "is "
                    + Phrases.quote(reference.text())
                    + ", but no entity has that "
                    + what
                    + ", so the game finds nothing there.")
            .suggest(() -> pointAt(likelyTargets()));
      } else if (target == null) {
        String many = Phrases.entities(resolution.candidates().size());
        report(
                Code.AMBIGUOUS_REFERENCE,
                "is "
                    + Phrases.quote(reference.text())
                    + ", which fits "
                    + many
                    + ", so the game cannot tell which is meant.")
            .suggest(() -> pointAt(resolution.candidates().stream().filter(this::suits).toList()));
      } else {
        checkTarget(target);
        checkForm(target, resolution.byId());
      }
    }

    private void checkTarget(Entity target) {
      Entity holder = reference.holder();
      String wanted = def.targetClass();
      if (!wanted.isEmpty() && target.base() != null && !target.classDef().isA(wanted)) {
        report(
                Code.BROKEN_REFERENCE,
                "is "
                    + target.quoted()
                    + ", of class "
                    + target.classDef().name()
                    + ", but the game needs the class "
                    + wanted
                    + " there.")
            .suggest(() -> pointAt(likelyTargets()));
      } else if (!References.isInScope(holder, def, target)) {
        report(
                Code.BROKEN_REFERENCE,
                "is " + target.quoted() + ", but it must be one of its own children.")
            .suggest(() -> pointAt(likelyTargets()));
      }
      Entity there = target.world();
      if (there != null && holder.world() != null && there != holder.world()) {
        report(
                Code.CROSS_WORLD_REFERENCE,
                "is "
                    + target.quoted()
                    + " in the world "
                    + there.quoted()
                    + ", which is not loaded at the same time.")
            .suggest(() -> CommonFixes.join(moveToGlobalPool(target), pointAt(likelyTargets())));
      }
    }

    private void checkForm(Entity target, boolean byId) {
      Entity holder = reference.holder();
      if (written && byId != holder.file().has(Format.Trait.IDS)) {
        report(
                Code.REFERENCE_FORM,
                byId
                    ? "is an id, but a new game renumbers the entities. A template refers by name."
                    : "is a name, but a game that loads a save expects an id.")
            .offer(
                () ->
                    List.of(
                        Fix.safe(
                            byId ? "Refer by name" : "Refer by id",
                            transaction -> ReferenceEdits.point(transaction, reference, target))));
      }
    }

    /**
     * Offers to move the target to the global pool. Only a top-level entity of a world qualifies,
     * because a nested one would lose its parent.
     */
    private static List<Fix> moveToGlobalPool(Entity target) {
      return target.parent() != target.world()
          ? List.of()
          : List.of(
              Fix.choice(
                  "Move " + target.quoted() + " to the global pool",
                  transaction ->
                      TreeEdits.move(
                          transaction, List.of(target), Place.lastIn(target.file().root()))));
    }

    /**
     * Returns the entities with a similar name or, if there are none and the member requires a
     * class, all suitable entities.
     */
    private List<Entity> likelyTargets() {
      List<Entity> candidates = References.candidates(reference.holder(), def);
      List<Entity> near =
          SpellingSuggestions.near(
              NamePath.parse(reference.text()).last(), candidates, Entity::name);
      return near.isEmpty() && !def.targetClass().isEmpty() ? candidates : near;
    }

    private boolean suits(Entity target) {
      return References.isInScope(reference.holder(), def, target)
          && (def.targetClass().isEmpty() || target.classDef().isA(def.targetClass()));
    }

    private List<Fix> pointAt(List<Entity> targets) {
      return def.isMutable()
          ? CommonFixes.pointAt(reference.holder(), reference.path(), reference.index(), targets)
          : List.of();
    }

    private List<Fix> clear() {
      Entity holder = reference.holder();
      if (!def.isMutable()
          || (def.isRequired()
              && requireNonNull(Members.find(holder, reference.path())).values().size() < 2)) {
        return List.of();
      }
      return List.of(
          Fix.choice(
              "Clear the reference", transaction -> ReferenceEdits.clear(transaction, reference)));
    }

    private FixList report(Code code, String rest) {
      return context
          .report(code, reference.path(), at, context.describe(reference.path()) + " " + rest)
          .offer(this::clear);
    }
  }
}
