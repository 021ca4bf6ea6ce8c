package org.orrery.rules;

import org.orrery.edit.Phrases;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.Role;

/** The active world does not exist, or two worlds have one name. */
final class BadWorld implements Rule {
  @Override
  public void check(Subject subject) {
    Entity entity = subject.entity();
    EntityFile file = entity.file();
    if (entity.role() == Role.WORLD && file.world(entity.name()) != entity) {
      subject.report(
          Code.DUPLICATE_WORLD,
          MemberPath.attribute("name"),
          "An earlier world is also called "
              + entity.quoted()
              + ", so the game can never switch to this one.");
    }
    if (entity.role() == Role.ROOT && file.has(Format.Trait.INSTANCES)) {
      String active = entity.attribute(MemberPath.ACTIVE_WORLD);
      if (!active.isEmpty() && file.world(active) == null) {
        subject.report(
            Code.UNKNOWN_WORLD,
            MemberPath.ACTIVE_WORLD,
            "No world is called " + Phrases.quote(active) + ", so the game has none to start in.");
      }
    }
  }
}
