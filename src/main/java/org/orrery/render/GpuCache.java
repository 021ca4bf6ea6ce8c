package org.orrery.render;

import java.util.IdentityHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Caches OpenGL copies of immutable data. A copy is kept for as long as every frame uses it. */
final class GpuCache<K, V> {
  private final Function<K, V> upload;
  private final Consumer<V> delete;
  private IdentityHashMap<K, V> used = new IdentityHashMap<>();
  private IdentityHashMap<K, V> earlier = new IdentityHashMap<>();
  private int uploads;

  GpuCache(Function<K, V> upload, Consumer<V> delete) {
    this.upload = upload;
    this.delete = delete;
  }

  V get(K key) {
    keep(key);
    V copy = used.get(key);
    if (copy == null) {
      copy = upload.apply(key);
      used.put(key, copy);
      uploads++;
    }
    return copy;
  }

  /** Keeps an existing copy for another frame, without uploading a missing one. */
  void keep(@Nullable K key) {
    V copy = earlier.remove(key);
    if (copy != null) {
      used.put(key, copy);
    }
  }

  /** Deletes the copies that have not been used since the previous call. */
  void dropUnused() {
    earlier.values().forEach(delete);
    earlier = used;
    used = new IdentityHashMap<>();
  }

  int uploads() {
    return uploads;
  }
}
