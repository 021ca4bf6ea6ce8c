package org.orrery.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The lifecycle hooks of an entity or a component, for a game's class to override. Each hook is
 * called on an entity, then its components, then its children; {@link #deactivate} and {@link
 * #dispose} use the reverse order. An exception in {@code init}, {@code load}, {@code postLoad} or
 * {@code activate} drops the entity. An exception in {@code deactivate} or {@code dispose} does not
 * stop the other calls. Both kinds become {@link Game#faults}, unless {@link Game#add} or {@link
 * Descriptors#create} can pass them to the caller.
 */
public abstract class Lifecycle {
  private List<Actions.Connection> listeners = List.of();

  Lifecycle() {}

  /** The entity that this is, or belongs to. */
  public abstract GameEntity entity();

  /** The values of its members. */
  public abstract Values values();

  /**
   * The game that it is in, from {@link #load} on.
   *
   * @throws IllegalStateException before that
   */
  public final Game game() {
    Game game = entity().game;
    if (game == null) {
      throw new IllegalStateException(entity() + " is not in a game yet.");
    }
    return game;
  }

  /**
   * Listens to the actions with a name that reach the entity, for as long as the entity lives. It
   * may be called from {@link #init} on, and adds a listener each time. For a listener that can be
   * disconnected, use {@link Actions#connect}.
   */
  protected final void hear(String action, Consumer<Action> listener) {
    GameEntity entity = entity();
    if (entity.game == null) {
      entity.waiting.add(() -> hear(action, listener));
    } else {
      listeners = listeners.isEmpty() ? new ArrayList<>(2) : listeners;
      listeners.add(entity.game.actions().connect(action, entity, listener));
    }
  }

  /** Disconnects the listeners that {@link #hear} added. */
  final void stopHearing() {
    listeners.forEach(Actions.Connection::disconnect);
    entity().connections.removeAll(listeners);
    listeners = List.of();
  }

  /**
   * Sends an action from the entity to itself, and so to its components. See {@link Actions#send}.
   */
  protected final void send(String action, @Nullable Object payload) {
    game().actions().send(action, payload, entity(), entity());
  }

  /** Called after creation, when the values are the descriptor's. */
  protected void init() {}

  /** Called when the values are those of the template or save. Other entities may not exist yet. */
  protected void load() {}

  /** Called when every entity exists and references are resolved. */
  protected void postLoad() {}

  /** Called when the entity has joined the scene. It gets updates from now on. */
  protected void activate() {}

  /** Called once for each step of the game, which lasts {@link Game#STEP} seconds. */
  protected void update(double seconds) {}

  /**
   * Called after {@link Game#reload} has given the entity a changed descriptor. Read again any
   * constant that is kept elsewhere.
   */
  protected void descriptorChanged() {}

  /** Called when the entity has left the scene, permanently or until its world is current again. */
  protected void deactivate() {}

  /**
   * Called before a save is written. Copy any state that is kept elsewhere into the values here.
   */
  protected void save() {}

  /** Called when the entity has left the game. This follows {@link #load} even if that threw. */
  protected void dispose() {}
}
