package org.orrery.rules;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;

/** A template or save holds an entity of a type that is never saved. */
final class TransientInHierarchy implements Rule {
  @Override
  public void check(Subject subject) {
    Entity entity = subject.entity();
    if (entity.isInstance() && entity.blueprint().isTransient()) {
      subject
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
