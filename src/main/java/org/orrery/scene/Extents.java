package org.orrery.scene;

import java.util.Collection;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.mesh.Bounds;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.Pose;

/** Measures the space that nodes fill, for resting them on surfaces and lining them up. */
public final class Extents {
  /**
   * A tilted mesh with more triangles than this is measured by its box, and not by its vertices.
   */
  private static final int MAX_EXACT_TRIANGLES = 20_000;

  private Extents() {}

  /**
   * The world bounds of the meshes and sprites of a node and its visible descendants. If there are
   * none, the bounds are the node's position.
   */
  public static Bounds of(SceneNode top) {
    BoundsBuilder extent = new BoundsBuilder();
    WorldMatrices matrices = new WorldMatrices();
    Matrix4d world = new Matrix4d();
    boolean rightHanded = top.scene != null && top.scene.isRightHanded();
    top.walk(
        node -> {
          if (node != top && !node.visible) {
            return false;
          }
          if (node.look != null && !(node.look instanceof Look.Icon)) {
            matrices.compute(node, world);
            Bounds box = Shapes.place(node, world, rightHanded);
            if (node.look instanceof Look.Mesh look
                && isTilted(world)
                && look.mesh().triangles() <= MAX_EXACT_TRIANGLES) {
              extent.add(ofVertices(look.mesh(), node.pose(), world), new Matrix4d());
            } else {
              extent.add(box, world);
            }
          }
          return true;
        });
    Bounds bounds = extent.bounds();
    return bounds != null ? bounds : new Bounds(top.worldPosition(), top.worldPosition());
  }

  /** The bounds around one or more nodes, each measured by {@link #of}. */
  public static Bounds ofAll(Collection<SceneNode> nodes) {
    return nodes.stream()
        .map(Extents::of)
        .reduce(
            (a, b) ->
                new Bounds(
                    a.min().min(b.min(), new Vector3d()), a.max().max(b.max(), new Vector3d())))
        .orElseThrow();
  }

  public static double longestSide(Bounds bounds) {
    Vector3d size = bounds.size();
    return size.get(size.maxComponent());
  }

  /** The longest side of a node's own mesh, at the node's scale in the world. */
  public static double longestSideOfMesh(SceneNode node) {
    Matrix4d world = node.worldTransform();
    Vector3d size = Shapes.place(node, world, false).size();
    size.mul(world.getScale(new Vector3d()));
    return size.get(size.maxComponent());
  }

  private static boolean isTilted(Matrix4d world) {
    return Math.abs(world.m01()) + Math.abs(world.m21()) > 1e-9 * Math.abs(world.m11());
  }

  private static Bounds ofVertices(MeshData mesh, @Nullable Pose pose, Matrix4d world) {
    Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
    Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
    Vector3d corner = new Vector3d();
    for (MeshPart part : mesh.parts()) {
      for (int i = 0; i < 3 * part.triangles(); i++) {
        world.transformPosition(Shapes.corner(part, pose, i, corner));
        min.min(corner);
        max.max(corner);
      }
    }
    return new Bounds(min, max);
  }
}
