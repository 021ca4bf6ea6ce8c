package org.orrery.rules;

import java.util.List;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;

/** An instance stands under a parent whose class lists other children. */
final class ChildNotAllowed implements Rule {
  @Override
  public void check(Subject subject) {
    Entity entity = subject.entity();
    Entity parent = entity.parent();
    List<String> allowed = parent == null ? null : parent.classDef().children();
    if (parent == null || allowed == null || entity.base() == null) {
      return;
    }
    if (allowed.stream().noneMatch(entity.classDef()::isA)) {
      String takes = allowed.isEmpty() ? "no children" : "only " + String.join(", ", allowed);
      subject.report(
          Code.CHILD_NOT_ALLOWED,
          MemberPath.TYPE,
          entity.quoted()
              + " is of class "
              + entity.classDef().name()
              + ", but "
              + parent.quoted()
              + " takes "
              + takes
              + ".");
    }
  }
}
