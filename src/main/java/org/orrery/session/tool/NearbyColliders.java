package org.orrery.session.tool;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Catalog;
import org.orrery.model.Entity;
import org.orrery.model.TypeId;
import org.orrery.preview.EntitySceneBinding;
import org.orrery.scene.SceneNode;
import org.orrery.session.Preview;

/** Finds the colliders that are nearest to what the camera looks at. */
final class NearbyColliders {
  private static final int MAX_ENTITIES = 150;

  private final Preview preview;
  private @Nullable Vector3dc foundFor;
  private List<ColliderShape> shapes = List.of();

  private record Candidate(Entity entity, double distance) {}

  NearbyColliders(Preview preview) {
    this.preview = preview;
  }

  void clearCache() {
    foundFor = null;
  }

  List<ColliderShape> around(Vector3dc target) {
    if (!target.equals(foundFor)) {
      EntitySceneBinding shown = preview.hierarchy();
      foundFor = target;
      shapes = shown == null ? List.of() : find(shown, target);
    }
    return shapes;
  }

  private List<ColliderShape> find(EntitySceneBinding shown, Vector3dc target) {
    Catalog catalog = shown.subject().file().model().catalog();
    PriorityQueue<Candidate> nearest =
        new PriorityQueue<>(Comparator.comparingDouble(Candidate::distance).reversed());
    for (Entity descriptor : catalog.descriptors()) {
      TypeId type = descriptor.type();
      if (type == null || ColliderShape.allOf(descriptor).isEmpty()) {
        continue;
      }
      for (SceneNode node : shown.nodesOf(catalog.instancesOf(type))) {
        double distance = node.worldPosition().distanceSquared(target);
        if ((nearest.size() < MAX_ENTITIES || distance < nearest.element().distance())
            && node.owner() instanceof Entity entity
            && HintedMember.isInView(entity, preview)) {
          nearest.add(new Candidate(entity, distance));
          if (nearest.size() > MAX_ENTITIES) {
            nearest.remove();
          }
        }
      }
    }
    return nearest.stream().flatMap(each -> ColliderShape.allOf(each.entity()).stream()).toList();
  }
}
