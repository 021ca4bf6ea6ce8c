package org.orrery.scene;

import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Orders nodes along a Z-order curve, so that consecutive nodes lie close together. */
final class MortonOrder {
  private static final int BITS_PER_AXIS = 11;

  private MortonOrder() {}

  static List<SceneNode> inOrder(List<SceneNode> nodes) {
    double[] places = new double[3 * nodes.size()];
    Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
    Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
    Vector3d place = new Vector3d();
    WorldMatrices matrices = new WorldMatrices();
    Matrix4d world = new Matrix4d();
    for (int i = 0; i < nodes.size(); i++) {
      matrices.compute(nodes.get(i), world);
      if (world.getTranslation(place).isFinite()) {
        low.min(place);
        high.max(place);
        for (int axis = 0; axis < 3; axis++) {
          places[3 * i + axis] = place.get(axis);
        }
      }
    }
    Vector3d size = high.sub(low);
    double cell = size.get(size.maxComponent()) / ((1 << BITS_PER_AXIS) - 1);
    // Each key is a cell's position on the curve, followed by the node's index.
    long[] keys = new long[nodes.size()];
    for (int i = 0; i < keys.length; i++) {
      long code = 0;
      for (int axis = 0; axis < 3; axis++) {
        code |= spread((int) ((places[3 * i + axis] - low.get(axis)) / cell)) << axis;
      }
      keys[i] = (code << 30) | i;
    }
    Arrays.sort(keys);
    return Arrays.stream(keys).mapToObj(key -> nodes.get((int) (key & ((1 << 30) - 1)))).toList();
  }

  /** Puts two zeros between each two bits. */
  private static long spread(int cell) {
    long spread = 0;
    for (int bit = 0; bit < BITS_PER_AXIS; bit++) {
      spread |= ((cell >> bit) & 1L) << (3 * bit);
    }
    return spread;
  }
}
