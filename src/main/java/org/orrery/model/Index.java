package org.orrery.model;

import java.util.Collections;
import java.util.Comparator;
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

  /** The greatest key, once it has been asked for. It may since have been removed. */
  private @Nullable K greatest;

  private @Nullable Comparator<K> order;

  private static final class Several {
    final Set<Entity> entities = new LinkedHashSet<>();

    /**
     * The first in document order, or null until it is asked for. An entity that moves is added
     * again.
     */
    @Nullable Entity first;
  }

  void add(@Nullable K key, Entity entity) {
    Object known = key == null ? null : entries.putIfAbsent(key, entity);
    if (known instanceof Several several) {
      several.entities.add(entity);
      several.first = null;
    } else if (known instanceof Entity first && first != entity) {
      Several several = new Several();
      several.entities.addAll(List.of(first, entity));
      entries.put(key, several);
    }
    if (key != null && greatest != null && order != null && order.compare(key, greatest) > 0) {
      greatest = key;
    }
  }

  void remove(@Nullable K key, Entity entity) {
    if (!entries.remove(key, entity)
        && entries.get(key) instanceof Several several
        && several.entities.remove(entity)) {
      several.first = several.first == entity ? null : several.first;
      if (several.entities.isEmpty()) {
        entries.remove(key);
      }
    }
  }

  /** A view that the caller must not change or keep across edits. */
  Set<Entity> get(@Nullable K key) {
    Object known = entries.get(key);
    if (known instanceof Entity only) {
      return Set.of(only);
    }
    return known instanceof Several several ? several.entities : Set.of();
  }

  Set<K> keys() {
    return entries.keySet();
  }

  /** The entity with that key that comes first in the project. */
  @Nullable Entity first(@Nullable K key) {
    Object known = entries.get(key);
    if (!(known instanceof Several several)) {
      return (Entity) known;
    }
    if (several.first == null) {
      several.first = Collections.min(several.entities, Entity.DOCUMENT_ORDER);
    }
    return several.first;
  }

  /** The greatest key, or null if there is none. Every call must pass the same order. */
  @Nullable K greatest(Comparator<K> keyOrder) {
    order = keyOrder;
    if (greatest == null || !entries.containsKey(greatest)) {
      greatest = entries.keySet().stream().max(keyOrder).orElse(null);
    }
    return greatest;
  }
}
