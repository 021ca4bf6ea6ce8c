package org.orrery.scene;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Predicate;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.mesh.Pose;

/**
 * A node of a scene: a transform, an appearance and a light. To save memory a node stores no world
 * transform, and keeps its children in a linked list. Changing a removed node has no effect on the
 * scene.
 */
public final class SceneNode {
  private final Object owner;
  private double x;
  private double y;
  private double z;

  /** The rotated and scaled axes, or null if the node has no rotation or scale. */
  private double @Nullable [] axes;

  private @Nullable SceneNode previous;

  @Nullable Scene scene;
  @Nullable SceneNode parent;
  @Nullable SceneNode firstChild;
  @Nullable SceneNode next;
  @Nullable Look look;
  @Nullable Light light;
  @Nullable Chunk lookChunk;
  @Nullable Chunk markChunk;
  boolean visible = true;
  boolean selected;

  /** True only during a change of selection, for the nodes of the new selection. */
  boolean chosen;

  /** The scene's revision in which this node and its descendants were last marked as changed. */
  int invalidatedRevision;

  SceneNode(Scene scene, Object owner) {
    this.scene = scene;
    this.owner = owner;
  }

  public Object owner() {
    return owner;
  }

  public void setTransform(Vector3dc position, Vector3dc rotationDegrees, Vector3dc scale) {
    double[] turned = null;
    if (!rotationDegrees.equals(0, 0, 0) || !scale.equals(1, 1, 1)) {
      turned = new Matrix3d(Transforms.local(position, rotationDegrees, scale)).get(new double[9]);
    }
    if (!position.equals(x, y, z) || !Arrays.equals(axes, turned)) {
      x = position.x();
      y = position.y();
      z = position.z();
      axes = turned;
      invalidate();
    }
  }

  /** Sets the transform from a matrix, which may have a skew. */
  public void setTransform(Matrix4dc local) {
    x = local.m30();
    y = local.m31();
    z = local.m32();
    axes = new Matrix3d(local).get(new double[9]);
    invalidate();
  }

  /** Hides or shows this node and its descendants. */
  public void setVisible(boolean visible) {
    if (this.visible != visible) {
      this.visible = visible;
      invalidate();
    }
  }

  public @Nullable Look look() {
    return look;
  }

  public void setLook(@Nullable Look look) {
    if (!Objects.equals(this.look, look)) {
      this.look = look;
      if (scene != null) {
        scene.lookChanged(this);
      }
    }
  }

  public void setLight(@Nullable Light light) {
    if (!Objects.equals(this.light, light)) {
      this.light = light;
      if (scene != null) {
        scene.lightChanged(this);
      }
    }
  }

  public Vector3d worldPosition() {
    return worldTransform().getTranslation(new Vector3d());
  }

  public Matrix4d worldTransform() {
    Matrix4d world = local(new Matrix4d());
    Matrix4d step = new Matrix4d();
    for (SceneNode above = parent; above != null; above = above.parent) {
      world.mulLocalAffine(above.local(step));
    }
    return world;
  }

  Matrix4d local(Matrix4d into) {
    double[] a = axes;
    return a == null
        ? into.translation(x, y, z)
        : into.set(a[0], a[1], a[2], 0, a[3], a[4], a[5], 0, a[6], a[7], a[8], 0, x, y, z, 1);
  }

  /** The pose of the node's mesh, or null if there is no mesh or the mesh is at rest. */
  @Nullable Pose pose() {
    return lookChunk == null ? null : lookChunk.pose();
  }

  /** Whether this node and all its ancestors are visible. */
  public boolean isShown() {
    for (SceneNode node = this; node != null; node = node.parent) {
      if (!node.visible) {
        return false;
      }
    }
    return true;
  }

  void attachTo(SceneNode newParent) {
    parent = newParent;
    next = newParent.firstChild;
    if (next != null) {
      next.previous = this;
    }
    newParent.firstChild = this;
  }

  void detach() {
    if (previous != null) {
      previous.next = next;
    } else if (parent != null) {
      parent.firstChild = next;
    }
    if (next != null) {
      next.previous = previous;
    }
    parent = null;
    previous = null;
    next = null;
  }

  /**
   * Visits this node and its descendants. If the visitor returns false, that node's children are
   * skipped.
   */
  void walk(Predicate<SceneNode> visitor) {
    SceneNode node = this;
    while (true) {
      if (visitor.test(node) && node.firstChild != null) {
        node = node.firstChild;
        continue;
      }
      while (node != this && node.next == null) {
        node = Objects.requireNonNull(node.parent);
      }
      if (node == this) {
        return;
      }
      node = Objects.requireNonNull(node.next);
    }
  }

  private void invalidate() {
    if (scene != null) {
      scene.invalidate(this);
    }
  }
}
