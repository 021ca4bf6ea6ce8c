package org.orrery.decode.assimp;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIAnimMesh;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.system.MemoryUtil;
import org.orrery.decode.mesh.ImportedGeometry;

/** Copies the vertices and triangles of Assimp's meshes. */
final class AssimpGeometry {
  private AssimpGeometry() {}

  static ImportedGeometry of(AIMesh mesh) {
    float[] positions = Objects.requireNonNull(floats(mesh.mVertices()));
    float[] normals = floats(mesh.mNormals());
    List<ImportedGeometry.Target> targets =
        NodeTree.addresses(mesh.mAnimMeshes()).stream()
            .map(AIAnimMesh::create)
            .map(
                shape ->
                    new ImportedGeometry.Target(
                        offsets(positions, shape.mVertices()), offsets(normals, shape.mNormals())))
            .toList();
    return new ImportedGeometry(
        triangles(mesh),
        positions,
        normals,
        uvs(mesh.mTextureCoords(0)),
        null,
        null,
        colours(mesh, 0),
        targets);
  }

  static int[] triangles(AIMesh mesh) {
    IntBuffer indices = IntBuffer.allocate(3 * mesh.mNumFaces());
    for (AIFace face : mesh.mFaces()) {
      if (face.mNumIndices() == 3) {
        indices.put(face.mIndices());
      }
    }
    return Arrays.copyOf(indices.array(), indices.position());
  }

  static float @Nullable [] colours(AIMesh mesh, int set) {
    AIColor4D.Buffer colours = mesh.mColors(set);
    return colours == null ? null : copy(colours.address(), 4 * colours.limit());
  }

  private static float @Nullable [] floats(AIVector3D.@Nullable Buffer vectors) {
    return vectors == null ? null : copy(vectors.address(), 3 * vectors.limit());
  }

  private static float @Nullable [] uvs(AIVector3D.@Nullable Buffer points) {
    if (points == null) {
      return null;
    }
    FloatBuffer uvs = FloatBuffer.allocate(2 * points.limit());
    points.forEach(point -> uvs.put(point.x()).put(1 - point.y()));
    return uvs.array();
  }

  /** Assimp gives a morph target as a whole shape. */
  private static float @Nullable [] offsets(
      float @Nullable [] base, AIVector3D.@Nullable Buffer target) {
    float[] shape = floats(target);
    if (base == null || shape == null) {
      return null;
    }
    float[] offsets = new float[base.length];
    for (int i = 0; i < Math.min(base.length, shape.length); i++) {
      offsets[i] = shape[i] - base[i];
    }
    return offsets;
  }

  private static float[] copy(long address, int count) {
    float[] values = new float[count];
    MemoryUtil.memFloatBuffer(address, count).get(values);
    return values;
  }
}
