package org.orrery.preview;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Meshes, pictures and skies that are made from others. Each is made once, and kept while anything
 * holds it.
 */
public final class DerivedAssetCache {
  private static final class Entry extends WeakReference<Object> {
    final List<Object> key;

    Entry(List<Object> key, Object made, ReferenceQueue<Object> queue) {
      super(made, queue);
      this.key = key;
    }
  }

  private final Map<List<Object>, Entry> entries = new HashMap<>();
  private final ReferenceQueue<Object> dropped = new ReferenceQueue<>();

  /**
   * What is made from some ingredients, which is never one of them. The maker may ask for other
   * things.
   */
  <T> T get(Class<T> type, Supplier<T> maker, Object... ingredients) {
    while (dropped.poll() instanceof Entry gone) {
      entries.remove(gone.key, gone);
    }
    List<Object> key = List.of(ingredients);
    Entry entry = entries.get(key);
    Object made = entry == null ? null : entry.get();
    if (made == null) {
      made = maker.get();
      entries.put(key, new Entry(key, made, dropped));
    }
    return type.cast(made);
  }
}
