package org.orrery.session;

import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.orrery.event.Listeners;
import org.orrery.event.Subscription;
import org.orrery.model.Entity;

/**
 * The entities that are hidden or locked in the editor. This state affects neither the files nor
 * the game.
 */
public final class HiddenAndLocked {
  private final Map<Mark, Set<Entity>> marked = new EnumMap<>(Mark.class);
  private final Listeners<Consumer<Entity>> listeners = new Listeners<>();

  /** A mark on an entity. It also applies to the entity's descendants. */
  public enum Mark {
    /** Not drawn. */
    HIDDEN,
    /** Cannot be picked or dragged in the viewport. */
    LOCKED
  }

  /** Adds a listener that is called with each entity whose marks change. */
  public Subscription addListener(Consumer<Entity> listener) {
    return listeners.add(listener);
  }

  public boolean has(Entity entity, Mark mark) {
    return marked.getOrDefault(mark, Set.of()).contains(entity);
  }

  List<Entity> all(Mark mark) {
    return List.copyOf(marked.getOrDefault(mark, Set.of()));
  }

  /** Whether the entity or an ancestor has the mark. */
  public boolean hasOrInherits(Entity entity, Mark mark) {
    Entity at = marked.containsKey(mark) ? entity : null;
    while (at != null && !has(at, mark)) {
      at = at.parent();
    }
    return at != null;
  }

  /** Marks all the entities, or unmarks them if all are marked already. */
  public void toggle(Collection<Entity> entities, Mark mark) {
    Set<Entity> all = marked.computeIfAbsent(mark, absent -> new HashSet<>());
    if (!all.addAll(entities)) {
      entities.forEach(all::remove);
    }
    entities.forEach(entity -> listeners.forEach(listener -> listener.accept(entity)));
  }

  public void clear(Mark mark) {
    toggle(all(mark), mark);
  }
}
