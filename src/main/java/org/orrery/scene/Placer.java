package org.orrery.scene;

import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** Works out world matrices for a run of nodes, doing a parent's only once for its children. */
final class Placer {
  private final Matrix4d parentWorld = new Matrix4d();
  private final Matrix4d local = new Matrix4d();
  private @Nullable SceneNode parent;
  private boolean parentShown = true;

  /** Puts the node's world matrix into {@code world}, and says whether the node is shown. */
  boolean place(SceneNode node, Matrix4d world) {
    if (node.parent != parent) {
      parent = node.parent;
      parentWorld.set(parent == null ? new Matrix4d() : parent.worldTransform());
      parentShown = parent == null || parent.isShown();
    }
    parentWorld.mul(node.local(local), world);
    return parentShown && node.visible;
  }
}
