package org.orrery.model;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Entities by key. Most keys have one entity, which then costs no collection. */
final class Index<K> {
  private final Map<K, Set<Entity>> entries = new HashMap<>();

  void add(@Nullable K key, Entity entity) {
    if (key == null) {
      return;
    }
    Set<Entity> known = entries.putIfAbsent(key, Set.of(entity));
    if (known instanceof LinkedHashSet<Entity> several) {
      several.add(entity);
    } else if (known != null && !known.contains(entity)) {
      Set<Entity> several = new LinkedHashSet<>(known);
      several.add(entity);
      entries.put(key, several);
    }
  }

  void remove(@Nullable K key, Entity entity) {
    Set<Entity> known = get(key);
    if (known.contains(entity)) {
      if (known.size() == 1) {
        entries.remove(key);
      } else {
        known.remove(entity);
      }
    }
  }

  /** A view that the caller must not change or keep across edits. */
  Set<Entity> get(@Nullable K key) {
    return key == null ? Set.of() : entries.getOrDefault(key, Set.of());
  }

  Set<K> keys() {
    return entries.keySet();
  }

  /** The entity with that key that comes first in the project. */
  @Nullable Entity first(@Nullable K key) {
    Set<Entity> all = get(key);
    return all.isEmpty() ? null : Collections.min(all, Entity.DOCUMENT_ORDER);
  }
}
