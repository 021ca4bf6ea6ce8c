package org.orrery.check.orrery;

import java.util.List;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.edit.AttributeEdits;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;

/** Reports an instance whose class differs from its descriptor's. */
public final class ClassMismatch implements Rule {
  @Override
  public void check(RuleContext context) {
    Entity entity = context.entity();
    String written = entity.isInstance() ? entity.attribute(MemberPath.CLASS) : "";
    String actual = entity.classDef().name();
    if (!written.isEmpty() && !actual.isEmpty() && !written.equals(actual)) {
      context
          .report(
              Code.CLASS_MISMATCH,
              MemberPath.TYPE,
              entity.quoted()
                  + " says its class is "
                  + Phrases.quote(written)
                  + ", but type "
                  + entity.type()
                  + " is of class "
                  + actual
                  + ", so the game may make the wrong object.")
          .offer(
              () ->
                  List.of(
                      Fix.safe(
                          "Use the descriptor's class",
                          transaction -> AttributeEdits.writeClass(transaction, entity))));
    }
  }
}
