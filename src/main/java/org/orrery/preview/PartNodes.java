package org.orrery.preview;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.orrery.model.Entity;
import org.orrery.model.Groups;
import org.orrery.scene.Scene;
import org.orrery.scene.SceneNode;

/**
 * The nodes of the parts that entities get from their groups. The entity owns these nodes, so a
 * click on a part selects the entity.
 */
final class PartNodes {
  private final Scene scene;
  private final Map<Entity, List<SceneNode>> nodes = new HashMap<>();

  /** Sets up the node of one part of an owner's group. */
  interface PartUpdater {
    void update(Entity part, SceneNode node, Entity owner);
  }

  PartNodes(Scene scene) {
    this.scene = scene;
  }

  /** Creates the part nodes under an entity's node, replacing any previous part nodes. */
  void rebuild(Entity owner, SceneNode node, PartUpdater updater) {
    drop(owner);
    if (Groups.memberOf(owner) == null) {
      return;
    }
    List<SceneNode> made = new ArrayList<>();
    for (Groups.ExpandedPart fitted : Groups.partsOf(owner)) {
      SceneNode part =
          scene.add(fitted.parent() < 0 ? node : made.get(fitted.parent()), node.owner());
      made.add(part);
      updater.update(fitted.part(), part, owner);
    }
    nodes.put(owner, made);
  }

  void drop(Entity owner) {
    requireNonNullElse(nodes.remove(owner), List.<SceneNode>of()).forEach(scene::remove);
  }

  boolean isEmpty() {
    return nodes.isEmpty();
  }

  /** The entities that name a group, whether or not the group exists. */
  List<Entity> owners() {
    return List.copyOf(nodes.keySet());
  }

  List<SceneNode> of(Entity owner) {
    return nodes.getOrDefault(owner, List.of());
  }
}
