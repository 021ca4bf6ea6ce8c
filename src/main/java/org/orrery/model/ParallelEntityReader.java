package org.orrery.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Lends the other cores many instances at once. Once it has its blueprint, reading one changes
 * nothing.
 */
public final class ParallelEntityReader {
  private static final int MANY = 2000;

  private ParallelEntityReader() {}

  /** Reads each entity on any core, and hands its result to the taker on this thread. */
  public static <T> void read(
      Collection<Entity> entities, Function<Entity, T> reader, BiConsumer<Entity, T> taker) {
    List<Entity> shared = new ArrayList<>();
    for (Entity entity : entities) {
      if (entities.size() >= MANY && entity.isInstance() && entity.isLive()) {
        entity.blueprint();
        shared.add(entity);
      } else {
        taker.accept(entity, reader.apply(entity));
      }
    }
    Iterator<T> results = shared.parallelStream().map(reader).toList().iterator();
    shared.forEach(entity -> taker.accept(entity, results.next()));
  }
}
