package org.orrery.preview;

import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.schema.value.BoolSyntax;

/** How much of an entity the editor hides, regardless of its members. */
public enum Hiding {
  NONE,
  /** Its mesh, sprite, icon and parts, but not its children. */
  OWN_LOOK,
  ALL;

  /**
   * Whether an owner with this hiding draws an entity: the owner itself, or a part of its group.
   */
  boolean shows(Entity entity, Entity owner) {
    return this != (entity == owner ? ALL : OWN_LOOK)
        && !BoolSyntax.isFalse(Members.value(entity, MemberPath.VISIBLE));
  }
}
