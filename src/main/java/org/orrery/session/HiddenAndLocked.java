package org.orrery.session;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.orrery.edit.TreeEdits;
import org.orrery.event.Listeners;
import org.orrery.event.Subscription;
import org.orrery.model.Entity;
import org.orrery.preview.Hiding;

/**
 * The entities that are hidden or locked in the editor. This state affects neither the files nor
 * the game.
 */
public final class HiddenAndLocked {
  private final Map<Mark, Set<Entity>> marked = new EnumMap<>(Mark.class);
  private final Listeners<Consumer<Collection<Entity>>> listeners = new Listeners<>();

  /**
   * The entities that isolating has hidden. They are kept apart from the marks, which ending the
   * isolation leaves as they were.
   */
  private Set<Entity> isolatedOut = Set.of();

  /**
   * The ancestors of the isolated entities. Their own meshes are hidden, but not their children.
   */
  private Set<Entity> isolationAncestors = Set.of();

  /** A mark on an entity. It also applies to the entity's descendants. */
  public enum Mark {
    /** Not drawn. */
    HIDDEN,
    /** Cannot be picked or dragged in the viewport. */
    LOCKED
  }

  /** Adds a listener that is called with the entities whose marks change. */
  public Subscription addListener(Consumer<Collection<Entity>> listener) {
    return listeners.add(listener);
  }

  public boolean has(Entity entity, Mark mark) {
    return marked.getOrDefault(mark, Set.of()).contains(entity);
  }

  private List<Entity> all(Mark mark) {
    return List.copyOf(marked.getOrDefault(mark, Set.of()));
  }

  /**
   * Whether the entity or an ancestor has the mark. An entity that isolating hides counts as
   * hidden.
   */
  public boolean hasOrInherits(Entity entity, Mark mark) {
    Entity at = entity;
    while (at != null && !(mark == Mark.HIDDEN ? hides(at) : has(at, mark))) {
      at = at.parent();
    }
    return at != null;
  }

  private boolean hides(Entity entity) {
    return has(entity, Mark.HIDDEN) || isolatedOut.contains(entity);
  }

  /** How much of an entity is hidden, leaving its ancestors aside. */
  Hiding hidingOf(Entity entity) {
    return hides(entity)
        ? Hiding.ALL
        : isolationAncestors.contains(entity) ? Hiding.OWN_LOOK : Hiding.NONE;
  }

  /** Whether some entities are isolated in the file that has this root. */
  boolean isIsolating(Entity root) {
    return isolationAncestors.contains(root);
  }

  /**
   * Hides all of a file but some entities and their descendants, in place of any earlier isolation.
   * Entities that are added later are shown. No entities end the isolation.
   */
  public void isolate(Collection<Entity> entities) {
    List<Entity> changed = new ArrayList<>(isolatedOut);
    changed.addAll(isolationAncestors);
    Set<Entity> kept = new HashSet<>(TreeEdits.outermost(entities));
    isolationAncestors =
        kept.stream()
            .flatMap(each -> Stream.iterate(each.parent(), Objects::nonNull, Entity::parent))
            .collect(Collectors.toSet());
    isolatedOut =
        isolationAncestors.stream()
            .flatMap(each -> each.children().stream())
            .filter(
                each ->
                    each.isPlaced() && !kept.contains(each) && !isolationAncestors.contains(each))
            .collect(Collectors.toSet());
    changed.addAll(isolatedOut);
    changed.addAll(isolationAncestors);
    listeners.forEach(listener -> listener.accept(changed));
  }

  /** Every entity that is hidden in whole or in part. */
  List<Entity> allHidden() {
    return Stream.of(all(Mark.HIDDEN), isolatedOut, isolationAncestors)
        .<Entity>flatMap(Collection::stream)
        .toList();
  }

  /** Marks all the entities, or unmarks them if all are marked already. */
  public void toggle(Collection<Entity> entities, Mark mark) {
    Set<Entity> all = marked.computeIfAbsent(mark, absent -> new HashSet<>());
    if (!all.addAll(entities)) {
      entities.forEach(all::remove);
    }
    listeners.forEach(listener -> listener.accept(entities));
  }

  public void clear(Mark mark) {
    toggle(all(mark), mark);
  }
}
