package org.orrery.rules;

import org.orrery.model.MemberPath;
import org.orrery.schema.ClassDef;

/** A class or component of the project's own schema is given a member that it does not declare. */
final class UnknownMember implements Rule {
  @Override
  public void check(Subject subject) {
    for (Subject.Value value : subject.values()) {
      if (value.def().isDeclared() || value.path().equals(MemberPath.of("group"))) {
        continue;
      }
      String component = value.path().component();
      ClassDef owner =
          component.isEmpty()
              ? subject.entity().classDef()
              : subject.model().schema().componentNamed(component);
      if (owner.own()) {
        subject.report(
            Code.UNKNOWN_MEMBER,
            value,
            owner.name()
                + " has no member '"
                + value.path().name()
                + "', so the game may ignore it on "
                + subject.entity().quoted()
                + ".");
      }
    }
  }
}
