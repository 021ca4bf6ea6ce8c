package org.orrery.model;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A multimap of entities. Most keys have one entity, which is stored without a collection. */
final class Index<K> {
  /** Each value is an {@link Entity} or a {@link Several}. */
  private final Map<K, Object> entries = new HashMap<>();

  private record Several(Set<Entity> entities) {}

  void add(@Nullable K key, Entity entity) {
    Object known = key == null ? null : entries.putIfAbsent(key, entity);
    if (known instanceof Several several) {
      several.entities().add(entity);
    } else if (known instanceof Entity first && first != entity) {
      entries.put(key, new Several(new LinkedHashSet<>(List.of(first, entity))));
    }
  }

  void remove(@Nullable K key, Entity entity) {
    if (!entries.remove(key, entity)
        && entries.get(key) instanceof Several several
        && several.entities().remove(entity)
        && several.entities().isEmpty()) {
      entries.remove(key);
    }
  }

  /** A view that the caller must not change or keep across edits. */
  Set<Entity> get(@Nullable K key) {
    Object known = entries.get(key);
    if (known instanceof Entity only) {
      return Set.of(only);
    }
    return known instanceof Several several ? several.entities() : Set.of();
  }

  Set<K> keys() {
    return entries.keySet();
  }

  /** The entity with that key that comes first in the project. */
  @Nullable Entity first(@Nullable K key) {
    Object known = entries.get(key);
    return known instanceof Several several
        ? Collections.min(several.entities(), Entity.DOCUMENT_ORDER)
        : (Entity) known;
  }
}
