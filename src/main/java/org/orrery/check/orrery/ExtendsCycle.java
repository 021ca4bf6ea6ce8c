package org.orrery.check.orrery;

import java.util.List;
import org.orrery.check.fix.ElementFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;

/** Reports a descriptor that extends itself, directly or through others. */
public final class ExtendsCycle implements Rule {
  private static final int MAX_NAMES_LISTED = 6;

  @Override
  public void check(RuleContext context) {
    Entity entity = context.entity();
    List<Entity> chain = entity.blueprint().chain();
    if (entity.isDescriptor()
        && entity.blueprint().loops()
        && chain.get(chain.size() - 1).base() == entity) {
      String loop =
          Phrases.loop(
              chain.stream().map(each -> String.valueOf(each.type())).toList(), MAX_NAMES_LISTED);
      context
          .report(
              Code.EXTENDS_CYCLE,
              MemberPath.EXTENDS,
              entity.quoted() + " extends itself (" + loop + "), so the game cannot load it.")
          .offer(
              () ->
                  List.of(
                      Fix.choice(
                              "Cut the loop here",
                              transaction -> ElementFixes.removeExtends(transaction, entity))
                          .ofKind("Cut the loop")));
    }
  }
}
