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
 * The entities that are hidden or locked in the editor. The files and the game know nothing of it.
 */
public final class HiddenAndLocked {
  private final Map<Mark, Set<Entity>> marked = new EnumMap<>(Mark.class);
  private final Listeners<Consumer<Entity>> listeners = new Listeners<>();

  /** What an entity can be marked as. It holds for its descendants too. */
  public enum Mark {
    /** Not drawn. */
    HIDDEN,
    /** Cannot be picked or dragged in the viewport. */
    LOCKED
  }

  /** Hears of each entity whose marks change. */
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
  public boolean covers(Entity entity, Mark mark) {
    Entity at = marked.containsKey(mark) ? entity : null;
    while (at != null && !has(at, mark)) {
      at = at.parent();
    }
    return at != null;
  }

  /** Marks them all, or unmarks them if all are marked already. */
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
