package org.orrery.preview;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.orrery.model.EntityFile;
import org.orrery.runtime.Bridge;
import org.orrery.runtime.GameEntity;
import org.orrery.runtime.Stage;
import org.orrery.runtime.Values;
import org.orrery.scene.Look;
import org.orrery.scene.Scene;
import org.orrery.scene.SceneNode;
import org.orrery.schema.value.BoolSyntax;

/** The scene of a running game. Each node's owner is its entity. */
public final class LiveScene implements PreviewSource, Stage {
  private final Appearances appearances;
  private final Scene scene = new Scene();
  private final Map<GameEntity, Shown> shown = new LinkedHashMap<>();
  private final Set<Path> awaited = new HashSet<>();
  private final Set<GameEntity> skies = new LinkedHashSet<>();
  private final String title;

  private static final class Shown {
    final SceneNode node;
    Appearance appearance;
    int revision = -1;

    Shown(SceneNode node, Appearance appearance) {
      this.node = node;
      this.appearance = appearance;
    }
  }

  public LiveScene(EntityFile file, Appearances appearances) {
    this.appearances = appearances;
    title = file.shortName();
    scene.setRightHanded(file.model().settings().rightHanded());
  }

  @Override
  public void activate(GameEntity entity) {
    SceneNode parent =
        entity.parent().map(shown::get).map(above -> above.node).orElse(scene.root());
    shown.put(entity, new Shown(scene.add(parent, entity), read(entity)));
  }

  @Override
  public void deactivate(GameEntity entity) {
    Optional.ofNullable(shown.remove(entity)).ifPresent(gone -> scene.remove(gone.node));
    skies.remove(entity);
  }

  private Appearance read(GameEntity entity) {
    Appearance appearance = appearances.of(Bridge.sourceOf(entity));
    awaited.addAll(appearance.awaited());
    if (appearance.hasSky()) {
      skies.add(entity);
    }
    return appearance;
  }

  /** Updates the nodes of the entities that have changed. */
  public void update() {
    shown.forEach(
        (entity, each) -> {
          if (each.revision != Bridge.revisionOf(entity)) {
            each.revision = Bridge.revisionOf(entity);
            updateNode(entity, each);
          }
        });
    // A world is activated after the global pool, so the world's sky wins.
    scene.setSky(
        skies.stream()
            .reduce((earlier, later) -> later)
            .map(shown::get)
            .map(each -> each.appearance.sky())
            .orElse(null));
  }

  private static void updateNode(GameEntity entity, Shown each) {
    Values values = entity.values();
    if (Bridge.sourceOf(entity).classDef().spatial()) {
      each.node.setTransform(
          values.vector("position"), values.vector("rotation"), values.vector("scale"));
    }
    each.node.setVisible(!BoolSyntax.isFalse(values.text("visible")));
    each.node.setLight(each.appearance.light());
    Look look = each.appearance.look();
    GameEntity.Pose pose = entity.pose().orElse(null);
    if (pose != null && look instanceof Look.Mesh mesh) {
      look =
          new Look.Mesh(
              mesh.mesh(),
              mesh.texture(),
              mesh.size(),
              pose.frame(),
              pose.fromFrame(),
              pose.fromWeight());
    } else if (pose != null && look instanceof Look.Sprite sprite) {
      look =
          new Look.Sprite(
              sprite.image(), sprite.columns(), sprite.rows(), sprite.size(), (int) pose.frame());
    }
    each.node.setLook(look instanceof Look.Icon ? null : look);
  }

  /** Outlines an entity and its parts. Null clears the outline. */
  public void select(@Nullable GameEntity entity) {
    List<SceneNode> nodes = new ArrayList<>();
    Deque<GameEntity> todo = new ArrayDeque<>(Stream.ofNullable(entity).toList());
    while (!todo.isEmpty()) {
      GameEntity next = todo.pop();
      Optional.ofNullable(shown.get(next))
          .filter(
              each ->
                  !(each.appearance.look() instanceof Look.Icon) && each.appearance.look() != null)
          .ifPresent(each -> nodes.add(each.node));
      next.children().stream().filter(GameEntity::isPart).forEach(todo::push);
    }
    scene.setSelection(nodes);
  }

  @Override
  public Scene scene() {
    return scene;
  }

  @Override
  public boolean isSky() {
    return false;
  }

  @Override
  public String title() {
    return title;
  }

  @Override
  public boolean isWaiting() {
    return !awaited.isEmpty();
  }

  @Override
  public boolean assetDecoded(Path file) {
    boolean needed = awaited.contains(file);
    if (needed) {
      reloadAssets();
    }
    return needed;
  }

  @Override
  public void reloadAssets() {
    appearances.clearCache();
    awaited.clear();
    shown.forEach(
        (entity, each) -> {
          each.appearance = read(entity);
          each.revision = -1;
        });
    update();
  }
}
