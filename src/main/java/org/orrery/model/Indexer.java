package org.orrery.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.xml.Element;

/** Binds entities to elements and updates the indexes, for one batch of changes. */
final class Indexer {

  private final Catalog catalog;
  private final ModelChange change;
  private final boolean opening;

  /**
   * The entities whose index entries must be read again. While opening, each entity is added once,
   * so a list is enough.
   */
  private final Collection<Entity> stale;

  private final Set<TypeId> staleTypes = new HashSet<>();
  private final Set<TypeId> markedBases = new HashSet<>();
  private final List<Entity> removed = new ArrayList<>();
  private final Set<Key> keys = new HashSet<>();
  private final GroupIndexer groups = new GroupIndexer();

  /** A name or id whose meaning in a file may have changed. */
  private record Key(EntityFile file, Object nameOrId) {}

  /** Creates an indexer for a batch of edits, which records their effects in the change. */
  Indexer(Catalog catalog, ModelChange change) {
    this(catalog, change, false);
  }

  /**
   * Creates an indexer for opening a project, when every entity is new and there are no listeners.
   */
  Indexer(Catalog catalog) {
    this(catalog, new ModelChange(), true);
  }

  private Indexer(Catalog catalog, ModelChange change, boolean opening) {
    this.catalog = catalog;
    this.change = change;
    this.opening = opening;
    stale = opening ? new ArrayList<>() : new LinkedHashSet<>();
  }

  void add(EntityFile file) {
    Entity root = file.root();
    root.element().bind(root);
    enter(root, null);
    add(file, file.document().top(), root);
  }

  /** Binds the entities in a subtree that is part of the document. */
  void add(EntityFile file, Element element, Entity parent) {
    Entity entity = Entity.of(element);
    Role role = entity == null && !element.isTop() ? file.format().roleOf(element) : null;
    if (role != null) {
      entity =
          element.binding() instanceof Entity old && old.file() == file && old.role() == role
              ? old
              : new Entity(file, element, role);
      element.bind(entity);
      enter(entity, parent);
    }
    for (Element child = element.firstElement(); child != null; child = child.nextElement()) {
      add(file, child, entity == null ? parent : entity);
    }
  }

  /** Takes the entities of a subtree out of the model. */
  void remove(Element element) {
    Entity entity = Entity.of(element);
    if (entity != null) {
      groups.entityChanged(entity, true);
      markDependents(entity);
      unindex(entity);
      removeIndexEntries(entity);
      entity.live = false;
      removed.add(entity);
      placed(entity);
    }
    for (Element child = element.firstElement(); child != null; child = child.nextElement()) {
      remove(child);
    }
  }

  private void enter(Entity entity, @Nullable Entity parent) {
    entity.parent = parent;
    entity.live = true;
    entity.read();
    index(entity);
    if (!opening || entity.role() != Role.ELEMENT) {
      stale.add(entity);
    }
    groups.entityChanged(entity, true);
    if (!opening) {
      markDependents(entity);
      placed(entity);
    }
  }

  private void placed(Entity entity) {
    change.placed.add(entity);
    if (entity.parent != null) {
      change.parents.add(entity.parent);
    }
  }

  /** Reads again an entity whose own XML changed. */
  void refresh(Entity entity) {
    if (!entity.live || !stale.add(entity)) {
      return;
    }
    String name = entity.name;
    EntityId id = entity.id;
    TypeId type = entity.type;
    TypeId baseType = entity.baseType;
    unindex(entity);
    entity.read();
    index(entity);
    groups.entityChanged(entity, false);
    boolean retyped =
        !Objects.equals(type, entity.type) || (entity.isInstance() && entity.base() == null);
    if (entity.role() == Role.WORLD && !name.equals(entity.name)) {
      entity.walk(this::markDependents);
    }
    if (!entity.isInstance()
        || retyped
        || !name.equals(entity.name)
        || !Objects.equals(id, entity.id)) {
      markDependents(entity, name, id, type, baseType);
      markDependents(entity);
      if (entity.isInstance() && (retyped || !name.equals(entity.name))) {
        change.related.addAll(entity.children());
      }
    }
  }

  /** Marks an entity whose descriptor or schema changed. */
  void invalidate(Entity entity) {
    entity.blueprint = null;
    stale.add(entity);
    groups.entityChanged(entity, false);
  }

  private void markDependents(Entity entity) {
    markDependents(entity, entity.name, entity.id, entity.type, entity.baseType);
  }

  /**
   * Marks the entities, types and references that are affected when an entity gains or loses these
   * keys.
   */
  private void markDependents(
      Entity entity,
      String name,
      @Nullable EntityId id,
      @Nullable TypeId type,
      @Nullable TypeId baseType) {
    EntityFile file = entity.file();
    if (entity.isDescriptor() && type != null) {
      staleTypes.add(type);
    } else if (entity.role() == Role.WORLD) {
      change.related.add(file.root());
      change.relatedSets.add(file.worlds);
    }
    if (baseType != null && markedBases.add(baseType)) {
      change.relatedSets.add(catalog.descriptors.get(baseType));
    }
    boolean refers = !file.byReferenceWord.keys().isEmpty();
    if (refers && !file.byReferenceWord.get(name).isEmpty()) {
      keys.add(new Key(file, name));
    }
    if (id != null
        && (file.byId.get(id).size() > 1
            || (refers && !file.byReferenceWord.get(id.toString()).isEmpty())
            || !id.equals(entity.id))) {
      keys.add(new Key(file, id));
    }
  }

  private void index(Entity entity) {
    EntityFile file = entity.file();
    file.forgetNameScopes();
    if (entity.role() == Role.WORLD) {
      file.worlds.add(entity);
      file.worldsByName.add(entity.name, entity);
    } else if (entity.role() == Role.ELEMENT || entity.isPrefab()) {
      file.size++;
    } else if (entity.isDescriptor()) {
      file.size++;
      catalog.descriptors.add(entity.type, entity);
      catalog.derived.add(entity.baseType, entity);
    } else if (entity.isPlaced()) {
      count(entity, 1);
      catalog.instances.add(entity.type, entity);
      file.byName.add(entity.name.isEmpty() ? null : entity.name, entity);
      file.byId.add(entity.id, entity);
      file.highestId = Math.max(file.highestId, entity.id == null ? 0 : entity.id.value());
    }
  }

  private static void count(Entity entity, int change) {
    EntityFile file = entity.file();
    file.size += change;
    Entity world = entity.isInstance() ? entity.world() : null;
    if (world != null) {
      file.worldSizes.merge(
          world, change, (before, more) -> before + more == 0 ? null : before + more);
    }
  }

  private void unindex(Entity entity) {
    EntityFile file = entity.file();
    file.forgetNameScopes();
    if (entity.role() == Role.WORLD) {
      file.worlds.remove(entity);
      file.worldsByName.remove(entity.name, entity);
    } else if (entity.role() == Role.ELEMENT || entity.isPrefab()) {
      file.size--;
    } else if (entity.isDescriptor()) {
      file.size--;
      catalog.descriptors.remove(entity.type, entity);
      catalog.derived.remove(entity.baseType, entity);
    } else if (entity.isPlaced()) {
      count(entity, -1);
      catalog.instances.remove(entity.type, entity);
      file.byName.remove(entity.name, entity);
      file.byId.remove(entity.id, entity);
    }
  }

  /** Propagates the changes to everything that depends on them. */
  void finish() {
    groups.rebuildTrees(change);
    Set<TypeId> types = new HashSet<>();
    for (TypeId type : staleTypes) {
      if (!types.contains(type)) {
        types.addAll(catalog.withSubtypes(type));
      }
    }
    Map<Entity, @Nullable Blueprint> inherited = new HashMap<>();
    for (TypeId type : types) {
      Optional.ofNullable(catalog.descriptor(type)).ifPresent(this::invalidate);
      change.relatedSets.add(catalog.descriptors.get(type));
      catalog.derived.get(type).forEach(this::invalidate);
    }
    for (TypeId type : types) {
      updateInstances(type, inherited);
      change.relatedSets.add(catalog.users.get(type));
    }
    inherited.forEach(this::markIfClassChanged);
    updateIndexEntries(stale.stream().filter(Entity::isLive).toList());
    groups.finish(change);
    for (Key key : keys) {
      change.relatedSets.add(key.file().byReferenceWord.get(key.nameOrId().toString()));
      if (key.nameOrId() instanceof EntityId id) {
        change.relatedSets.add(key.file().byId.get(id));
      }
    }
  }

  /**
   * After {@link #finish}, marks the entities whose formulas or rules read something that changed.
   */
  void updateFormulas(Formulas formulas) {
    Supplier<Collection<Object>> changed =
        () ->
            Stream.<Stream<?>>of(
                    stale.stream(),
                    removed.stream(),
                    staleTypes.stream(),
                    keys.stream()
                        .flatMap(
                            key ->
                                key.file().byReferenceWord.get(key.nameOrId().toString()).stream()))
                .<Object>flatMap(each -> each)
                .toList();
    for (Entity entity : formulas.invalidate(changed, change.prefabsReloaded)) {
      change.altered.add(entity);
      TypeId type = entity.isDescriptor() && !stale.contains(entity) ? entity.type : null;
      if (type != null) {
        change.restyled.put(type, catalog.instances.get(type));
        change.restyledMembers.addAll(entity.blueprint().derived());
      }
    }
  }

  private void updateIndexEntries(List<Entity> entities) {
    entities.forEach(Indexer::removeIndexEntries);
    ParallelEntityReader.read(
        entities, IndexEntry::in, (entity, indexEntries) -> entity.indexEntries = indexEntries);
    for (Entity entity : entities) {
      for (IndexEntry entry : entity.indexEntries) {
        entry.add(entity);
      }
    }
    if (!opening) {
      change.altered.addAll(entities);
    }
  }

  /**
   * Updates the instances of a changed descriptor. Those whose appearance alone changes get the new
   * blueprint at once. The others are invalidated, and put in the map with their old blueprint.
   */
  private void updateInstances(TypeId type, Map<Entity, @Nullable Blueprint> inherited) {
    Entity descriptor = catalog.descriptor(type);
    Map<Blueprint, Optional<Set<String>>> restyles = new HashMap<>();
    for (Entity instance : catalog.instances.get(type)) {
      Blueprint was = instance.blueprint;
      Optional<Set<String>> components =
          was == null || descriptor == null || !instance.isInstance()
              ? Optional.empty()
              : restyles.computeIfAbsent(was, same -> componentsIfRestyled(descriptor, same));
      if (descriptor != null && components.isPresent() && !writesAny(instance, components.get())) {
        instance.blueprint = descriptor.blueprint();
      } else {
        inherited.put(instance, was);
        invalidate(instance);
      }
    }
    restyles.forEach(
        (was, components) -> {
          if (descriptor != null && components.isPresent()) {
            change.restyled.put(type, catalog.instances.get(type));
            change.restyledMembers.addAll(descriptor.blueprint().membersNotShared(was));
          }
        });
  }

  /**
   * The components that a descriptor has gained or lost, or nothing if its change does more than
   * restyle.
   */
  private static Optional<Set<String>> componentsIfRestyled(Entity descriptor, Blueprint was) {
    Blueprint now = descriptor.blueprint();
    return now.onlyRestyles(was, descriptor.file().model().schema())
        ? Optional.of(now.componentsNotShared(was))
        : Optional.empty();
  }

  private static boolean writesAny(Entity instance, Set<String> components) {
    for (String component : components) {
      if (MemberElements.holder(instance, component) != null) {
        return true;
      }
    }
    return false;
  }

  /**
   * Marks an instance's children and the entities that refer to it, if its class or title may have
   * changed.
   */
  private void markIfClassChanged(Entity instance, @Nullable Blueprint was) {
    if (was == null
        || instance.name.isEmpty()
        || was.chain().isEmpty() != instance.blueprint().chain().isEmpty()
        || !was.classDef().name().equals(instance.classDef().name())) {
      markDependents(instance);
      change.related.addAll(instance.children());
    }
  }

  private static void removeIndexEntries(Entity entity) {
    entity.indexEntries.forEach(entry -> entry.remove(entity));
    entity.indexEntries = List.of();
  }
}
