package org.orrery.ui.hierarchy;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.ui.controls.Messages;

/**
 * A row of the tree: an entity, a heading, or a part that an entity gets from its group.
 *
 * @param owner for a part, the row of the entity or part that uses the group
 */
record Row(@Nullable Entity entity, String heading, @Nullable Entity part, @Nullable Row owner) {
  static final Row GLOBAL = heading(Messages.of("hierarchy.globalPool"));
  static final Row UNATTACHED = heading(Messages.of("hierarchy.unattached"));

  static Row of(Entity entity) {
    return new Row(entity, "", null, null);
  }

  static Row heading(String text) {
    return new Row(null, text, null, null);
  }

  static Row part(Entity part, @Nullable Row owner) {
    return new Row(null, "", part, owner);
  }

  /** The row's entity or part. A heading has neither. */
  @Nullable Entity shown() {
    return entity != null ? entity : part;
  }

  /** This row, its owner, that row's owner and so on, ending at a row that is not a part. */
  Stream<Row> withOwners() {
    return Stream.iterate(this, Objects::nonNull, Row::owner);
  }

  @Override
  public String toString() {
    Entity shown = shown();
    return shown == null ? heading : shown.title();
  }
}
