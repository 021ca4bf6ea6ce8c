package org.orrery.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.Bounds;

/** Some nodes of one style: the unit that is rebuilt after a change, culled and uploaded. */
final class Chunk {
  static final int CAPACITY = 256;

  final Style style;
  final List<SceneNode> nodes = new ArrayList<>();
  private List<SceneNode> drawn = List.of();
  private @Nullable Instances instances;
  private boolean stale = true;

  Chunk(Style style) {
    this.style = style;
  }

  void invalidate() {
    stale = true;
  }

  /** The placements of the nodes that are shown, or null if none is. */
  @Nullable Instances instances(boolean rightHanded) {
    if (stale) {
      rebuild(rightHanded);
      stale = false;
    }
    return instances;
  }

  /** The node behind an index into the latest instances. */
  SceneNode drawn(int index) {
    return drawn.get(index);
  }

  private void rebuild(boolean rightHanded) {
    int size = nodes.size();
    float[] data = new float[size * Instances.STRIDE];
    SceneNode[] order = new SceneNode[size];
    int front = 0;
    int back = size;
    Placer placer = new Placer();
    Extent extent = new Extent();
    Matrix4d world = new Matrix4d();
    for (SceneNode node : nodes) {
      if (!placer.place(node, world)) {
        continue;
      }
      Bounds box = Shapes.place(node.look, world, rightHanded);
      if (!extent.add(box, world)) {
        continue;
      }
      if (style == Style.Mark.BOX) {
        world.translate(box.center()).scale(box.size());
      }
      boolean mirrored = (world.determinant3x3() < 0) != rightHanded;
      int slot = mirrored ? --back : front++;
      Instances.write(world, data, slot);
      order[slot] = node;
    }
    int count = front + size - back;
    System.arraycopy(order, back, order, front, size - back);
    System.arraycopy(
        data,
        back * Instances.STRIDE,
        data,
        front * Instances.STRIDE,
        (size - back) * Instances.STRIDE);
    Bounds bounds = extent.bounds();
    drawn = Arrays.asList(order);
    instances =
        bounds == null
            ? null
            : new Instances(Arrays.copyOf(data, count * Instances.STRIDE), front, bounds);
  }
}
