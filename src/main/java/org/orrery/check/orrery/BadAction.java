package org.orrery.check.orrery;

import java.util.List;
import org.orrery.check.fix.ElementFixes;
import org.orrery.check.fix.SpellingSuggestions;
import org.orrery.check.generic.CommonFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.check.rule.Severity;
import org.orrery.edit.MemberEdits;
import org.orrery.edit.Place;
import org.orrery.edit.schema.SchemaEdits;
import org.orrery.model.Entity;
import org.orrery.model.Field;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.ProjectModel;
import org.orrery.model.Role;
import org.orrery.model.Wiring;
import org.orrery.schema.ActionDef;
import org.orrery.schema.value.ActionSpec;
import org.orrery.xml.Element;

/**
 * Reports an action that is undefined, has the wrong payload, or has no listener or no sender.
 */
public final class BadAction implements Rule {
  private static final MemberPath EXTERNAL = MemberPath.attribute("external");

  @Override
  public void check(RuleContext subject) {
    Entity entity = subject.entity();
    Element element = entity.element();
    if (entity.role() == Role.DEFINITION && element.is("action")) {
      checkUse(subject, entity);
    } else if (entity.role() == Role.DECLARATION
        && !element.is("member")
        && (!entity.name().isEmpty() || element.attribute("member") == null)) {
      if (!subject.model().schema().actions().containsKey(entity.name())) {
        unknown(subject, entity.namePath(), element, new ActionSpec("", entity.name(), ""), 0);
      }
    } else if (!subject.values().isEmpty()) {
      for (Wiring wiring : Wiring.of(entity)) {
        Field own = wiring.fieldIn(entity);
        if (own != null) {
          checkValue(subject, wiring, own.path(), own.element());
        }
      }
    }
  }

  private static void checkUse(RuleContext subject, Entity action) {
    ActionDef def = subject.model().schema().actions().get(action.name());
    for (boolean sends :
        def == null || def.external() ? List.<Boolean>of() : List.of(false, true)) {
      if (!Wiring.exists(subject.model(), action.name(), sends)) {
        subject
            .report(
                sends ? Code.UNSENT_ACTION : Code.UNHEARD_ACTION,
                EXTERNAL,
                sends
                    ? "Nothing sends " + action.name() + ", so whatever hears it waits for ever."
                    : "Nothing hears " + action.name() + ", so sending it does nothing.")
            .offer(
                () ->
                    List.of(
                        CommonFixes.set(
                            "Mark it as used by the game's code", action, EXTERNAL, "true")));
      }
    }
  }

  private static void checkValue(RuleContext subject, Wiring wiring, MemberPath path, Element at) {
    ActionDef def = subject.model().schema().actions().get(wiring.action());
    String expected = def == null || !wiring.sends() ? null : def.expected(wiring.spec().payload());
    if (def == null) {
      unknown(subject, path, at, wiring.spec(), wiring.index());
    } else if (expected != null) {
      badValue(
          subject,
          path,
          at,
          "is "
              + Phrases.quote(wiring.spec().text())
              + ", but "
              + def.name()
              + " takes "
              + expected
              + " after '='.");
    } else if (wiring.owner().isA("InputReceiver") && wiring.spec().key().isEmpty()) {
      badValue(
          subject,
          path,
          at,
          "names no key, so it is never sent. Write it like 'Space " + wiring.spec().text() + "'.");
    }
    String key = wiring.spec().key();
    if (wiring.owner().isA("InputReceiver") && !key.isEmpty() && !KeyNames.isKnown(key)) {
      unknownKey(subject, wiring, path, at);
    }
  }

  /**
 * Reports an unknown key name. A game may have its own keys, such as gamepad buttons, so a name that resembles no known key is only a note.
 */
  private static void unknownKey(RuleContext subject, Wiring wiring, MemberPath path, Element at) {
    ActionSpec cue = wiring.spec();
    List<String> near = KeyNames.near(cue.key());
    String message =
        "No key is called "
            + Phrases.quote(cue.key())
            + ", so "
            + subject.entity().quoted()
            + " sends "
            + cue.action()
            + " only if the game passes that name on."
            + (near.isEmpty() ? "" : " Did you mean " + near.get(0) + "?");
    subject
        .report(
            Code.UNKNOWN_KEY, near.isEmpty() ? Severity.NOTE : Severity.WARNING, path, at, message)
        .offer(() -> near.stream().map(key -> useKey(subject.entity(), at, cue, key)).toList());
  }

  private static Fix useKey(Entity entity, Element at, ActionSpec cue, String key) {
    String text = new ActionSpec(key, cue.action(), cue.payload()).text();
    return Fix.choice(
        "Use the key " + key,
        transaction -> ElementFixes.xml(transaction, entity).setText(at, text));
  }

  private static void badValue(RuleContext subject, MemberPath path, Element at, String rest) {
    subject
        .report(Code.BAD_VALUE, path, at, subject.the(path) + " " + rest)
        .offer(() -> List.of(CommonFixes.remove("Remove the value", subject.entity(), at)));
  }

  private static void unknown(
      RuleContext subject, MemberPath path, Element at, ActionSpec cue, int index) {
    Entity entity = subject.entity();
    ProjectModel model = subject.model();
    subject
        .report(
            Code.UNKNOWN_ACTION,
            path,
            at,
            "No schema defines the action "
                + Phrases.quote(cue.action())
                + ", so nothing can send or hear it.")
        .offer(
            () ->
                CommonFixes.join(
                    SpellingSuggestions.near(cue.action(), model.schema().actions().keySet())
                        .stream()
                        .map(
                            name ->
                                Fix.choice(
                                    "Use " + name,
                                    transaction ->
                                        MemberEdits.setAt(
                                            transaction,
                                            entity,
                                            path,
                                            index,
                                            cue.withAction(name).text())))
                        .toList(),
                    List.of(
                        Fix.choice(
                                "Declare " + Phrases.quote(cue.action()) + " in the schema",
                                transaction ->
                                    SchemaEdits.add(
                                        transaction,
                                        Place.lastIn(SchemaEdits.file(transaction, model).root()),
                                        "action",
                                        cue.action()))
                            .ofKind("Declare it in the schema"))));
  }
}
