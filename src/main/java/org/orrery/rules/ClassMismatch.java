package org.orrery.rules;

import java.util.List;
import org.orrery.edit.AttributeEdits;
import org.orrery.edit.Phrases;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;

/** An instance names another class than its descriptor does. */
final class ClassMismatch implements Rule {
  @Override
  public void check(Subject subject) {
    Entity entity = subject.entity();
    String written = entity.isInstance() ? entity.attribute(MemberPath.CLASS) : "";
    String actual = entity.classDef().name();
    if (!written.isEmpty() && !actual.isEmpty() && !written.equals(actual)) {
      subject
          .report(
              Code.CLASS_MISMATCH,
              MemberPath.TYPE,
              entity.quoted()
                  + " says its class is "
                  + Phrases.quote(written)
                  + ", but type "
                  + entity.type()
                  + " is of class "
                  + actual
                  + ", so the game may make the wrong object.")
          .offer(
              () ->
                  List.of(
                      Fix.safe(
                          "Use the descriptor's class",
                          transaction -> AttributeEdits.writeClass(transaction, entity))));
    }
  }
}
