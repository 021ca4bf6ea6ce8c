package org.orrery.check.orrery;

import java.util.List;
import org.orrery.check.fix.ElementFixes;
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
import org.orrery.model.SpellingSuggestions;
import org.orrery.model.Wiring;
import org.orrery.schema.ActionDef;
import org.orrery.schema.value.ActionSpec;
import org.orrery.xml.Element;

/** Reports an action that is undefined, has the wrong payload, or has no listener or no sender. */
public final class BadAction implements Rule {
  private static final MemberPath EXTERNAL = MemberPath.attribute("external");

  @Override
  public void check(RuleContext context) {
    Entity entity = context.entity();
    Element element = entity.element();
    if (entity.role() == Role.DEFINITION && element.is("action")) {
      checkUse(context, entity);
    } else if (entity.role() == Role.DECLARATION
        && !element.is("member")
        && (!entity.name().isEmpty() || element.attribute("member") == null)) {
      if (!context.model().schema().actions().containsKey(entity.name())) {
        unknown(context, entity.namePath(), element, new ActionSpec("", entity.name(), ""), 0);
      }
    } else if (!context.values().isEmpty()) {
      for (Wiring wiring : Wiring.writtenBy(entity)) {
        Field own = wiring.fieldIn(entity);
        if (own != null) {
          checkValue(context, wiring, own.path(), own.element());
        }
      }
    }
  }

  private static void checkUse(RuleContext context, Entity action) {
    ActionDef def = context.model().schema().actions().get(action.name());
    for (boolean sends :
        def == null || def.external() ? List.<Boolean>of() : List.of(false, true)) {
      if (!Wiring.exists(context.model(), action.name(), sends)) {
        context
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

  private static void checkValue(RuleContext context, Wiring wiring, MemberPath path, Element at) {
    ActionDef def = context.model().schema().actions().get(wiring.action());
    String expected = def == null || !wiring.sends() ? null : def.expected(wiring.spec().payload());
    if (def == null) {
      unknown(context, path, at, wiring.spec(), wiring.index());
    } else if (expected != null) {
      badValue(
          context,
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
          context,
          path,
          at,
          "names no key, so it is never sent. Write it like 'Space " + wiring.spec().text() + "'.");
    }
    String key = wiring.spec().key();
    if (wiring.owner().isA("InputReceiver") && !key.isEmpty() && !KeyNames.isKnown(key)) {
      unknownKey(context, wiring, path, at);
    }
  }

  /**
   * Reports an unknown key name. A game may have its own keys, such as gamepad buttons, so a name
   * that resembles no known key is only a note.
   */
  private static void unknownKey(RuleContext context, Wiring wiring, MemberPath path, Element at) {
    ActionSpec spec = wiring.spec();
    List<String> near = KeyNames.near(spec.key());
    String message =
        "No key is called "
            + Phrases.quote(spec.key())
            + ", so "
            + context.entity().quoted()
            + " sends "
            + spec.action()
            + " only if the game passes that name on."
            + (near.isEmpty() ? "" : " Did you mean " + near.get(0) + "?");
    context
        .report(
            Code.UNKNOWN_KEY, near.isEmpty() ? Severity.NOTE : Severity.WARNING, path, at, message)
        .offer(() -> near.stream().map(key -> useKey(context.entity(), at, spec, key)).toList());
  }

  private static Fix useKey(Entity entity, Element at, ActionSpec spec, String key) {
    String text = new ActionSpec(key, spec.action(), spec.payload()).text();
    return Fix.choice(
        "Use the key " + key,
        transaction -> ElementFixes.xml(transaction, entity).setText(at, text));
  }

  private static void badValue(RuleContext context, MemberPath path, Element at, String rest) {
    context
        .report(Code.BAD_VALUE, path, at, context.describe(path) + " " + rest)
        .offer(() -> List.of(CommonFixes.remove("Remove the value", context.entity(), at)));
  }

  private static void unknown(
      RuleContext context, MemberPath path, Element at, ActionSpec spec, int index) {
    Entity entity = context.entity();
    ProjectModel model = context.model();
    context
        .report(
            Code.UNKNOWN_ACTION,
            path,
            at,
            "No schema defines the action "
                + Phrases.quote(spec.action())
                + ", so nothing can send or hear it.")
        .offer(
            () ->
                CommonFixes.join(
                    SpellingSuggestions.near(spec.action(), model.schema().actions().keySet())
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
                                            spec.withAction(name).text())))
                        .toList(),
                    List.of(
                        Fix.choice(
                                "Declare " + Phrases.quote(spec.action()) + " in the schema",
                                transaction ->
                                    SchemaEdits.add(
                                        transaction,
                                        Place.lastIn(SchemaEdits.file(transaction, model).root()),
                                        "action",
                                        spec.action()))
                            .ofKind("Declare it in the schema"))));
  }
}
