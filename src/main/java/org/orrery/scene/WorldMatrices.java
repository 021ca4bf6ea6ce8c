package org.orrery.scene;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** Computes the world matrices of many nodes, computing each parent's matrix only once. */
final class WorldMatrices {
  private static final Parent TOP = new Parent(new Matrix4d(), true);

  private record Parent(Matrix4dc world, boolean shown) {}

  private final Map<SceneNode, Parent> known;
  private Matrix4dc parentWorld = TOP.world();
  private final Matrix4d local = new Matrix4d();
  private @Nullable SceneNode parent;
  private boolean parentShown = true;

  WorldMatrices() {
    this(new ConcurrentHashMap<>());
  }

  private WorldMatrices(Map<SceneNode, Parent> known) {
    this.known = known;
  }

  /**
   * Creates an instance for another thread. Both instances share the cache of parents' matrices.
   */
  WorldMatrices fork() {
    return new WorldMatrices(known);
  }

  /**
   * Stores the node's world matrix in {@code world}, and returns whether the node and its ancestors
   * are visible.
   */
  boolean compute(SceneNode node, Matrix4d world) {
    if (node.parent != parent) {
      parent = node.parent;
      Parent above =
          parent == null
              ? TOP
              : known.computeIfAbsent(
                  parent, each -> new Parent(each.worldTransform(), each.isShown()));
      parentWorld = above.world();
      parentShown = above.shown();
    }
    parentWorld.mul(node.local(local), world);
    return parentShown && node.visible;
  }
}
