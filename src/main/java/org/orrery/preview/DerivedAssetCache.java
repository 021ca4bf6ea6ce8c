package org.orrery.preview;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Caches meshes, images and skies that are derived from other assets, for as long as anything
 * references them.
 */
public final class DerivedAssetCache {
  private static final class Entry extends WeakReference<Object> {
    final List<Object> key;

    Entry(List<Object> key, Object result, ReferenceQueue<Object> queue) {
      super(result, queue);
      this.key = key;
    }
  }

  private final Map<List<Object>, Entry> entries = new HashMap<>();
  private final ReferenceQueue<Object> dropped = new ReferenceQueue<>();

  /**
   * Returns the cached result for some inputs, or computes it. The result must not be one of the
   * inputs, or it would never be freed. The factory may call this method again.
   */
  <T> T get(Class<T> type, Supplier<T> factory, Object... inputs) {
    while (dropped.poll() instanceof Entry gone) {
      entries.remove(gone.key, gone);
    }
    List<Object> key = List.of(inputs);
    Entry entry = entries.get(key);
    Object result = entry == null ? null : entry.get();
    if (result == null) {
      result = factory.get();
      entries.put(key, new Entry(key, result, dropped));
    }
    return type.cast(result);
  }
}
