package org.orrery.rules;

import java.util.List;
import org.orrery.edit.Phrases;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.rules.fix.Mending;

/** A descriptor extends itself, directly or through others. */
final class ExtendsCycle implements Rule {
  private static final int MOST_LINKS = 6;

  @Override
  public void check(Subject subject) {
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
                              transaction -> Mending.cutExtends(transaction, entity))
                          .ofKind("Cut the loop")));
    }
  }
}
