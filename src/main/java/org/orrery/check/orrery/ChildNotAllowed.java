package org.orrery.check.orrery;

import java.util.List;
import org.orrery.check.generic.CommonFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Rule;
import org.orrery.check.rule.RuleContext;
import org.orrery.edit.Place;
import org.orrery.edit.TreeEdits;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Phrases;

/** Reports an instance whose parent's class does not allow children of its class. */
public final class ChildNotAllowed implements Rule {
  @Override
  public void check(RuleContext context) {
    Entity entity = context.entity();
    Entity parent = entity.parent();
    List<String> allowed = parent == null ? null : parent.classDef().children();
    if (parent == null
        || allowed == null
        || (entity.isPart() ? entity.classDef().name().isEmpty() : entity.base() == null)) {
      return;
    }
    if (!allowsChild(parent, entity)) {
      String allowedText = allowed.isEmpty() ? "no children" : "only " + String.join(", ", allowed);
      context
          .report(
              Code.CHILD_NOT_ALLOWED,
              MemberPath.TYPE,
              entity.quoted()
                  + " is of class "
                  + entity.classDef().name()
                  + ", but "
                  + parent.quoted()
                  + " takes "
                  + allowedText
                  + ".")
          .offer(() -> List.of(moveOut(entity, parent), CommonFixes.delete(entity)));
    }
  }

  /** Creates a fix that moves the entity after the nearest ancestor whose own parent allows it. */
  private static Fix moveOut(Entity entity, Entity parent) {
    Entity left = parent;
    while (left.parent() != null && !allowsChild(left.parent(), entity)) {
      left = left.parent();
    }
    Entity after = left;
    return Fix.choice(
            "Move it out of " + Phrases.quote(after.title()),
            transaction -> TreeEdits.move(transaction, List.of(entity), Place.after(after)))
        .ofKind("Move it out of its parent");
  }

  private static boolean allowsChild(Entity parent, Entity child) {
    List<String> allowed = parent.classDef().children();
    return allowed == null || allowed.stream().anyMatch(child.classDef()::isA);
  }
}
