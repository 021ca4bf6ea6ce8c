package org.orrery.check.generic;

import java.util.List;
import java.util.stream.Collectors;
import org.orrery.check.fix.Respelling;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.edit.MemberEdits;
import org.orrery.model.Dialect;
import org.orrery.model.Entity;

/** Reports a value that is valid for its type, but that the game reads as a different value. */
public final class MisreadValue implements Rule {
  @Override
  public void check(RuleContext context) {
    Entity entity = context.entity();
    for (RuleContext.Value value : context.values()) {
      String range = value.def().rangeExceeded(value.text());
      if (range != null) {
        String message =
            context.describe(value.path())
                + " is "
                + value.text()
                + ", but the game's 32-bit numbers are "
                + range
                + ".";
        context
            .report(Code.MISREAD_VALUE, value, message)
            .offer(() -> CommonFixes.reset(entity, value));
      }
    }
    Dialect dialect = entity.file().format().dialect();
    if (dialect != null) {
      for (Dialect.Misread each : dialect.misread(entity, context.fields())) {
        context
            .report(Code.MISREAD_VALUE, each.path(), each.element(), each.message())
            .offer(() -> fixes(entity, each));
      }
      reportAbsent(context, dialect.absentValues(entity));
    }
  }

  /** The fix is not marked safe, because it changes the value that the game has been reading. */
  private static List<Fix> fixes(Entity entity, Dialect.Misread misread) {
    String correction = misread.correction();
    return correction == null
        ? List.of()
        : List.of(
            CommonFixes.respell(
                entity.document(),
                misread.element(),
                misread.attribute(),
                new Respelling(correction, "Spell it as the game reads it", false)));
  }

  private static void reportAbsent(RuleContext context, List<Dialect.AbsentValue> absent) {
    if (absent.isEmpty()) {
      return;
    }
    Entity entity = context.entity();
    String message =
        entity.quoted()
            + " leaves out "
            + absent.stream().map(each -> each.path().toString()).collect(Collectors.joining(", "))
            + ". The game reads an absent value as zero or false, and not as the default that is shown.";
    context
        .report(Code.MISREAD_VALUE, absent.get(0).path(), entity.element(), message)
        .offer(
            () ->
                List.of(
                    Fix.choice(
                        "Write the values that are shown",
                        transaction ->
                            absent.forEach(
                                each ->
                                    MemberEdits.set(
                                        transaction, entity, each.path(), each.shown())))));
  }
}
