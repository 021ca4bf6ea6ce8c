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

/**
 * Reports a descriptor that extends itself, directly or through others.
 */
public final class ExtendsCycle implements Rule {
  private static final int MOST_LINKS = 6;

  @Override
  public void check(RuleContext subject) {
    Entity entity = subject.entity();
    List<Entity> chain = entity.blueprint().chain();
    if (entity.isDescriptor() && chain.get(chain.size() - 1).base() == entity) {
      String loop =
          Phrases.loop(
              chain.stream().map(each -> String.valueOf(each.type())).toList(), MOST_LINKS);
      subject
          .report(
              Code.EXTENDS_CYCLE,
              MemberPath.EXTENDS,
              entity.quoted() + " extends itself (" + loop + "), so the game cannot load it.")
          .offer(
              () ->
                  List.of(
                      Fix.choice(
                              "Cut the loop here",
                              transaction -> ElementFixes.cutExtends(transaction, entity))
                          .ofKind("Cut the loop")));
    }
  }
}
