package org.orrery.rules;

import java.util.List;
import java.util.stream.Collectors;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;

/** A descriptor extends itself, directly or through others. */
final class ExtendsCycle implements Rule {
  @Override
  public void check(Subject subject) {
    Entity entity = subject.entity();
    List<Entity> chain = entity.blueprint().chain();
    if (entity.isDescriptor() && chain.get(chain.size() - 1).base() == entity) {
      String loop = chain.stream().map(each -> each.type() + " -> ").collect(Collectors.joining());
      subject.report(
          Code.EXTENDS_CYCLE,
          MemberPath.EXTENDS,
          entity.quoted()
              + " extends itself ("
              + loop
              + entity.type()
              + "), so the game cannot load it.");
    }
  }
}
