package org.orrery.check.orrery;

import java.util.List;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.FixList;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.edit.GroupEdits;
import org.orrery.model.Entity;

/** Reports a part that has no name, or the same name as an earlier part of its group. */
public final class BadPartName implements Rule {
  @Override
  public void check(RuleContext context) {
    Entity part = context.entity();
    Entity first = part.file().tree().named(part.name());
    if (!part.isPart() || first == part) {
      return;
    }
    FixList fixList =
        first == null
            ? context.report(
                Code.BLANK_NAME,
                part.namePath(),
                "A part has no name, so the game cannot tell it from the root's missing parent.")
            : context.report(
                Code.DUPLICATE_NAME,
                part.namePath(),
                "An earlier part is also called "
                    + part.quoted()
                    + ", so the game cannot tell which one a child means.");
    // If children name this parent, only the user knows which part they belong to, so the fix
    // is not safe.
    fixList.offer(
        () ->
            List.of(
                Fix.choice(
                        "Give a free name",
                        transaction -> GroupEdits.giveFreeName(transaction, part))
                    .safeIf(first == null || !first.hasChildren())));
  }
}
