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
 * Sizes placeholders relative to the surrounding scene, because another program's unit may be
 * anything. Sizes are computed only when a placeholder is added or assets finish loading, so they
 * stay constant during a drag.
 */
final class Placeholders {
  private static final double SHARE_OF_SCENE = 1.0 / 16;

  private final Scene scene;
  private final Map<SceneNode, Look.Placeholder> boxes = new HashMap<>();
  private boolean stale;

  Placeholders(Scene scene) {
    this.scene = scene;
  }

  /**
   * Returns the look to use for a node: a placeholder gets its computed size, and any other look is
   * unchanged.
   */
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

  /** Makes the next {@link #fit} measure the scene again. */
  void invalidate() {
    stale = true;
  }

  void fit() {
    if (stale && !boxes.isEmpty()) {
      boxes.forEach((node, box) -> node.setLook(new Look.Placeholder(box.loading(), 0)));
      Bounds bounds = scene.bounds(List.of(scene.root()));
      double across = bounds == null ? 0 : bounds.size().length();
      // The more placeholders there are, the smaller they must be to leave room between them.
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
