package org.orrery.layout;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.asset.mesh.Bounds;
import org.orrery.document.Transaction;
import org.orrery.model.Entity;
import org.orrery.preview.Surroundings;
import org.orrery.scene.Extents;
import org.orrery.scene.Scene;
import org.orrery.scene.SceneNode;

/** Lowers or raises entities until the bottom of their bounds is on the surface under them. */
public final class FloorDrop {
  private static final Vector3dc DOWN = new Vector3d(0, -1, 0);

  /** Where the floor is sought, as shares of the bounds' width and depth from their centre. */
  private static final double[][] PROBES = {
    {0, 0}, {-0.4, -0.4}, {0.4, -0.4}, {-0.4, 0.4}, {0.4, 0.4}
  };

  /** How far above an entity a surface is sought if none is under it, in lengths of the entity. */
  private static final double MAX_BURIED_DEPTH = 1000;

  private final Scene scene;
  private final Set<Entity> waiting = new HashSet<>();

  /** How far each dropped entity has moved. The scene shows that only when the edit ends. */
  private final Map<Entity, Double> moved = new HashMap<>();

  private FloorDrop(Scene scene) {
    this.scene = scene;
  }

  /**
   * Drops the lowest entity first, so that the others can land on it. An entity with no surface
   * below or above it lands on the grid.
   */
  public static void apply(Transaction edit, Scene scene, List<Alignment.Item> items) {
    FloorDrop drop = new FloorDrop(scene);
    items.forEach(item -> drop.waiting.add(item.entity()));
    for (Alignment.Item item :
        items.stream()
            .sorted(Comparator.comparingDouble(each -> each.bounds().min().y()))
            .toList()) {
      Bounds bounds = item.bounds();
      double size = Extents.longestSide(bounds);
      double floor =
          drop.floorUnder(bounds, bounds.max().y() + 1e-4 * Math.max(1, size))
              .or(
                  () ->
                      drop.floorUnder(
                          bounds, bounds.max().y() + MAX_BURIED_DEPTH * Math.max(1, size)))
              .orElse(0.0);
      WorldTransforms.translate(edit, item.entity(), new Vector3d(0, floor - bounds.min().y(), 0));
      drop.waiting.remove(item.entity());
      drop.moved.put(item.entity(), floor - bounds.min().y());
    }
  }

  private Optional<Double> floorUnder(Bounds bounds, double height) {
    Vector3d size = bounds.size();
    return Arrays.stream(PROBES)
        .map(
            probe ->
                bounds
                    .center()
                    .add(probe[0] * size.x, 0, probe[1] * size.z)
                    .setComponent(1, height))
        .flatMap(from -> Stream.ofNullable(scene.cast(from, DOWN, this::canCarry)))
        .map(hit -> hit.point().y() + movedBy(Surroundings.entityOf(hit.node())))
        .max(Double::compare);
  }

  private boolean canCarry(SceneNode node) {
    return node.owner() instanceof Entity entity
        ? !waiting.contains(entity) && !entity.hasAncestorIn(waiting)
        : node.owner() instanceof Surroundings;
  }

  private double movedBy(Entity entity) {
    Entity at = entity;
    while (at != null && !moved.containsKey(at)) {
      at = at.parent();
    }
    return moved.getOrDefault(at, 0.0);
  }
}
