package org.orrery.runtime;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.model.PathMapper;
import org.orrery.storage.AtomicFile;
import org.orrery.xml.Encoding;

/** A running template or save. It reads no clock, so the same calls always give the same result. */
public final class Game implements AutoCloseable {
  /** The duration of one update, in seconds. */
  public static final double STEP = 1.0 / 60;

  private static final int MAX_CATCH_UP_STEPS = 15;

  final KeyState keys = new KeyState();
  final EntityRegistry registry;
  final Collisions collisions = new Collisions(this);
  final SeededRandom random = new SeededRandom();
  final ScriptRunner scripts = new ScriptRunner(this);
  @Nullable CameraController camera;

  /** While ended entities are removed, how many times in a row their removal has ended others. */
  int removalRound;

  private final Descriptors descriptors;
  private final Actions actions = new Actions(this);
  private final FaultList faults = new FaultList();
  private final Deque<GameEntity> ending = new ArrayDeque<>();
  final Reloader reloader;
  private long steps;
  private double pendingSeconds;
  private boolean stepping;
  private boolean started;
  private boolean closed;
  private final boolean isNew;

  /**
   * Where a camera stands in the world, and what it looks at.
   *
   * @param eye its position
   * @param target a point in the middle of its view
   */
  public record Viewpoint(Vector3dc eye, Vector3dc target) {}

  /** {@code prepare} may connect listeners before any entity is loaded. */
  Game(Descriptors descriptors, EntityFile file, Consumer<Game> prepare) {
    this.descriptors = descriptors;
    registry = new EntityRegistry(file.root());
    isNew = !file.has(Format.Trait.IDS);
    reloader = new Reloader(this);
    prepare.accept(this);
    registry.runChange(
        () -> {
          new Loader(this, registry, file).load();
          started = true;
          registry
              .inUse()
              .forEach(pool -> List.copyOf(pool.tops).forEach(registry::updateActivation));
        });
    if (!isNew && !file.root().element().strippedAttribute(SeededRandom.SEED).isEmpty()) {
      // The saved game has already drawn what its scripts draw on starting.
      random.read(file.root().element());
    }
  }

  /**
   * Loads a template or save, and activates its global pool and its active world. Whatever cannot
   * be loaded is left out, and named in {@link #faults}.
   *
   * @throws IOException if the file cannot be read, does not parse, or is of another kind
   */
  public static Game load(Descriptors descriptors, Path file) throws IOException {
    return new Game(descriptors, descriptors.hierarchy(file), game -> {});
  }

  /** The descriptors that the game's entities are made from. */
  public Descriptors descriptors() {
    return descriptors;
  }

  /** Whether it was loaded from a template, rather than from a save. */
  public boolean isNew() {
    return isNew;
  }

  /** The dispatcher that sends the game's actions and connects listeners to them. */
  public Actions actions() {
    return actions;
  }

  /** A sentence for each distinct fault so far, oldest first. */
  public List<String> faults() {
    return faults.view();
  }

  /**
   * Sets the scene, and immediately adds the active entities to it. They are removed from any
   * earlier scene.
   */
  public void setStage(Stage stage) {
    List<GameEntity> active = entities().stream().filter(GameEntity::isActive).toList();
    for (int i = active.size() - 1; i >= 0 && registry.stage != null; i--) {
      registry.stage.deactivate(active.get(i));
    }
    registry.stage = stage;
    active.forEach(stage::activate);
  }

  /** The seconds played since it was loaded. */
  public double time() {
    return steps / 60.0;
  }

  /**
   * Updates each active entity once, then stops solid colliders and sends OnTouch and OnLeave, then
   * removes the entities that have ended. An entity that is added during the step gets its first
   * update in the next step. An exception in an update ends the step, and reaches the caller.
   *
   * @throws IllegalStateException if it is called from inside a step, or the game is closed
   */
  public void step() {
    requireIdle("A step may not start inside another.");
    stepping = true;
    steps++;
    try {
      collisions.beginStep();
      for (GameEntity entity : List.copyOf(registry.updatable)) {
        entity.callHook(
            each -> {
              if (entity.active && !entity.ended && !entity.frozen) {
                each.update(STEP);
              }
            });
      }
      collisions.step();
      scripts.endStep(steps);
    } finally {
      removeEnded();
      keys.endStep();
      stepping = false;
    }
  }

  private void removeEnded() {
    for (removalRound = 0; !ending.isEmpty(); removalRound++) {
      for (int left = ending.size(); left > 0; left--) {
        registry.dispose(ending.removeFirst());
      }
    }
    removalRound = 0;
  }

  /**
   * Takes as many steps as fit in the time since the last frame, and carries the remainder over.
   * After a stall it catches up a quarter second at most.
   */
  public void advance(double seconds) {
    requireOpen();
    pendingSeconds =
        Math.min(pendingSeconds + (seconds > 0 ? seconds : 0), MAX_CATCH_UP_STEPS * STEP);
    for (; pendingSeconds > STEP - 1e-9 && !closed; pendingSeconds -= STEP) {
      step();
    }
  }

  /**
   * Tells InputReceivers that a key, such as {@code W}, {@code Left} or {@code Space} in any letter
   * case, went down or up.
   */
  public void setKey(String key, boolean down) {
    keys.set(key, down);
  }

  /** The camera position of the active CameraController, if there is one. */
  public Optional<Viewpoint> viewpoint() {
    return Optional.ofNullable(camera).map(CameraController::viewpoint);
  }

  /** The entities of the global pool and the current world, each before its children. */
  public List<GameEntity> entities() {
    return registry.inUse().stream().flatMap(Pool::entities).toList();
  }

  /** The entity with an id in the global pool or the current world, found in constant time. */
  public Optional<GameEntity> byId(long id) {
    return Optional.ofNullable(registry.byId.get(id)).filter(registry::isInUse);
  }

  /**
   * The first entity with a name in the global pool or the current world. Parts are found by {@link
   * GameEntity#child}.
   */
  public Optional<GameEntity> byName(String name) {
    return registry.firstNamed(name);
  }

  /**
   * Adds an entity of a type at the top of the current world, or of the global pool if there is
   * none.
   *
   * @param rotation in degrees
   * @throws IllegalArgumentException if no library defines the type
   */
  public GameEntity spawn(long type, Vector3dc position, Vector3dc rotation, Vector3dc scale) {
    GameEntity entity = descriptors.create(type);
    if (entity.values().has("position")) {
      entity.values().set("position", position);
      entity.values().set("rotation", rotation);
      entity.values().set("scale", scale);
    }
    add(entity, null);
    return entity;
  }

  /**
   * Loads, post-loads and activates an entity from {@link Descriptors#create}. If load or post-load
   * throws, the entity is disposed and the exception reaches the caller.
   *
   * @param parent the entity to put it under, or null to place it as {@link #spawn} does
   * @throws IllegalArgumentException if the entity is in a game already, or the parent is not in
   *     this one
   */
  public void add(GameEntity entity, @Nullable GameEntity parent) {
    requireOpen();
    if (entity.game != null || (parent != null && (parent.game != this || parent.pool == null))) {
      throw new IllegalArgumentException(
          entity.game != null
              ? entity + " is in a game already."
              : parent + " is not in this game.");
    }
    Pool pool =
        parent != null
            ? requireNonNull(parent.pool)
            : requireNonNullElse(registry.current, registry.global);
    runOrDispose(entity, () -> join(entity, parent, pool, -1));
    if (started) {
      finishAdding(entity);
    } else {
      registry.defer(() -> finishAdding(entity));
    }
  }

  private void finishAdding(GameEntity entity) {
    if (entity.pool == null) {
      return;
    }
    runOrDispose(
        entity,
        () -> {
          ReferenceResolver.resolve(entity, text -> ReferenceResolver.find(this, text));
          entity.subtree().forEach(GameEntity::postLoadOnce);
        });
    if (entity.parent != null && entity.parent.ended) {
      end(entity);
    } else {
      registry.updateActivation(entity);
    }
  }

  private void runOrDispose(GameEntity entity, Runnable step) {
    try {
      step.run();
    } catch (RuntimeException failure) {
      registry.dispose(entity);
      throw failure;
    }
  }

  /** Puts an entity at a point of the world. Nothing on the way touches or stops its colliders. */
  public void teleport(GameEntity entity, Vector3dc point) {
    Motion.placeInWorld(entity, point);
    collisions.noteJump(entity);
  }

  /** Restarts the random numbers that scripts draw. A save keeps their state. */
  public void setSeed(long seed) {
    random.setSeed(seed);
  }

  /**
   * Reads the libraries, schemas, groups and scripts that have changed on disk, and gives the
   * changes to the running entities, which keep their own state. Returns whether any had changed. A
   * script that does not compile becomes a fault, and its earlier version goes on.
   *
   * @throws IOException if a changed XML file does not parse. Nothing is changed then
   * @throws IllegalStateException if it is called from inside a step, or the game is closed
   */
  public boolean reload() throws IOException {
    requireIdle("A game cannot be reloaded inside a step.");
    if (scripts.budget().depth() > 0) {
      throw new IllegalStateException("A game cannot be reloaded inside a script.");
    }
    descriptors.readChangedFiles();

    boolean scriptsChanged = !scripts.reloadChanged().isEmpty();
    return reloader.run() || scriptsChanged;
  }

  private void requireIdle(String refusal) {
    requireOpen();
    if (stepping) {
      throw new IllegalStateException(refusal);
    }
  }

  /** The names of its worlds. */
  public List<String> worlds() {
    return List.copyOf(registry.worlds.keySet());
  }

  /** The name of the current world, if it has any. */
  public Optional<String> world() {
    return Optional.ofNullable(registry.current).map(pool -> pool.source.name());
  }

  /**
   * Deactivates the current world and activates another. The old world keeps its state. If entities
   * are being loaded, activated or deactivated, the switch is deferred until that has finished.
   *
   * @throws IllegalArgumentException if there is no such world
   */
  public void switchWorld(String name) {
    Pool next = pool(name);
    registry.defer(
        () -> {
          Pool left = requireNonNull(registry.current);
          registry.current = next;
          registry.forgetNames();
          Stream.of(left, next)
              .forEach(pool -> List.copyOf(pool.tops).forEach(registry::updateActivation));
        });
  }

  /**
   * Moves an entity and its descendants to the top of a pool. The entity keeps its id, its place in
   * space, its other members and the references to it. The move may be deferred, as in {@link
   * #switchWorld}.
   *
   * @param world a world's name, or null for the global pool
   * @throws IllegalArgumentException if there is no such world, or the entity is a part or is not
   *     in this game
   */
  public void transfer(GameEntity entity, @Nullable String world) {
    Pool pool = world == null ? registry.global : pool(world);
    if (entity.game != this || entity.pool == null || entity.isPart()) {
      throw new IllegalArgumentException(
          entity
              + (entity.isPart()
                  ? " is a part, and goes only with its owner."
                  : " is not in this game."));
    }
    registry.defer(() -> registry.moveToTop(entity, pool));
  }

  /**
   * The text of a save from which the game can continue. It holds every pool, without parts and
   * transient entities.
   */
  public String saveText() {
    return saveText(PathMapper.NONE);
  }

  String saveText(PathMapper paths) {
    requireOpen();
    return new SaveWriter(this, paths).write();
  }

  /**
   * Writes {@link #saveText} in UTF-8, so that a crash leaves either the old file or the new. Its
   * name should end in {@code .save.xml}.
   *
   * @throws IOException if the file cannot be written
   */
  public void save(Path file) throws IOException {
    AtomicFile.write(file, Encoding.DEFAULT.encode(saveText()));
  }

  /** Deactivates and disposes every entity. A closed game cannot be stepped, added to or saved. */
  @Override
  public void close() {
    registry.disposeAll();
    closed = true;
    // Dispose any entities that were spawned while the others were being disposed.
    registry.disposeAll();
    scripts.close();
  }

  private void requireOpen() {
    if (closed) {
      throw new IllegalStateException("The game is closed.");
    }
  }

  private Pool pool(String world) {
    Pool pool = registry.worlds.get(world);
    if (pool == null) {
      throw new IllegalArgumentException("No world is called '" + world + "'.");
    }
    return pool;
  }

  /** Links an entity into the tree, and loads it and its parts. An id of -1 requests a new id. */
  void join(GameEntity entity, @Nullable GameEntity parent, Pool pool, long id) {
    boolean unsaved =
        !SaveWriter.isKept(entity)
            || Stream.iterate(parent, Objects::nonNull, each -> each.parent)
                .anyMatch(each -> !SaveWriter.isKept(each));
    entity.id = id >= 0 ? id : registry.freeId(unsaved);
    registry.byId.put(entity.id, entity);
    registry.link(entity, parent, pool);
    loadAll(entity.subtree());
  }

  void loadAll(List<GameEntity> all) {
    all.forEach(each -> each.game = this);
    for (GameEntity each : all) {
      each.waiting.forEach(Runnable::run);
      each.waiting.clear();
      each.callHook(Lifecycle::load);
    }
  }

  void end(GameEntity entity) {
    entity.subtree().forEach(each -> each.ended = true);
    ending.add(entity);
  }

  void report(String fault) {
    faults.add(fault);
  }
}
