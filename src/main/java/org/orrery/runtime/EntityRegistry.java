package org.orrery.runtime;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
  private static final int MAX_REMEMBERED_NAMES = 10_000;

  final Pool global;
  final Map<String, Pool> worlds = new LinkedHashMap<>();
  final Map<Long, GameEntity> byId = new HashMap<>();

  /** The active entities that have anything to do in a step. */
  final Set<GameEntity> updatable = new LinkedHashSet<>();

  @Nullable Pool current;
  @Nullable Stage stage;
  long nextId = 1;

  /** Transient entities count down, so the ids in a save do not depend on how many there were. */
  private long nextTransientId = Numbers.MAX_UNSIGNED;

  private final Deque<Runnable> deferred = new ArrayDeque<>();
  private boolean changing;

  /** The answers of {@link #firstNamed} so far, as scripts may ask at every step. */
  private final Map<String, Optional<GameEntity>> byName = new HashMap<>();

  EntityRegistry(Entity root) {
    global = new Pool(root);
  }

  /**
   * Runs a change that calls entities' hooks, and then the changes that the hooks requested with
   * {@link #defer}.
   */
  void runChange(Runnable change) {
    if (changing) {
      change.run();
      return;
    }
    changing = true;
    try {
      change.run();
      while (!deferred.isEmpty()) {
        deferred.removeFirst().run();
      }
    } finally {
      changing = false;
      deferred.clear();
    }
  }

  /** Runs a change once no other change is in progress. */
  void defer(Runnable change) {
    runChange(() -> deferred.add(change));
  }

  List<Pool> inUse() {
    return current == null ? List.of(global) : List.of(global, current);
  }

  /** The entities of every pool, each before its children. */
  Stream<GameEntity> all() {
    return Stream.concat(Stream.of(global), worlds.values().stream()).flatMap(Pool::entities);
  }

  boolean isInUse(GameEntity entity) {
    return entity.pool != null && (entity.pool == global || entity.pool == current);
  }

  /** The first entity with a name in the pools in use, leaving out parts. */
  Optional<GameEntity> firstNamed(String name) {
    if (byName.size() > MAX_REMEMBERED_NAMES) {
      forgetNames();
    }
    return byName.computeIfAbsent(
        name,
        absent ->
            inUse().stream()
                .flatMap(Pool::entities)
                .filter(each -> !each.isPart() && each.name().equals(name))
                .findFirst());
  }

  void forgetNames() {
    byName.clear();
  }

  private void forgetNames(GameEntity top) {
    if (!byName.isEmpty()) {
      top.subtree().forEach(each -> byName.remove(each.name()));
    }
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
    forgetNames(entity);
  }

  void unlink(GameEntity entity) {
    forgetNames(entity);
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
    updateActivation(entity);
  }

  /** Activates or deactivates an entity and its descendants, as its pool and its parent require. */
  void updateActivation(GameEntity entity) {
    boolean wanted =
        isInUse(entity)
            && (entity.parent == null
                || (entity.parent.active && ActiveSystem.isActiveUnderParent(entity)));
    if (!wanted) {
      runChange(() -> deactivate(entity));
    } else if (!entity.active) {
      runChange(() -> entity.subtree(ActiveSystem::isActiveUnderParent).forEach(this::activate));
    }
  }

  /** Activates an entity, unless an earlier entity's hook has already ended or activated it. */
  private void activate(GameEntity entity) {
    if (!entity.active
        && entity.postLoaded
        && !entity.ended
        && isInUse(entity)
        && (entity.parent == null || entity.parent.active)) {
      entity.active = true;
      if (entity.needsUpdates()) {
        updatable.add(entity);
      }
      if (stage != null) {
        stage.activate(entity);
      }
      try {
        entity.callHook(Lifecycle::activate);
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

  /**
   * Calls a clean-up hook on an entity's components and then on the entity. A failure is reported,
   * and does not stop the others.
   */
  private static void callCleanupHook(GameEntity entity, String name, Consumer<Lifecycle> hook) {
    entity.callHookInReverse(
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
        updatable.remove(entity);
        callCleanupHook(entity, "deactivate", Lifecycle::deactivate);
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

  /** Removes an entity and its descendants permanently. */
  void dispose(GameEntity top) {
    runChange(() -> removeSubtree(top));
  }

  private void removeSubtree(GameEntity top) {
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
      callCleanupHook(entity, "dispose", Lifecycle::dispose);
      entity.connections.forEach(Actions.Connection::disconnect);
    }
  }
}
