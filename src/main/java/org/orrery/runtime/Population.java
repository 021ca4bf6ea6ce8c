package org.orrery.runtime;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.schema.value.Numbers;

/** A game's entities: their pools and ids, and which of them are active. */
final class Population {
  final Pool global;
  final Map<String, Pool> worlds = new LinkedHashMap<>();
  final Map<Long, GameEntity> byId = new HashMap<>();

  /** The active entities that have anything to do in a step. */
  final Set<GameEntity> busy = new LinkedHashSet<>();

  @Nullable Pool current;
  @Nullable Stage stage;
  long nextId = 1;

  /** Transient entities count down, so the ids in a save do not depend on how many there were. */
  private long nextTransientId = Numbers.MAX_UNSIGNED;

  Population(Entity root) {
    global = new Pool(root);
  }

  List<Pool> inUse() {
    return current == null ? List.of(global) : List.of(global, current);
  }

  boolean isInUse(GameEntity entity) {
    return entity.pool != null && (entity.pool == global || entity.pool == current);
  }

  long freeId(boolean isTransient) {
    long id;
    do {
      nextId = nextId > Numbers.MAX_UNSIGNED ? 1 : nextId;
      id = isTransient ? nextTransientId-- : nextId++;
    } while (byId.containsKey(id));
    return id;
  }

  void link(GameEntity entity, @Nullable GameEntity parent, Pool pool) {
    entity.parent = parent;
    (parent == null ? pool.tops : parent.children).add(entity);
    entity.subtree().forEach(each -> each.pool = pool);
  }

  void unlink(GameEntity entity) {
    (entity.parent == null ? requireNonNull(entity.pool).tops : entity.parent.children)
        .remove(entity);
  }

  /** Activates or deactivates an entity, with those below it, so that it is as it should be. */
  void settle(GameEntity entity) {
    boolean wanted =
        isInUse(entity)
            && (entity.parent == null || (entity.parent.active && ActiveSystem.admits(entity)));
    if (!wanted) {
      deactivate(entity);
    } else if (!entity.active) {
      entity.subtree(ActiveSystem::admits).forEach(this::activate);
    }
  }

  /** An earlier one's hook may have ended this one, or activated it already. */
  private void activate(GameEntity entity) {
    if (!entity.active
        && !entity.ended
        && isInUse(entity)
        && (entity.parent == null || entity.parent.active)) {
      entity.active = true;
      if (!entity.components.isEmpty() || entity.getClass() != GameEntity.class) {
        busy.add(entity);
      }
      if (stage != null) {
        stage.activate(entity);
      }
      entity.forwards(Lifecycle::activate);
    }
  }

  void deactivate(GameEntity top) {
    List<GameEntity> all = top.active ? top.subtree(each -> each.active) : List.of();
    for (int i = all.size() - 1; i >= 0; i--) {
      GameEntity entity = all.get(i);
      if (entity.active) {
        entity.active = false;
        busy.remove(entity);
        entity.backwards(Lifecycle::deactivate);
        if (stage != null) {
          stage.deactivate(entity);
        }
      }
    }
  }

  /** Takes an entity out for good, with those below it. */
  void dispose(GameEntity top) {
    if (top.pool == null) {
      return;
    }
    deactivate(top);
    unlink(top);
    List<GameEntity> all = top.subtree();
    for (int i = all.size() - 1; i >= 0; i--) {
      GameEntity entity = all.get(i);
      entity.ended = true;
      entity.pool = null;
      byId.remove(entity.id, entity);
      entity.backwards(Lifecycle::dispose);
      entity.connections.forEach(Actions.Connection::disconnect);
    }
  }
}
