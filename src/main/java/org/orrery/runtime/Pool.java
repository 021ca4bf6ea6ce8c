package org.orrery.runtime;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.orrery.model.Entity;

/** The top-level entities of one world, or the global ones. */
final class Pool {
  final Set<GameEntity> tops = new LinkedHashSet<>();

  /** The world or the root that it was loaded from. */
  final Entity source;

  Pool(Entity source) {
    this.source = source;
  }

  Stream<GameEntity> entities() {
    return tops.stream().flatMap(top -> top.subtree().stream());
  }
}
