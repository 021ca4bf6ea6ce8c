package org.orrery.platform;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.store.AssetStore;

/** Holds a project's callbacks until its thread asks for them, or an event loop takes it over. */
public final class DeferredExecutor implements Executor {
  private final Queue<Runnable> callbacks = new ConcurrentLinkedQueue<>();

  private @Nullable Executor owner;

  @Override
  public synchronized void execute(Runnable callback) {
    if (owner == null) {
      callbacks.add(callback);
    } else {
      owner.execute(callback);
    }
  }

  /** Passes these callbacks and all later ones to the event loop that takes the project over. */
  public synchronized void forwardTo(Executor loop) {
    owner = loop;
    callbacks.forEach(loop::execute);
    callbacks.clear();
  }

  /** Returns once every asset that was asked for is decoded and its callbacks have run. */
  public void settle(AssetStore assets) {
    assets.awaitIdle();
    while (!callbacks.isEmpty()) {
      for (Runnable next = callbacks.poll(); next != null; next = callbacks.poll()) {
        next.run();
      }
      assets.awaitIdle();
    }
  }
}
