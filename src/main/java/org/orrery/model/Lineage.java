package org.orrery.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.orrery.prefab.Prefab;
import org.orrery.prefab.Prefabs;

/** Inheritance among entities of any kind, for an edit of many of them. */
public final class Lineage {
  private Lineage() {}

  /** A number that is greater for an entity than for any that it inherits from. */
  public static int depthOf(Entity entity) {
    return entity.isPrefab()
        ? Prefabs.lineage(entity.prefab()).size()
        : entity.blueprint().chain().size() + (entity.isDescriptor() ? 0 : 1);
  }

  /**
   * The descriptors and game's definitions that inherit from any of some entities, and are not
   * among them.
   */
  public static List<Entity> descendantsOf(Collection<Entity> entities) {
    Set<Entity> seen = new HashSet<>(entities);
    List<Entity> found = new ArrayList<>();
    Deque<Entity> todo = new ArrayDeque<>(entities);
    while (!todo.isEmpty()) {
      Entity next = todo.removeFirst();
      TypeId type = next.isDescriptor() ? next.type() : null;
      for (Entity child :
          next.isPrefab()
              ? PrefabIndex.entitiesOf(next.prefab().children())
              : type == null
                  ? List.<Entity>of()
                  : next.file().model().catalog().derivedFrom(type)) {
        if (seen.add(child)) {
          found.add(child);
          todo.addLast(child);
        }
      }
    }
    return found;
  }

  /** The entity itself or, if an edit has given a game's definition an override, that override. */
  public static Entity current(Entity entity) {
    return entity.isPrefab()
            && (!entity.isLive() || entity.prefab().state() == Prefab.State.REPLACED)
        ? PrefabIndex.of(entity).winner(entity)
        : entity;
  }
}
