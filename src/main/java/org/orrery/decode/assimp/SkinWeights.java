package org.orrery.decode.assimp;

import static org.orrery.asset.mesh.VertexBinding.INFLUENCES;

import java.nio.FloatBuffer;
import org.joml.Matrix4f;
import org.lwjgl.assimp.AIBone;
import org.lwjgl.assimp.AIVertexWeight;

/**
 * The most strongly weighted joints of each vertex of a mesh. A vertex without a bone follows the
 * mesh's node.
 */
final class SkinWeights {
  private final NodeTree tree;
  private final boolean rigid;
  private final int own;
  private final int[] joints;
  private final float[] weights;

  SkinWeights(NodeTree tree, NodeTree.Placed placed) {
    this.tree = tree;
    rigid = placed.mesh().mNumBones() == 0;
    own = tree.bind(placed.node(), new Matrix4f());
    int count = rigid ? 1 : placed.mesh().mNumVertices();
    joints = new int[count * INFLUENCES];
    weights = new float[joints.length];
    for (long address : NodeTree.addresses(placed.mesh().mBones())) {
      AIBone bone = AIBone.create(address);
      int node = tree.find(NodeTree.key(bone.mName()));
      if (node >= 0 && bone.mNumWeights() > 0) {
        int joint = tree.bind(node, NodeTree.matrix(bone.mOffsetMatrix()));
        for (AIVertexWeight weight : bone.mWeights()) {
          offer(weight.mVertexId() * INFLUENCES, joint, weight.mWeight());
        }
      }
    }
    for (int at = 0; at < joints.length; at += INFLUENCES) {
      normalise(at);
    }
  }

  /** Whether one matrix transforms every vertex. */
  boolean isRigid() {
    return rigid;
  }

  /** The matrix that transforms a vertex in the rest pose. */
  Matrix4f atRest(int vertex) {
    if (rigid) {
      return tree.atRest(own);
    }
    Matrix4f sum = new Matrix4f().zero();
    for (int i = vertex * INFLUENCES; i < (vertex + 1) * INFLUENCES; i++) {
      sum.fma4x3(tree.atRest(joints[i]), weights[i]);
    }
    return sum.m33(1).determineProperties();
  }

  /** Writes a vertex's joints and then their weights. */
  void put(int vertex, FloatBuffer out) {
    int at = rigid ? 0 : vertex * INFLUENCES;
    for (int i = 0; i < INFLUENCES; i++) {
      out.put(joints[at + i]);
    }
    out.put(weights, at, INFLUENCES);
  }

  private void offer(int at, int joint, float weight) {
    int weakest = at;
    for (int i = at; i < at + INFLUENCES; i++) {
      if (weights[i] < weights[weakest]) {
        weakest = i;
      }
    }
    if (weight > weights[weakest]) {
      joints[weakest] = joint;
      weights[weakest] = weight;
    }
  }

  private void normalise(int at) {
    float sum = 0;
    for (int i = at; i < at + INFLUENCES; i++) {
      sum += weights[i];
    }
    if (sum == 0) {
      joints[at] = own;
      weights[at] = 1;
      return;
    }
    for (int i = at; i < at + INFLUENCES; i++) {
      weights[i] /= sum;
    }
  }
}
