package org.orrery.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.image.SpriteCell;
import org.orrery.asset.mesh.Bounds;
import org.orrery.asset.mesh.Pose;

/** A group of nodes with one style. Chunks are the unit of rebuilding, culling and uploading. */
final class Chunk {
  static final int CAPACITY = 256;

  final int capacity;

  final DrawStyle style;
  final List<SceneNode> nodes = new ArrayList<>();
  private List<SceneNode> drawn = List.of();
  private @Nullable Instances instances;
  private @Nullable Pose pose;
  private boolean stale = true;

  Chunk(DrawStyle style, int capacity) {
    this.capacity = capacity;
    this.style = style;
  }

  boolean isStale() {
    return stale;
  }

  void invalidate() {
    stale = true;
  }

  /** The instance data of the visible nodes, or null if no node is visible. */
  @Nullable Instances instances(boolean rightHanded) {
    if (stale) {
      rebuild(rightHanded, new WorldMatrices());
    }
    return instances;
  }

  /** The pose that the chunk's meshes share, or null if they are at rest. */
  @Nullable Pose pose() {
    if (pose == null && style instanceof DrawStyle.Solid solid) {
      pose = solid.mesh().pose(solid.frame(), solid.fromFrame(), solid.fromWeight());
    }
    return pose;
  }

  /** The node for an index into the latest instances. */
  SceneNode drawn(int index) {
    return drawn.get(index);
  }

  void rebuild(boolean rightHanded, WorldMatrices matrices) {
    stale = false;
    float[] data = new float[nodes.size() * Instances.STRIDE];
    int[] runs = new int[nodes.size()];
    int[] starts = new int[Instances.RUNS + 1];
    BoundsBuilder extent = new BoundsBuilder();
    BoundsBuilder selected = new BoundsBuilder();
    Matrix4d world = new Matrix4d();
    for (int i = 0; i < runs.length; i++) {
      SceneNode node = nodes.get(i);
      runs[i] = -1;
      if (!matrices.compute(node, world)) {
        continue;
      }
      Bounds box = Shapes.place(node, world, rightHanded);
      if (!extent.add(box, world)) {
        continue;
      }
      if (node.selected) {
        selected.add(box, world);
      }
      runs[i] = Instances.run((world.determinant3x3() < 0) != rightHanded, node.selected);
      starts[runs[i] + 1]++;
      Instances.write(world, data, i);
    }
    for (int run = 0; run < Instances.RUNS; run++) {
      starts[run + 1] += starts[run];
    }
    float[] sorted = sort(data, runs, starts.clone());
    Bounds bounds = extent.bounds();
    SpriteCell cell = style instanceof DrawStyle.Billboard card ? card.cell() : null;
    instances =
        bounds == null
            ? null
            : new Instances(sorted, starts, bounds, selected.bounds(), pose(), cell);
  }

  /**
   * Sorts the visible nodes and their data by run. {@code free} holds the next free slot of each
   * run.
   */
  private float[] sort(float[] data, int[] runs, int[] free) {
    int stride = Instances.STRIDE;
    SceneNode[] order = new SceneNode[free[Instances.RUNS]];
    float[] sorted = new float[order.length * stride];
    for (int i = 0; i < runs.length; i++) {
      if (runs[i] >= 0) {
        int slot = free[runs[i]]++;
        order[slot] = nodes.get(i);
        System.arraycopy(data, i * stride, sorted, slot * stride, stride);
      }
    }
    drawn = Arrays.asList(order);
    return sorted;
  }
}
