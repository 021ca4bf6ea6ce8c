package org.orrery.preview;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.mesh.Bounds;
import org.orrery.asset.mesh.MeshData;
import org.orrery.model.Entity;
import org.orrery.model.Format;
import org.orrery.model.ModelChange;
import org.orrery.model.Role;
import org.orrery.scene.Extents;
import org.orrery.scene.Look;
import org.orrery.scene.Scene;
import org.orrery.scene.SceneNode;

/**
 * Keeps a scene up to date with a hierarchy, a group, an Irrlicht scene, or a single descriptor or
 * element. An edit updates only the affected entities' nodes.
 */
public final class EntitySceneBinding implements PreviewSource {
  private final Entity subject;
  private final Appearances appearances;
  private final Scene scene;
  private final PartNodes partNodes;
  private final Placeholders placeholders;

  /** What this binding is part of, if it only shows the scene around a group. */
  private final @Nullable Surroundings surroundings;

  private boolean setsSky = true;

  private final Visibility visibility = new Visibility();
  private final Map<Entity, SceneNode> nodes = new HashMap<>();
  private final Skies skies = new Skies(nodes);
  private final Map<Path, Set<Entity>> waiting = new HashMap<>();
  private final Set<Entity> galaxies = new HashSet<>();
  private final Map<Entity, Hiding> hidden = new HashMap<>();
  private final Map<Entity, Double> poses = new HashMap<>();
  private @Nullable Entity focused;

  /**
   * Creates the nodes for a file's root and all its entities, or for a single descriptor or
   * element.
   */
  public EntitySceneBinding(Entity subject, Appearances appearances) {
    this(subject, appearances, new Scene(), null);
  }

  EntitySceneBinding(
      Entity subject, Appearances appearances, Scene scene, @Nullable Surroundings surroundings) {
    this.scene = scene;
    this.surroundings = surroundings;
    partNodes = new PartNodes(scene);
    placeholders = new Placeholders(scene);
    this.subject = subject;
    this.appearances = appearances;

    activate(subject, surroundings == null ? scene.root() : surroundings.node());
    updateSceneState();
  }

  public Entity subject() {
    return subject;
  }

  @Override
  public Scene scene() {
    return scene;
  }

  @Override
  public String title() {
    return (subject.role() != Role.ROOT || subject.file().has(Format.Trait.NODES)
            ? subject
            : requireNonNullElse(skyOwner(), subject))
        .title();
  }

  @Override
  public boolean isSky() {
    Appearance own = subject.isDescriptor() ? skies.of(subject) : null;
    return own != null && own.look() instanceof Look.Icon;
  }

  public boolean isActive(Entity entity) {
    return nodes.containsKey(entity);
  }

  /** The mesh of an active entity, or null if it has none or the mesh is not decoded yet. */
  public @Nullable MeshData meshOf(Entity entity) {
    return isActive(entity)
            && entity.isLive()
            && appearances.of(entity).look() instanceof Look.Mesh look
        ? look.mesh()
        : null;
  }

  /** Sets how much of some entities is hidden. Returns whether any of them is active. */
  public boolean setHiding(Collection<Entity> entities, Function<Entity, Hiding> hiding) {
    for (Entity entity : entities) {
      Hiding now = hiding.apply(entity);
      Hiding before = now == Hiding.NONE ? hidden.remove(entity) : hidden.put(entity, now);
      SceneNode node = entity.isLive() && entity.isPlaced() ? nodes.get(entity) : null;
      if (node != null && (now == Hiding.OWN_LOOK || before == Hiding.OWN_LOOK)) {
        updateNode(entity);
      } else if (node != null) {
        node.setVisible(entity == subject || now.shows(entity, entity));
      }
    }
    updateSceneState();
    return entities.stream().anyMatch(this::isActive);
  }

  /** Poses an entity's mesh at a frame. NaN restores the pose that the entity's members give. */
  public void pose(Entity entity, double frame) {
    poses.compute(entity, (key, old) -> Double.isNaN(frame) ? null : frame);
    updateNodes(List.of(entity));
  }

  /** The nodes of the given entities, skipping inactive entities. */
  public List<SceneNode> nodesOf(Collection<Entity> entities) {
    return entities.stream().map(nodes::get).filter(Objects::nonNull).toList();
  }

  /** The world bounds of the meshes of some active entities and their descendants. */
  public Bounds extentOf(Collection<Entity> entities) {
    return Extents.ofAll(nodesOf(entities));
  }

  /** Like {@link #nodesOf}, but includes the nodes of the entities' parts. */
  public List<SceneNode> nodesAndPartsOf(Collection<Entity> entities) {
    return partNodes.isEmpty()
        ? nodesOf(entities)
        : Stream.concat(
                nodesOf(entities).stream(),
                entities.stream().flatMap(entity -> partNodes.of(entity).stream()))
            .toList();
  }

  /** The world that is being shown, or null if the file has no worlds. */
  public @Nullable Entity world() {
    return subject.file().worlds().stream().filter(nodes::containsKey).findFirst().orElse(null);
  }

  @Override
  public boolean isWaiting() {
    return !waiting.isEmpty();
  }

  /** The entity whose skybox is shown, or null. */
  public @Nullable Entity skyOwner() {
    return skies.owner(subject.file(), focused);
  }

  /**
   * The parent under which a new entity will be visible: the shown system, the shown world, or the
   * root.
   */
  public Entity visibleParent() {
    if (subject.file().has(Format.Trait.PARTS)) {
      return subject.file().tree().roots().stream().findFirst().orElse(subject);
    }
    Entity home = requireNonNullElse(world(), subject);
    for (Entity child : home.children()) {
      Entity system = Visibility.isGalaxy(child) ? visibility.shownSystem(child) : null;
      if (system != null) {
        return system;
      }
    }
    return home;
  }

  /** Lets another binding of the same scene choose its sky, or takes that back. */
  void setSetsSky(boolean sets) {
    setsSky = sets;
    updateSceneState();
  }

  /** Shows the world and the system that contain an entity. */
  public void focus(@Nullable Entity entity) {
    focused = entity;
    visibility.focus(entity).forEach(this::updateActivationOfChildren);
    updateSceneState();
  }

  /** Applies a model change, and returns whether the scene may look different. */
  public boolean apply(ModelChange change) {
    if (!subject.isLive()) {
      return false;
    }
    visibility.clearCache();
    boolean touched = change.definitionsChanged();
    if (change.groupsChanged()) {
      appearances.clearCache();
    }
    for (Entity entity : change.placed()) {
      if (entity != subject && nodes.containsKey(entity)) {
        removeNode(entity);
        touched = true;
      }
    }
    for (Entity entity : change.altered()) {
      if (entity.file() == subject.file() && entity.isLive()) {
        touched = true;
        if (nodes.containsKey(entity) && !change.placed().contains(entity)) {
          updateNode(entity);
        }
        updateActivation(entity);
      }
    }
    if (change.restyledMembers().stream().anyMatch(MemberAppearances::isVisual)) {
      change.restyled().forEach(this::restyle);
    }
    touched |= change.restyled().findAny().isPresent();
    Stream.of(change.altered(), change.related(), change.parents())
        .flatMap(Set::stream)
        .filter(entity -> nodes.containsKey(entity) && choosesActiveChildren(entity, change))
        .distinct()
        .toList()
        .forEach(this::updateActivationOfChildren);
    List<Entity> groupOwners = change.groupsChanged() ? partNodes.owners() : List.of();
    updateNodes(groupOwners);
    return touched || !groupOwners.isEmpty();
  }

  /** Whether the entity decides which of its children are active, or did so before this change. */
  private boolean choosesActiveChildren(Entity entity, ModelChange change) {
    if (entity.role() == Role.ROOT) {
      return !entity.file().worlds().isEmpty();
    }
    return Visibility.isGalaxy(entity)
        || (galaxies.contains(entity) && change.altered().contains(entity));
  }

  @Override
  public boolean assetDecoded(Path file) {
    Set<Entity> entities = waiting.remove(file);
    if (entities != null) {
      appearances.clearCache();
      if (waiting.isEmpty()) {
        placeholders.invalidate();
      }
      updateNodes(entities);
    }
    return entities != null;
  }

  @Override
  public void reloadAssets() {
    appearances.clearCache();
    updateNodes(nodes.keySet());
  }

  private void updateNodes(Collection<Entity> entities) {
    entities.stream().filter(each -> each.isLive() && isActive(each)).forEach(this::updateNode);
    updateSceneState();
  }

  private void updateActivationOfChildren(Entity parent) {
    if (subject.role() == Role.ROOT && nodes.containsKey(parent)) {
      parent.children().forEach(this::updateActivation);
    }
  }

  /** Activates or deactivates an entity, as {@link Visibility} requires. */
  private void updateActivation(Entity entity) {
    if (entity == subject) {
      return;
    }
    SceneNode parent = nodes.get(entity.parent());
    boolean active = nodes.containsKey(entity);
    if (parent == null || !visibility.isActiveWithParent(entity)) {
      if (active) {
        entity.walk(this::removeNode);
      }
    } else if (!active) {
      activate(entity, parent);
    }
  }

  /**
   * Creates the nodes of an entity and its active descendants. This does not recurse, because parts
   * may nest to any depth.
   */
  private void activate(Entity top, SceneNode parent) {
    Deque<Entity> todo = new ArrayDeque<>(List.of(top));
    while (!todo.isEmpty()) {
      Entity entity = todo.removeFirst();
      nodes.put(
          entity,
          scene.add(
              entity == top ? parent : requireNonNull(nodes.get(entity.parent())),
              requireNonNullElse(surroundings, entity)));
      updateNode(entity);
      for (Entity child : entity.children()) {
        if (visibility.isActiveWithParent(child)) {
          todo.addLast(child);
        }
      }
    }
  }

  private void removeNode(Entity entity) {
    SceneNode node = nodes.remove(entity);
    if (node != null) {
      scene.remove(node);
      placeholders.drop(node);
      skies.remove(entity);
      galaxies.remove(entity);
      partNodes.drop(entity);
    }
  }

  private void updateNode(Entity entity) {
    if (entity.role() == Role.ROOT || entity.role() == Role.WORLD) {
      return;
    }
    SceneNode node = requireNonNull(nodes.get(entity));
    Appearance appearance = applyPlacement(entity, node, entity);
    if (surroundings == null || surroundings.host() != entity) {
      partNodes.rebuild(
          entity,
          node,
          (part, own, owner) -> own.setLook(lookOfPart(applyPlacement(part, own, owner))));
    }
    applyLook(entity, node, appearance);
    if (Visibility.isGalaxy(entity)) {
      galaxies.add(entity);
    }
  }

  private void restyle(Entity entity) {
    SceneNode node = nodes.get(entity);
    if (node != null) {
      applyLook(entity, node, applyLight(entity, node, entity));
    }
  }

  private void applyLook(Entity entity, SceneNode node, Appearance appearance) {
    Look look =
        entity.role() == Role.NODE
            ? placeholders.sized(node, appearance.look())
            : appearance.look();
    Double frame = poses.get(entity);
    if (frame != null && look instanceof Look.Mesh mesh) {
      look = new Look.Mesh(mesh.mesh(), mesh.texture(), mesh.size(), frame);
    }
    boolean onlySky = entity == subject && appearance.hasSky() && look instanceof Look.Icon;
    node.setLook(onlySky || hidden.get(entity) == Hiding.OWN_LOOK ? null : look);

    skies.update(entity, appearance);
  }

  /**
   * Sets a node's transform, visibility and light, but not its look. The owner's node is updated
   * again when an awaited file is decoded.
   */
  private Appearance applyPlacement(Entity entity, SceneNode node, Entity owner) {
    Placement placement = Placement.of(entity);
    node.setTransform(placement.position(), placement.rotation(), placement.scale());
    node.setVisible(
        entity == subject || hidden.getOrDefault(owner, Hiding.NONE).shows(entity, owner));
    return applyLight(entity, node, owner);
  }

  private Appearance applyLight(Entity entity, SceneNode node, Entity owner) {
    Appearance appearance = appearances.of(entity);
    node.setLight(appearance.light());
    for (Path file : appearance.awaited()) {
      waiting.computeIfAbsent(file, absent -> new HashSet<>()).add(owner);
    }
    return appearance;
  }

  /**
   * A part without a mesh has an icon in its group's own view, where it can be picked, but not on
   * each entity that uses the group.
   */
  private static @Nullable Look lookOfPart(Appearance appearance) {
    return appearance.look() instanceof Look.Icon ? null : appearance.look();
  }

  /**
   * Updates the scene-wide state. The previous sky stays while a new sky loads, so that trying out
   * skies does not flicker.
   */
  private void updateSceneState() {
    if (subject.file().has(Format.Trait.ELEMENT_TREE)) {
      scene.root().setLight(VisualAppearances.ambientLight(subject.file().root()));
    }
    if (!setsSky) {
      return;
    }
    scene.setRightHanded(subject.file().isRightHanded());
    placeholders.fit();
    Entity owner = skyOwner();
    scene.orientSkyLike(
        subject.file().has(Format.Trait.NODES)
            ? nodes.get(owner)
            : surroundings == null ? null : surroundings.node());
    Appearance shown = skies.of(owner);
    if (shown == null || shown.sky() != null) {
      scene.setSky(shown == null ? null : shown.sky());
    }
  }
}
