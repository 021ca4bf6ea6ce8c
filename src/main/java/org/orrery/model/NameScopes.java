package org.orrery.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The entities that match a name path, listed under each entity that they lie below. */
final class NameScopes {
  private final List<Entity> all;
  private final Map<Entity, List<Entity>> below = new HashMap<>();

  NameScopes(EntityFile file, NamePath path) {
    all = path.matches(file).stream().sorted(Entity.DOCUMENT_ORDER).toList();
    for (Entity match : all.size() < 2 ? List.<Entity>of() : all) {
      Entity head = requireNonNull(path.headOf(match));
      Entity scope = head.role() == Role.WORLD ? head : head.parent();
      // The root stands for the global pool, so what is in a world does not count as below it.
      for (; scope != null; scope = scope.role() == Role.WORLD ? null : scope.parent()) {
        below.computeIfAbsent(scope, absent -> new ArrayList<>(1)).add(match);
      }
    }
  }

  /**
   * The matches below the holder or its nearest ancestor that has any, or else all, in document
   * order.
   */
  List<Entity> nearest(Entity holder) {
    for (Entity scope = holder; scope != null; scope = scope.parent()) {
      List<Entity> found = below.get(scope);
      if (found != null) {
        return Collections.unmodifiableList(found);
      }
    }
    return all;
  }
}
