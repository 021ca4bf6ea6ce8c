package org.orrery.decode.mesh;

import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Triangles of one material as a file stores them, in their node's space. Only the positions are
 * required.
 *
 * @param triangles three vertex indices for each triangle, anticlockwise from the front in
 *     right-handed space
 * @param uvs measured from the top left of the image
 * @param tangents four floats for each vertex, as {@link MeshPart} has them
 * @param colours RGBA, in sRGB
 */
@SuppressWarnings("ArrayRecordComponent") // Geometry is never compared.
public record ImportedGeometry(
    int[] triangles,
    float[] positions,
    float @Nullable [] normals,
    float @Nullable [] uvs,
    float @Nullable [] secondUvs,
    float @Nullable [] tangents,
    float @Nullable [] colours,
    List<Target> targets) {
  /** Generated normals keep edges sharper than this. */
  public static final float CREASE_DEGREES = 45;

  /** A morph target's offsets for each vertex. */
  public record Target(float @Nullable [] positions, float @Nullable [] normals) {}

  /** One element of an array of three floats for each vertex, or zero if there is no array. */
  public static Vector3f vector(float @Nullable [] values, int vertex) {
    return values == null
        ? new Vector3f()
        : new Vector3f(values[3 * vertex], values[3 * vertex + 1], values[3 * vertex + 2]);
  }
}
