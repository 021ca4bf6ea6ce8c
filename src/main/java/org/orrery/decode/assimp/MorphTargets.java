package org.orrery.decode.assimp;

import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIAnimMesh;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIVector3D;
import org.orrery.asset.mesh.VertexBinding;

/**
 * A mesh's morph targets. Assimp gives whole shapes, which this class converts to offsets from the
 * base mesh.
 */
final class MorphTargets {
  private final AIMesh mesh;
  private final List<AIAnimMesh> targets;
  private final float[] weights;

  /** Assimp gives rest weights only for glTF. For FBX it gives the weights at full strength. */
  MorphTargets(AIMesh mesh, boolean gltf) {
    this.mesh = mesh;
    targets = NodeTree.addresses(mesh.mAnimMeshes()).stream().map(AIAnimMesh::create).toList();
    weights = new float[targets.size()];
    for (int i = 0; gltf && i < weights.length; i++) {
      weights[i] = targets.get(i).mWeight();
    }
  }

  /** The weights at rest. */
  float[] weights() {
    return weights;
  }

  /** Moves a vertex's position and normal by the weights at rest. */
  void rest(int vertex, Vector3f position, Vector3f normal) {
    for (int i = 0; i < weights.length; i++) {
      position.fma(weights[i], change(mesh.mVertices(), targets.get(i).mVertices(), vertex));
      normal.fma(weights[i], change(mesh.mNormals(), targets.get(i).mNormals(), vertex));
    }
  }

  /**
   * The targets in the layout of a {@link VertexBinding}, for vertices that were copied from the
   * given vertices of the mesh.
   */
  float[] changes(int[] sources) {
    float[] changes =
        new float[Math.multiplyExact(targets.size() * VertexBinding.TARGET_STRIDE, sources.length)];
    int at = 0;
    for (AIAnimMesh target : targets) {
      for (int vertex : sources) {
        Vector3f position = change(mesh.mVertices(), target.mVertices(), vertex);
        Vector3f normal = change(mesh.mNormals(), target.mNormals(), vertex);
        for (int axis = 0; axis < 3; axis++) {
          changes[at + axis] = position.get(axis);
          changes[at + 4 + axis] = normal.get(axis);
        }
        at += VertexBinding.TARGET_STRIDE;
      }
    }
    return changes;
  }

  private static Vector3f change(
      AIVector3D.@Nullable Buffer from, AIVector3D.@Nullable Buffer to, int vertex) {
    return from == null || to == null || vertex >= to.limit()
        ? new Vector3f()
        : PartBuilder.vector(to.get(vertex)).sub(PartBuilder.vector(from.get(vertex)));
  }
}
