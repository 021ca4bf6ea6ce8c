package org.orrery.rules;

import org.orrery.edit.Phrases;
import org.orrery.model.Entity;
import org.orrery.model.MemberElements;
import org.orrery.model.MemberPath;
import org.orrery.schema.Schema;
import org.orrery.xml.Element;

/** A project that has a schema uses a class or component that no schema defines. */
final class UnknownClass implements Rule {
  @Override
  public void check(Subject subject) {
    Entity entity = subject.entity();
    Schema schema = subject.model().schema();
    if (!schema.hasOwn() || !entity.isDescriptor()) {
      return;
    }
    String name = entity.attribute(MemberPath.CLASS);
    if (!name.isEmpty() && !schema.classes().containsKey(name)) {
      subject.report(Code.UNKNOWN_CLASS, MemberPath.CLASS, message("class", name, entity));
    }
    for (Element component : MemberElements.components(entity)) {
      String kind = MemberElements.classOf(component);
      if (!kind.isEmpty() && !schema.components().containsKey(kind)) {
        subject.report(
            Code.UNKNOWN_CLASS, null, component, message("component", kind, entity), null);
      }
    }
  }

  private static String message(String what, String name, Entity entity) {
    return "No schema defines the "
        + what
        + " "
        + Phrases.quote(name)
        + ", so its members in "
        + entity.quoted()
        + " are not checked.";
  }
}
