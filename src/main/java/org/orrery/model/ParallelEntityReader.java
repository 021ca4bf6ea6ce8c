package org.orrery.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Reads large sets of instances in parallel. This is safe because reading an instance changes
 * nothing once its blueprint is resolved.
 */
public final class ParallelEntityReader {
  private static final int PARALLEL_THRESHOLD = 2000;

  private ParallelEntityReader() {}

  /**
   * Applies the reader to each entity, possibly in parallel, and passes each result to the consumer
   * on the calling thread.
   */
  public static <T> void read(
      Collection<Entity> entities, Function<Entity, T> reader, BiConsumer<Entity, T> consumer) {
    List<Entity> shared = new ArrayList<>();
    for (Entity entity : entities) {
      if (entities.size() >= PARALLEL_THRESHOLD && entity.isInstance() && entity.isLive()) {
        entity.blueprint();
        shared.add(entity);
      } else {
        consumer.accept(entity, reader.apply(entity));
      }
    }
    Iterator<T> results = shared.parallelStream().map(reader).toList().iterator();
    shared.forEach(entity -> consumer.accept(entity, results.next()));
  }
}
