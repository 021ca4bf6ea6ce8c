package org.orrery.session;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.orrery.event.Listeners;
import org.orrery.event.Subscription;
import org.orrery.model.Entity;
import org.orrery.model.ModelChange;

/** The selected entities of the active file. A deleted entity leaves the selection. */
public final class Selection {
  private final Listeners<Runnable> listeners = new Listeners<>();
  private Set<Entity> entities = Set.of();
  private @Nullable Entity lead;

  /** The selected entities, in the order they were selected. */
  public Set<Entity> entities() {
    return entities;
  }

  /** The entity selected last, whose members the sheet shows. */
  public @Nullable Entity lead() {
    return lead;
  }

  public Subscription addListener(Runnable listener) {
    return listeners.add(listener);
  }

  public void set(Collection<Entity> chosen) {
    Set<Entity> live = new LinkedHashSet<>(2 * chosen.size());
    Entity last = null;
    for (Entity entity : chosen) {
      if (entity.isLive()) {
        live.add(entity);
        last = entity;
      }
    }
    if (last != lead || !live.equals(entities)) {
      entities = Collections.unmodifiableSet(live);
      lead = last;
      listeners.forEach(Runnable::run);
    }
  }

  public void toggle(Entity entity) {
    Set<Entity> chosen = new LinkedHashSet<>(entities);
    if (!chosen.remove(entity)) {
      chosen.add(entity);
    }
    set(chosen);
  }

  /** Drops the entities that a change has deleted. */
  void follow(ModelChange change) {
    if (!change.placed().isEmpty() && !Collections.disjoint(entities, change.placed())) {
      set(entities);
    }
  }
}
