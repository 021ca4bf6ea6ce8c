package org.orrery.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.orrery.asset.mesh.Bounds;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.Pose;

/**
 * Sample points on the nodes' geometry, which allow far tighter framing than a bounding box's
 * corners.
 */
final class Silhouette {
  static final int MAX_NODES = 1000;
  private static final int POINTS_PER_PART = 120;

  private final List<Vector3d> points = new ArrayList<>();
  private int nodes;

  /** Adds a node, given its world matrix and its local bounds. */
  void add(SceneNode node, Matrix4d world, Bounds box) {
    if (++nodes > MAX_NODES) {
      return;
    }
    if (node.look instanceof Look.Mesh mesh) {
      Pose pose = node.pose();
      for (MeshPart part : mesh.mesh().parts()) {
        int corners = part.triangles() * 3;
        for (int i = 0; i < corners; i += Math.max(1, corners / POINTS_PER_PART) | 1) {
          points.add(world.transformPosition(Shapes.corner(part, pose, i, new Vector3d())));
        }
      }
    }
    // The centres of the box's faces make up for the vertices that the sample skipped.
    for (int face = 0; face < 6; face++) {
      double side = (face < 3 ? box.min() : box.max()).get(face % 3);
      points.add(world.transformPosition(box.center().setComponent(face % 3, side)));
    }
    if (node.look instanceof Look.Placeholder) {
      IntStream.range(0, 8).forEach(i -> points.add(world.transformPosition(box.corner(i))));
    }
  }

  /** The points, or the corners of the bounds where there were too many nodes to sample. */
  List<Vector3d> points(Bounds all) {
    return nodes > MAX_NODES ? IntStream.range(0, 8).mapToObj(all::corner).toList() : points;
  }
}
