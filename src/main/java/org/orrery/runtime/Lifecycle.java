package org.orrery.runtime;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The steps in the life of an entity or a component, for a game's class to override. Each reaches
 * an entity, then its components, then its children; {@link #deactivate} and {@link #dispose} go
 * the other way. An exception in one of the first four drops the entity, and one in {@code
 * deactivate} or {@code dispose} does not stop the others. Both become {@link Game#faults}, unless
 * {@link Game#add} or {@link Descriptors#create} can pass them on.
 */
public abstract class Lifecycle {
  Lifecycle() {}

  /** The entity that this is, or belongs to. */
  public abstract GameEntity entity();

  /** Its members. */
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
   * Hears the actions of a name that reach the entity, for as long as it lives. It may be called
   * from {@link #init} on, and adds a listener each time. For one that can be ended, use {@link
   * Actions#connect}.
   */
  protected final void hear(String action, Consumer<Action> listener) {
    GameEntity entity = entity();
    if (entity.game == null) {
      entity.waiting.add(() -> hear(action, listener));
    } else {
      entity.game.actions().connect(action, entity, listener);
    }
  }

  /**
   * Sends an action from the entity to itself, and so to its components. See {@link Actions#send}.
   */
  protected final void send(String action, @Nullable Object payload) {
    game().actions().send(action, payload, entity(), entity());
  }

  /** Its values are the descriptor's. */
  protected void init() {}

  /** Its values are those of the template or save. Other entities may not exist yet. */
  protected void load() {}

  /** Every entity exists, and references lead to them. */
  protected void postLoad() {}

  /** It has joined the scene, and gets updates from now on. */
  protected void activate() {}

  /** One step of the game, of {@link Game#STEP} seconds. */
  protected void update(double seconds) {}

  /** It has left the scene, for good or until its world comes back. */
  protected void deactivate() {}

  /**
   * Its saved values are about to be written, so any state that is kept elsewhere must go into
   * them.
   */
  protected void save() {}

  /** It has left the game. This follows {@link #load} even if that threw. */
  protected void dispose() {}
}
