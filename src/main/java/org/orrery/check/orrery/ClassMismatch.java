package org.orrery.check.orrery;

import java.util.List;
import org.orrery.check.generic.CommonFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.edit.AttributeEdits;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;
import org.orrery.model.TypeId;
import org.orrery.schema.ValueType;

/**
 * Reports an instance whose class differs from its descriptor's, and a member that names a
 * descriptor of the wrong class.
 */
public final class ClassMismatch implements Rule {
  @Override
  public void check(RuleContext context) {
    context.values().forEach(value -> checkMember(context, value));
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

  private static void checkMember(RuleContext context, RuleContext.Value value) {
    String wanted = value.def().targetClass();
    TypeId type =
        value.def().type() == ValueType.DESCRIPTOR && !wanted.isEmpty()
            ? TypeId.parse(value.text())
            : null;
    Entity target = type == null ? null : context.model().catalog().descriptor(type);
    if (target != null && !target.classDef().name().isEmpty() && !target.classDef().isA(wanted)) {
      context
          .report(
              Code.CLASS_MISMATCH,
              value,
              context.describe(value.path())
                  + " is "
                  + target.quoted()
                  + " of class "
                  + target.classDef().name()
                  + ", but it must be of class "
                  + wanted
                  + ".")
          .offer(() -> CommonFixes.reset(context.entity(), value));
    }
  }
}
