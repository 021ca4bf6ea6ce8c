package org.orrery.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Entity;
import org.orrery.schema.value.Numbers;

/** A game's entities: their pools and ids, and which of them are active. */
final class EntityRegistry {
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

  private final Deque<Runnable> putOff = new ArrayDeque<>();
  private boolean changing;

  EntityRegistry(Entity root) {
    global = new Pool(root);
  }

  /**
   * Makes a change that calls entities' hooks, and then those that the hooks asked for {@link
   * #afterwards}.
   */
  void atOnce(Runnable change) {
    if (changing) {
      change.run();
      return;
    }
    changing = true;
    try {
      change.run();
      while (!putOff.isEmpty()) {
        putOff.removeFirst().run();
      }
    } finally {
      changing = false;
      putOff.clear();
    }
  }

  /** Makes a change once no other is under way. */
  void afterwards(Runnable change) {
    atOnce(() -> putOff.add(change));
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

  void moveToTop(GameEntity entity, Pool pool) {
    deactivate(entity);
    if (entity.pool == null) {
      return;
    }
    if (entity.parent != null
        && entity.values().has("scale")
        && !entity.parent.worldTransform().equals(new Matrix4d(), 0)) {
      Matrix4d world = entity.worldTransform();
      entity.values().put("position", List.of(world.getTranslation(new Vector3d())));
      entity.values().put("scale", List.of(world.getScale(new Vector3d())));
      Vector3d turn = world.normalize3x3().getEulerAnglesZYX(new Vector3d()).mul(180 / Math.PI);
      if (turn.isFinite()) {
        entity.values().put("rotation", List.of(turn));
      }
    }
    unlink(entity);
    link(entity, null, pool);
    settle(entity);
  }

  /** Activates or deactivates an entity, with those below it, so that it is as it should be. */
  void settle(GameEntity entity) {
    boolean wanted =
        isInUse(entity)
            && (entity.parent == null || (entity.parent.active && ActiveSystem.admits(entity)));
    if (!wanted) {
      atOnce(() -> deactivate(entity));
    } else if (!entity.active) {
      atOnce(() -> entity.subtree(ActiveSystem::admits).forEach(this::activate));
    }
  }

  /** An earlier one's hook may have ended this one, or activated it already. */
  private void activate(GameEntity entity) {
    if (!entity.active
        && entity.postLoaded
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
      try {
        entity.forwards(Lifecycle::activate);
      } catch (RuntimeException failure) {
        entity
            .game()
            .report(
                "'"
                    + entity
                    + "' cannot be activated, so it ends: "
                    + FaultList.describe(failure)
                    + ".");
        entity.end();
      }
    }
  }

  /** Tidying goes on past a hook that fails. */
  private static void tidy(GameEntity entity, String name, Consumer<Lifecycle> hook) {
    entity.backwards(
        each -> {
          try {
            hook.accept(each);
          } catch (RuntimeException failure) {
            entity
                .game()
                .report(
                    "The "
                        + name
                        + " of '"
                        + entity
                        + "' failed: "
                        + FaultList.describe(failure)
                        + ".");
          }
        });
  }

  private void deactivate(GameEntity top) {
    List<GameEntity> all = top.active ? top.subtree(each -> each.active) : List.of();
    for (int i = all.size() - 1; i >= 0; i--) {
      GameEntity entity = all.get(i);
      if (entity.active) {
        entity.active = false;
        busy.remove(entity);
        tidy(entity, "deactivate", Lifecycle::deactivate);
        if (stage != null) {
          stage.deactivate(entity);
        }
      }
    }
  }

  void disposeAll() {
    Stream.concat(worlds.values().stream(), Stream.of(global))
        .forEach(pool -> List.copyOf(pool.tops).forEach(this::dispose));
  }

  /** Takes an entity out for good, with those below it. */
  void dispose(GameEntity top) {
    atOnce(() -> takeOut(top));
  }

  private void takeOut(GameEntity top) {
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
      tidy(entity, "dispose", Lifecycle::dispose);
      entity.connections.forEach(Actions.Connection::disconnect);
    }
  }
}
