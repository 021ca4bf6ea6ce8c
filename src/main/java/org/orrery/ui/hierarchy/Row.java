package org.orrery.ui.hierarchy;

import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;

/** A row of the tree: an entity, or a heading over some descriptors. */
record Row(@Nullable Entity entity, String heading) {
  static Row of(Entity entity) {
    return new Row(entity, "");
  }

  static Row heading(String text) {
    return new Row(null, text);
  }

  @Override
  public String toString() {
    return entity == null ? heading : entity.title();
  }
}
