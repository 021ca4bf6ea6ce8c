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
 * The nodes of the parts that entities get from their groups. Each belongs to its entity, so a
 * click on it selects that.
 */
final class PartNodes {
  private final Scene scene;
  private final Map<Entity, List<SceneNode>> nodes = new HashMap<>();

  /** Shows one part at its node, on behalf of an owner. */
  interface Dresser {
    void dress(Entity part, SceneNode node, Entity owner);
  }

  PartNodes(Scene scene) {
    this.scene = scene;
  }

  /** Gives an entity's node its parts, in place of any that it had. */
  void fit(Entity owner, SceneNode node, Dresser dresser) {
    drop(owner);
    if (Groups.memberOf(owner) == null) {
      return;
    }
    List<SceneNode> made = new ArrayList<>();
    for (Groups.Fitted fitted : Groups.partsOf(owner)) {
      SceneNode part = scene.add(fitted.parent() < 0 ? node : made.get(fitted.parent()), owner);
      made.add(part);
      dresser.dress(fitted.part(), part, owner);
    }
    nodes.put(owner, made);
  }

  void drop(Entity owner) {
    requireNonNullElse(nodes.remove(owner), List.<SceneNode>of()).forEach(scene::remove);
  }

  boolean isEmpty() {
    return nodes.isEmpty();
  }

  /** The entities that name a group, found or not. */
  List<Entity> owners() {
    return List.copyOf(nodes.keySet());
  }

  List<SceneNode> of(Entity owner) {
    return nodes.getOrDefault(owner, List.of());
  }
}
