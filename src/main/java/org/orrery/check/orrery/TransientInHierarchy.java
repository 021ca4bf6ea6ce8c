package org.orrery.check.orrery;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.orrery.check.generic.CommonFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;

/** Reports an entity of a transient type in a template or save. Such types are never saved. */
public final class TransientInHierarchy implements Rule {
  @Override
  public void check(RuleContext context) {
    Entity entity = context.entity();
    if (entity.isInstance() && entity.blueprint().isTransient()) {
      context
          .report(
              Code.TRANSIENT_IN_HIERARCHY,
              MemberPath.TYPE,
              entity.quoted()
                  + " is of a transient type, so it is left out whenever the game is saved.")
          .offer(
              () ->
                  List.of(
                      CommonFixes.set(
                          "Have its type saved",
                          requireNonNull(entity.base()),
                          MemberPath.TRANSIENT,
                          "false"),
                      CommonFixes.delete(entity)));
    }
  }
}
