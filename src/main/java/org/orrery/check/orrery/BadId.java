package org.orrery.check.orrery;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.orrery.check.fix.LookalikeCharacters;
import org.orrery.check.generic.CommonFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.check.rule.RulePhrases;
import org.orrery.edit.AttributeEdits;
import org.orrery.model.Entity;
import org.orrery.model.EntityId;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;

/** Reports an entity in a save that has no id, or the same id as an earlier entity. */
public final class BadId implements Rule {
  @Override
  public void check(RuleContext context) {
    Entity entity = context.entity();
    if (!entity.isInstance() || !entity.file().has(Format.Trait.IDS)) {
      return;
    }
    EntityId id = entity.id();
    if (id == null) {
      String written = entity.attribute(MemberPath.ID);
      String message =
          written.isEmpty()
              ? entity.quoted() + " has no id, so nothing in the save can refer to it."
              : context.describe(MemberPath.ID)
                  + " must be a number from 0 to 4294967295, not "
                  + Phrases.quote(written)
                  + "."
                  + RulePhrases.appendedSentence(LookalikeCharacters.cause(written));
      report(context, written.isEmpty() ? Code.MISSING_ID : Code.BAD_VALUE, message);
      return;
    }
    Entity first = requireNonNull(entity.file().firstWithId(id));
    if (first != entity) {
      report(
          context,
          Code.DUPLICATE_ID,
          "Id "
              + id
              + " already belongs to "
              + first.quoted()
              + ", so references can never reach "
              + entity.quoted()
              + ".");
    }
  }

  private static void report(RuleContext context, Code code, String message) {
    Entity entity = context.entity();
    Fix fix =
        Fix.safe("Give a fresh id", transaction -> AttributeEdits.giveFreshId(transaction, entity));
    context.report(code, MemberPath.ID, message).offer(() -> fixes(entity, fix));
  }

  /**
   * Prefers replacing lookalike characters to assigning a new id, because references may use the
   * number.
   */
  private static List<Fix> fixes(Entity entity, Fix fresh) {
    List<Fix> plain = CommonFixes.plainNumber(entity, MemberPath.ID);
    return plain.isEmpty() ? List.of(fresh) : plain;
  }
}
