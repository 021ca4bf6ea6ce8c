package org.orrery.platform;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.store.AssetStore;

/**
 * Queues a project's callbacks until the project's thread runs them or an event loop takes over.
 */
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

  /**
   * Passes the queued callbacks, and all later callbacks, to the event loop that now owns the
   * project.
   */
  public synchronized void forwardTo(Executor loop) {
    owner = loop;
    callbacks.forEach(loop::execute);
    callbacks.clear();
  }

  /** Runs callbacks until every requested asset is decoded and no callback is left. */
  public void drain(AssetStore assets) {
    assets.awaitIdle();
    while (!callbacks.isEmpty()) {
      for (Runnable next = callbacks.poll(); next != null; next = callbacks.poll()) {
        next.run();
      }
      assets.awaitIdle();
    }
  }
}
