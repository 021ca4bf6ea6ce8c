package org.orrery.event;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * The listeners of one kind of event, in the order in which they are called. Thread-safe.
 *
 * <p>Listeners may be added and removed during a notification. An added listener is first called by
 * the next notification, and a removed listener is not called again.
 *
 * @param <L> the listeners' type, such as {@link Runnable}
 */
public final class Listeners<L> {

  private final List<Entry> entries = new CopyOnWriteArrayList<>();

  private final class Entry implements Subscription {
    final L listener;
    volatile boolean subscribed = true;

    Entry(L listener) {
      this.listener = listener;
    }

    @Override
    public void unsubscribe() {
      subscribed = false;
      entries.remove(this);
    }
  }

  /** Adds a listener that is called after the existing listeners. */
  public Subscription add(L listener) {
    Entry entry = new Entry(listener);
    entries.add(entry);
    return entry;
  }

  /** Adds a listener that is called before the existing listeners. */
  public Subscription addFirst(L listener) {
    Entry entry = new Entry(listener);
    entries.add(0, entry);
    return entry;
  }

  /** Notifies each listener on the calling thread. */
  public void forEach(Consumer<? super L> notification) {
    for (Entry entry : entries) {
      if (entry.subscribed) {
        notification.accept(entry.listener);
      }
    }
  }

  /** Unsubscribes every listener. */
  public void clear() {
    entries.forEach(Entry::unsubscribe);
  }
}
