package org.orrery.render;

import java.util.IdentityHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** OpenGL's copies of immutable data, each kept for as long as every frame asks for it. */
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

  /** Holds on to a copy that exists, without making one. */
  void keep(@Nullable K key) {
    V copy = earlier.remove(key);
    if (copy != null) {
      used.put(key, copy);
    }
  }

  /** Deletes what has not been asked for since the last call. */
  void dropUnused() {
    earlier.values().forEach(delete);
    earlier = used;
    used = new IdentityHashMap<>();
  }

  int uploads() {
    return uploads;
  }
}
