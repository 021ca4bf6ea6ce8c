package org.orrery.preview;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.mesh.MeshData;
import org.orrery.model.Entity;
import org.orrery.model.Format;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.ModelChange;
import org.orrery.model.Role;
import org.orrery.scene.Light;
import org.orrery.scene.Look;
import org.orrery.scene.Scene;
import org.orrery.scene.SceneNode;
import org.orrery.schema.value.BoolSyntax;

/**
 * A hierarchy, a group, a scene, or one descriptor or element, as a scene that follows edits entity
 * by entity.
 */
public final class EntitySceneBinding implements PreviewSource {
  private final Entity subject;
  private final Appearances appearances;
  private final Scene scene = new Scene();
  private final PartNodes assemblies = new PartNodes(scene);
  private final Placeholders standIns = new Placeholders(scene);
  private final Visibility visibility = new Visibility();
  private final Map<Entity, SceneNode> nodes = new HashMap<>();
  private final Map<Entity, Appearance> skies = new HashMap<>();
  private final Map<Path, Set<Entity>> waiting = new HashMap<>();
  private final Set<Entity> choosers = new HashSet<>();
  private final Set<Entity> hidden = new HashSet<>();
  private final Map<Entity, Double> poses = new HashMap<>();
  private @Nullable Entity focused;

  /** Activates a file's root with everything in it, or a descriptor or an element alone. */
  public EntitySceneBinding(Entity subject, Appearances appearances) {
    this.subject = subject;
    this.appearances = appearances;
    if (subject.isForeign()) {
      // Its lights were set for another renderer, and may leave everything black.
      scene.root().setLight(new Light(Light.Kind.VIEWER, 1, 1, 1, 1, 0));
    }
    activate(subject, scene.root());
    finish();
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
    return (subject.role() != Role.ROOT || subject.isForeign()
            ? subject
            : requireNonNullElse(skyOwner(), subject))
        .title();
  }

  @Override
  public boolean isSky() {
    Appearance own = subject.isDescriptor() ? skies.get(subject) : null;
    return own != null && own.look() instanceof Look.Icon;
  }

  public boolean isActive(Entity entity) {
    return nodes.containsKey(entity);
  }

  /** The mesh that an active entity shows, once it is decoded. */
  public @Nullable MeshData meshOf(Entity entity) {
    return isActive(entity)
            && entity.isLive()
            && appearances.of(entity).look() instanceof Look.Mesh look
        ? look.mesh()
        : null;
  }

  /** Hides an entity whatever its members say, and returns whether it is active. */
  public boolean setHidden(Entity entity, boolean hide) {
    if (hide ? hidden.add(entity) : hidden.remove(entity)) {
      redress(List.of(entity));
    }
    return isActive(entity);
  }

  /** Poses an entity's mesh at a frame, or for NaN as its members say. */
  public void pose(Entity entity, double frame) {
    poses.compute(entity, (key, old) -> Double.isNaN(frame) ? null : frame);
    redress(List.of(entity));
  }

  /** The nodes of those of the entities that are active. */
  public List<SceneNode> nodesOf(Collection<Entity> entities) {
    return entities.stream().map(nodes::get).filter(Objects::nonNull).toList();
  }

  /** As {@link #nodesOf}, with the nodes of the entities' parts. */
  public List<SceneNode> nodesAndPartsOf(Collection<Entity> entities) {
    return assemblies.isEmpty()
        ? nodesOf(entities)
        : Stream.concat(
                nodesOf(entities).stream(),
                entities.stream().flatMap(entity -> assemblies.of(entity).stream()))
            .toList();
  }

  /** The world on show, if the file has any. */
  public @Nullable Entity world() {
    return subject.file().worlds().stream().filter(nodes::containsKey).findFirst().orElse(null);
  }

  @Override
  public boolean isWaiting() {
    return !waiting.isEmpty();
  }

  /**
   * The entity whose skybox is shown: the one around the focus, or else the first, a world's before
   * the global pool's. Of nodes it is the last that is visible, which is drawn over the others.
   */
  public @Nullable Entity skyOwner() {
    if (subject.isForeign()) {
      return skies.keySet().stream()
          .filter(each -> requireNonNull(nodes.get(each)).isShown())
          .max(Entity.DOCUMENT_ORDER)
          .orElse(null);
    }
    for (Entity at = focused; at != null; at = at.parent()) {
      if (skies.containsKey(at)) {
        return at;
      }
    }
    return skies.keySet().stream()
        .min(
            Comparator.comparing((Entity each) -> each.world() == null)
                .thenComparing(Entity.DOCUMENT_ORDER))
        .orElse(null);
  }

  /** Where an entity must go to be seen: the system on show, the world on show, or the root. */
  public Entity home() {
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

  /** Shows the world and the system that an entity is in. */
  public void focus(@Nullable Entity entity) {
    focused = entity;
    visibility.focus(entity).forEach(this::admitChildren);
    finish();
  }

  /** Follows a change, and returns whether the scene may look different. */
  public boolean apply(ModelChange change) {
    if (!subject.isLive()) {
      return false;
    }
    visibility.forget();
    boolean touched = change.definitionsChanged();
    if (change.groupsChanged()) {
      appearances.forget();
    }
    for (Entity entity : change.placed()) {
      if (entity != subject && nodes.containsKey(entity)) {
        drop(entity);
        touched = true;
      }
    }
    for (Entity entity : change.altered()) {
      if (entity.file() == subject.file() && entity.isLive()) {
        touched = true;
        if (nodes.containsKey(entity) && !change.placed().contains(entity)) {
          dress(entity);
        }
        admit(entity);
      }
    }
    change.restyled().forEach(this::restyle);
    touched |= change.restyled().findAny().isPresent();
    Stream.of(change.altered(), change.related(), change.parents())
        .flatMap(Set::stream)
        .filter(entity -> nodes.containsKey(entity) && chooses(entity, change))
        .distinct()
        .toList()
        .forEach(this::admitChildren);
    List<Entity> refitted = change.groupsChanged() ? assemblies.owners() : List.of();
    redress(refitted);
    return touched || !refitted.isEmpty();
  }

  /** Whether the entity chooses among its children, or may have until this change. */
  private boolean chooses(Entity entity, ModelChange change) {
    if (entity.role() == Role.ROOT) {
      return !entity.file().worlds().isEmpty();
    }
    return Visibility.isGalaxy(entity)
        || (choosers.contains(entity) && change.altered().contains(entity));
  }

  @Override
  public boolean arrived(Path file) {
    Set<Entity> entities = waiting.remove(file);
    if (entities != null) {
      appearances.forget();
      if (waiting.isEmpty()) {
        standIns.invalidate();
      }
      redress(entities);
    }
    return entities != null;
  }

  @Override
  public void reloadAssets() {
    appearances.forget();
    redress(nodes.keySet());
  }

  private void redress(Collection<Entity> entities) {
    entities.stream().filter(each -> each.isLive() && isActive(each)).forEach(this::dress);
    finish();
  }

  private void admitChildren(Entity parent) {
    if (subject.role() == Role.ROOT && nodes.containsKey(parent)) {
      parent.children().forEach(this::admit);
    }
  }

  /** Activates or deactivates an entity so that it is as it should be. */
  private void admit(Entity entity) {
    if (entity == subject) {
      return;
    }
    SceneNode parent = nodes.get(entity.parent());
    boolean active = nodes.containsKey(entity);
    if (parent == null || !visibility.admits(entity)) {
      if (active) {
        entity.walk(this::drop);
      }
    } else if (!active) {
      activate(entity, parent);
    }
  }

  /** Parts may be of any depth, so this does not recurse. */
  private void activate(Entity top, SceneNode parent) {
    Deque<Entity> todo = new ArrayDeque<>(List.of(top));
    while (!todo.isEmpty()) {
      Entity entity = todo.removeFirst();
      nodes.put(
          entity,
          scene.add(entity == top ? parent : requireNonNull(nodes.get(entity.parent())), entity));
      dress(entity);
      for (Entity child : entity.children()) {
        if (visibility.admits(child)) {
          todo.addLast(child);
        }
      }
    }
  }

  private void drop(Entity entity) {
    SceneNode node = nodes.remove(entity);
    if (node != null) {
      scene.remove(node);
      standIns.drop(node);
      skies.remove(entity);
      choosers.remove(entity);
      assemblies.drop(entity);
    }
  }

  private void dress(Entity entity) {
    if (entity.role() == Role.ROOT || entity.role() == Role.WORLD) {
      return;
    }
    SceneNode node = requireNonNull(nodes.get(entity));
    Appearance appearance = place(entity, node, entity);
    assemblies.fit(
        entity, node, (part, own, owner) -> own.setLook(lookOfPart(place(part, own, owner))));
    wear(entity, node, appearance);
    if (Visibility.isGalaxy(entity)) {
      choosers.add(entity);
    }
  }

  private void restyle(Entity entity) {
    SceneNode node = nodes.get(entity);
    if (node != null) {
      wear(entity, node, adorn(entity, node, entity));
    }
  }

  private void wear(Entity entity, SceneNode node, Appearance appearance) {
    Look look =
        entity.role() == Role.NODE ? standIns.sized(node, appearance.look()) : appearance.look();
    Double frame = poses.get(entity);
    if (frame != null && look instanceof Look.Mesh mesh) {
      look = new Look.Mesh(mesh.mesh(), mesh.texture(), mesh.size(), frame);
    }
    node.setLook(
        entity == subject && appearance.hasSky() && look instanceof Look.Icon ? null : look);

    if (appearance.hasSky()) {
      skies.put(entity, appearance);
    } else {
      skies.remove(entity);
    }
  }

  /** Sets all but the look. The owner is dressed again when an awaited file arrives. */
  private Appearance place(Entity entity, SceneNode node, Entity owner) {
    Placement placement = Placement.of(entity);
    node.setTransform(placement.position(), placement.rotation(), placement.scale());
    boolean visible =
        !(entity == owner && hidden.contains(entity))
            && !BoolSyntax.isFalse(Members.value(entity, MemberPath.VISIBLE));
    node.setVisible(entity == subject || visible);
    return adorn(entity, node, owner);
  }

  private Appearance adorn(Entity entity, SceneNode node, Entity owner) {
    Appearance appearance = appearances.of(entity);
    node.setLight(appearance.light());
    for (Path file : appearance.awaited()) {
      waiting.computeIfAbsent(file, absent -> new HashSet<>()).add(owner);
    }
    return appearance;
  }

  /** A joint has an icon in its group, where it can be picked, but not on each entity. */
  private static @Nullable Look lookOfPart(Appearance appearance) {
    return appearance.look() instanceof Look.Icon ? null : appearance.look();
  }

  /** While a sky loads the one before it stays, so that auditioning skies does not flash. */
  private void finish() {
    scene.setRightHanded(subject.file().isRightHanded());
    standIns.fit();
    Entity owner = skyOwner();
    scene.orientSkyLike(subject.isForeign() ? nodes.get(owner) : null);
    Appearance shown = skies.get(owner);
    if (shown == null || shown.sky() != null) {
      scene.setSky(shown == null ? null : shown.sky());
    }
  }
}
