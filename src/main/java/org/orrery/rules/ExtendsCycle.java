package org.orrery.rules;

import java.util.List;
import java.util.stream.Collectors;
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
          chain.stream()
              .limit(MOST_LINKS)
              .map(each -> each.type() + " -> ")
              .collect(Collectors.joining());
      if (chain.size() > MOST_LINKS) {
        loop += Phrases.count(chain.size() - MOST_LINKS, "more", "more") + " -> ";
      }
      subject
          .report(
              Code.EXTENDS_CYCLE,
              MemberPath.EXTENDS,
              entity.quoted()
                  + " extends itself ("
                  + loop
                  + entity.type()
                  + "), so the game cannot load it.")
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
