package org.orrery.decode.mesh;

import static org.orrery.asset.mesh.VertexBinding.INFLUENCES;

import java.nio.FloatBuffer;
import org.joml.Matrix4f;

/**
 * The most strongly weighted joints of each vertex of a mesh. A vertex without a joint follows the
 * mesh's node.
 */
public final class SkinWeights {
  /** The note for a skin that had to leave joints out. */
  public static final String TRUNCATED = "joints beyond the four strongest of a vertex";

  private final RigBuilder rig;
  private final int node;
  private final int own;
  private final int[] joints;
  private final float[] weights;
  private boolean truncated;

  /** Takes the number of vertices, or 0 for a mesh that has no skin. */
  public SkinWeights(RigBuilder rig, int node, int vertices) {
    this.rig = rig;
    this.node = node;
    own = rig.bind(node, new Matrix4f());
    joints = new int[vertices * INFLUENCES];
    weights = new float[joints.length];
  }

  /** Lets one of the rig's joints move a vertex, unless four stronger ones do. */
  public void offer(int vertex, int joint, float weight) {
    int weakest = vertex * INFLUENCES;
    for (int i = weakest; i < (vertex + 1) * INFLUENCES; i++) {
      if (weights[i] < weights[weakest]) {
        weakest = i;
      }
    }
    truncated |= weight > 0 && weights[weakest] > 0;
    if (weight > weights[weakest]) {
      joints[weakest] = joint;
      weights[weakest] = weight;
    }
  }

  public boolean isTruncated() {
    return truncated;
  }

  /** Adds a morph of the mesh's node to the rig, and returns its index. */
  int addMorph(float[] restWeights) {
    return rig.addMorph(node, restWeights);
  }

  /** Whether one matrix transforms every vertex. */
  boolean isRigid() {
    return joints.length == 0;
  }

  /** The matrix that transforms a vertex in the rest pose. */
  Matrix4f atRest(int vertex) {
    float total = total(vertex);
    if (total == 0) {
      return rig.atRest(own);
    }
    Matrix4f sum = new Matrix4f().zero();
    for (int i = vertex * INFLUENCES; i < (vertex + 1) * INFLUENCES; i++) {
      sum.fma4x3(rig.atRest(joints[i]), weights[i] / total);
    }
    return sum.m33(1).determineProperties();
  }

  /** Writes a vertex's joints and then their weights, which add up to 1. */
  void put(int vertex, FloatBuffer out) {
    float total = total(vertex);
    if (total == 0) {
      out.put(new float[] {own, 0, 0, 0, 1, 0, 0, 0});
      return;
    }
    for (int i = 0; i < INFLUENCES; i++) {
      out.put(joints[vertex * INFLUENCES + i]);
    }
    for (int i = 0; i < INFLUENCES; i++) {
      out.put(weights[vertex * INFLUENCES + i] / total);
    }
  }

  private float total(int vertex) {
    float sum = 0;
    for (int i = 0; i < INFLUENCES && !isRigid(); i++) {
      sum += weights[vertex * INFLUENCES + i];
    }
    return sum;
  }
}
