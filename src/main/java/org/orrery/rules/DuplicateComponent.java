package org.orrery.rules;

import org.orrery.model.Entity;
import org.orrery.model.MemberElements;
import org.orrery.xml.Element;

/** An entity has two components of one class. */
final class DuplicateComponent implements Rule {
  @Override
  public void check(Subject subject) {
    Entity entity = subject.entity();
    for (Element component : MemberElements.components(entity)) {
      String name = MemberElements.classOf(component);
      if (!name.isEmpty() && MemberElements.holder(entity, name) != component) {
        String message =
            entity.quoted()
                + " has more than one "
                + name
                + " component, and only the first counts.";
        subject.report(Code.DUPLICATE_COMPONENT, null, component, message, null);
      }
    }
  }
}
