package org.orrery.preview;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.mesh.Bounds;
import org.orrery.scene.Look;
import org.orrery.scene.Scene;
import org.orrery.scene.SceneNode;

/**
 * Sizes the placeholders of nodes by the scene around them, as another program's unit may be
 * anything. Sizes are worked out when a placeholder or an asset comes, and so hold still through a
 * drag.
 */
final class Placeholders {
  private static final double SHARE_OF_SCENE = 1.0 / 16;

  private final Scene scene;
  private final Map<SceneNode, Look.Placeholder> boxes = new HashMap<>();
  private boolean stale;

  Placeholders(Scene scene) {
    this.scene = scene;
  }

  /** The look to give a node in place of its own. */
  @Nullable Look sized(SceneNode node, @Nullable Look look) {
    if (!(look instanceof Look.Placeholder box)) {
      drop(node);
      return look;
    }
    Look.Placeholder old = boxes.get(node);
    stale |= old == null;
    Look.Placeholder sized = new Look.Placeholder(box.loading(), old == null ? 1 : old.size());
    boxes.put(node, sized);
    return sized;
  }

  void drop(SceneNode node) {
    boxes.remove(node);
  }

  /** Has the next {@link #fit} measure the scene again. */
  void invalidate() {
    stale = true;
  }

  void fit() {
    if (stale && !boxes.isEmpty()) {
      boxes.forEach((node, box) -> node.setLook(new Look.Placeholder(box.loading(), 0)));
      Bounds bounds = scene.bounds(List.of(scene.root()));
      double across = bounds == null ? 0 : bounds.size().length();
      // Many placeholders must leave room between them.
      double size =
          across > 0 ? across * Math.min(SHARE_OF_SCENE, 0.25 / Math.sqrt(boxes.size())) : 1;
      boxes.replaceAll(
          (node, box) -> {
            Vector3d scale = node.worldTransform().getScale(new Vector3d());
            double own = size / scale.get(scale.maxComponent());
            return new Look.Placeholder(box.loading(), Double.isFinite(own) ? own : 1);
          });
      boxes.forEach(SceneNode::setLook);
    }
    stale = false;
  }
}
