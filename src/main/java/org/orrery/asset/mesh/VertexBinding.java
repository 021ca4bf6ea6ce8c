package org.orrery.asset.mesh;

import java.io.Serializable;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * How the vertices of a part follow a {@link Rig}: they are morphed first, then skinned by joints.
 */
public final class VertexBinding implements Serializable {
  /** The most joints that influence one vertex. */
  public static final int INFLUENCES = 4;

  /** Floats per vertex: local position (3), local normal (3), joint indices, joint weights. */
  public static final int STRIDE = 6 + 2 * INFLUENCES;

  /**
   * Floats per vertex in a morph target: the position's offset and the normal's offset, each padded
   * to 4.
   */
  public static final int TARGET_STRIDE = 8;

  private static final long serialVersionUID = 1;

  private final float[] vertices;
  private final int morph;
  private final float[] targets;

  /**
   * Bounding boxes, as minimum then maximum corner: of each joint's vertices, of all vertices, and
   * of each morph target.
   */
  private final TreeMap<Integer, float[]> jointBoxes = new TreeMap<>();

  private final float[] box = emptyBox();
  private final ArrayList<float[]> targetBoxes = new ArrayList<>();

  /**
   * Takes ownership of both arrays.
   *
   * @param morph the index of the rig's morph that weights the targets, if there are targets
   * @param targets the morph targets in sequence, each with all the vertices
   */
  public VertexBinding(float[] vertices, int morph, float[] targets) {
    this.vertices = vertices;
    this.morph = morph;
    this.targets = targets;
    for (int vertex = 0; vertex < count(); vertex++) {
      grow(box, position(vertex));
      for (int i = 0; i < INFLUENCES; i++) {
        if (weight(vertex, i) > 0) {
          grow(jointBoxes.computeIfAbsent(joint(vertex, i), key -> emptyBox()), position(vertex));
        }
      }
    }
    for (int target = 0; target * count() * TARGET_STRIDE < targets.length; target++) {
      float[] extent = emptyBox();
      for (int vertex = 0; vertex < count(); vertex++) {
        grow(extent, position(vertex).add(shift(target, vertex)));
      }
      targetBoxes.add(extent);
    }
  }

  public int count() {
    return vertices.length / STRIDE;
  }

  public FloatBuffer vertices() {
    return FloatBuffer.wrap(vertices).asReadOnlyBuffer();
  }

  public boolean morphs() {
    return targets.length > 0;
  }

  public int morph() {
    return morph;
  }

  public FloatBuffer targets() {
    return FloatBuffer.wrap(targets).asReadOnlyBuffer();
  }

  long bytes() {
    return 4L * vertices.length + 4L * targets.length;
  }

  Vector3d place(int vertex, Matrix4f[] joints, List<Pose.Blend> blends, Vector3d into) {
    Vector3f own = position(vertex);
    for (Pose.Blend blend : blends) {
      own.fma(blend.weight(), shift(blend.target(), vertex));
    }
    Vector3f sum = new Vector3f();
    Vector3f transformed = new Vector3f();
    for (int i = 0; i < INFLUENCES; i++) {
      sum.fma(weight(vertex, i), joints[joint(vertex, i)].transformPosition(own, transformed));
    }
    return into.set(sum);
  }

  /**
   * Extends a box to contain every vertex of a pose. The cost depends only on the number of joints.
   */
  void enclose(Matrix4f[] joints, List<Pose.Blend> blends, Vector3f min, Vector3f max) {
    float[] morphed = morphedBox(blends);
    Vector3f low = new Vector3f();
    Vector3f high = new Vector3f();
    for (Map.Entry<Integer, float[]> joint : jointBoxes.entrySet()) {
      float[] own = blends.isEmpty() ? joint.getValue() : morphed;
      joints[joint.getKey()].transformAab(
          own[0], own[1], own[2], own[3], own[4], own[5], low, high);
      min.min(low);
      max.max(high);
    }
  }

  /**
   * A morphed vertex is a weighted sum of its positions in the targets, so it lies within the same
   * weighted sum of the targets' boxes.
   */
  private float[] morphedBox(List<Pose.Blend> blends) {
    float[] sum = new float[6];
    float rest = 1;
    for (Pose.Blend blend : blends) {
      addScaled(sum, targetBoxes.get(blend.target()), blend.weight());
      rest -= blend.weight();
    }
    addScaled(sum, box, rest);
    return sum;
  }

  private Vector3f position(int vertex) {
    int at = vertex * STRIDE;
    return new Vector3f(vertices[at], vertices[at + 1], vertices[at + 2]);
  }

  private Vector3f shift(int target, int vertex) {
    int at = (target * count() + vertex) * TARGET_STRIDE;
    return new Vector3f(targets[at], targets[at + 1], targets[at + 2]);
  }

  private int joint(int vertex, int influence) {
    return (int) vertices[vertex * STRIDE + 6 + influence];
  }

  private float weight(int vertex, int influence) {
    return vertices[vertex * STRIDE + 6 + INFLUENCES + influence];
  }

  private static float[] emptyBox() {
    float far = Float.MAX_VALUE;
    return new float[] {far, far, far, -far, -far, -far};
  }

  private static void grow(float[] extent, Vector3f point) {
    for (int axis = 0; axis < 3 && point.isFinite(); axis++) {
      extent[axis] = Math.min(extent[axis], point.get(axis));
      extent[axis + 3] = Math.max(extent[axis + 3], point.get(axis));
    }
  }

  private static void addScaled(float[] sum, float[] extent, float weight) {
    for (int i = 0; i < 6; i++) {
      sum[i] += weight * extent[weight < 0 ? (i + 3) % 6 : i];
    }
  }
}
