package org.orrery.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.orrery.document.Change;
import org.orrery.document.Document;

/**
 * What one transaction, undo or redo did to the model. It lists the entities to read again, and
 * listeners read their current state. A listed entity that is no longer live was removed.
 */
public final class ModelChange {
  final List<Change> edits = new ArrayList<>();
  final Set<Entity> placed = new LinkedHashSet<>();
  final Set<Entity> altered = new LinkedHashSet<>();
  final Set<Entity> related = new LinkedHashSet<>();

  /**
   * Sets of an index that belong in {@link #related}. An edit that meets one many times adds it
   * once.
   */
  final Set<Set<Entity>> relatedSets = Collections.newSetFromMap(new IdentityHashMap<>());

  final Set<Entity> parents = new LinkedHashSet<>();
  final Set<Document> reread = new LinkedHashSet<>();
  final Map<TypeId, Set<Entity>> restyled = new LinkedHashMap<>();
  final Set<MemberPath> restyledMembers = new HashSet<>();
  boolean definitions;
  boolean prefabsReloaded;
  boolean prefabsRelinked;
  boolean groups;

  /** The primitive changes, in order. */
  public List<Change> edits() {
    return edits;
  }

  /** The entities that were added, removed or moved, with all their descendants. */
  public Set<Entity> placed() {
    return placed;
  }

  /**
   * The instances whose inherited plain values changed, such as a mesh or a size. This is in
   * addition to those in {@link #altered}.
   */
  public Stream<Entity> restyled() {
    return restyled.values().stream().flatMap(Set::stream).filter(Entity::isLive);
  }

  /** The members that may differ on any of the {@link #restyled} instances. */
  public Set<MemberPath> restyledMembers() {
    return restyledMembers;
  }

  /**
   * The entities whose members may differ, through their own XML, a descriptor or the schema,
   * unless they are only {@link #restyled}.
   */
  public Set<Entity> altered() {
    return altered;
  }

  /** Unchanged entities that depend on changed ones, such as the holder of a reference. */
  public Set<Entity> related() {
    relatedSets.forEach(related::addAll);
    relatedSets.clear();
    return related;
  }

  /** The entities that gained or lost a child, or whose children changed order. */
  public Set<Entity> parents() {
    return parents;
  }

  /** The documents that were added, removed, or read again as a new {@link EntityFile}. */
  public Set<Document> reread() {
    return reread;
  }

  /** Whether the schema or the settings changed. */
  public boolean definitionsChanged() {
    return definitions;
  }

  /** Whether the parts that any entity gets from a group may differ. */
  public boolean groupsChanged() {
    return groups;
  }

  /**
   * Whether a game's files were read again, so that any reference or patch may have another result.
   */
  public boolean prefabsReloaded() {
    return prefabsReloaded;
  }

  /** Whether a game's definitions came, went, or changed their names or parents. */
  public boolean prefabsRelinked() {
    return prefabsRelinked;
  }
}
