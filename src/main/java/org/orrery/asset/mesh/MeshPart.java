package org.orrery.asset.mesh;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Immutable triangles of one material. For corners a, b and c, the cross product (b - a) x (c - a)
 * points out of the front.
 */
public final class MeshPart {
  /**
   * Floats per vertex: position (3), normal (3), texture coordinates from the top left (2), RGBA
   * (4).
   */
  public static final int STRIDE = 12;

  private final float[] vertices;
  private final int[] indices;
  private final Material material;
  private final String materialName;
  private final @Nullable VertexBinding binding;
  private final @Nullable MeshPart original;
  private final float @Nullable [] secondUvs;
  private final float @Nullable [] tangents;

  /** A part without animation and with an unnamed material. Takes ownership of both arrays. */
  public MeshPart(float[] vertices, int[] indices, Material material) {
    this(vertices, indices, material, "", null);
  }

  /** Takes ownership of both arrays. The vertices are in the rest pose. */
  public MeshPart(
      float[] vertices,
      int[] indices,
      Material material,
      String materialName,
      @Nullable VertexBinding binding) {
    for (int index : indices) {
      if (index < 0 || index >= vertices.length / STRIDE) {
        throw new IllegalArgumentException("There is no vertex " + index);
      }
    }
    this.vertices = vertices;
    this.indices = indices;
    this.material = material;
    this.materialName = materialName;
    this.binding = binding;
    this.original = null;
    secondUvs = null;
    tangents = null;
  }

  /** The same triangles in another material. */
  MeshPart(MeshPart like, Material material) {
    this.vertices = like.vertices;
    this.indices = like.indices;
    this.material = material;
    this.materialName = like.materialName;
    this.binding = like.binding;
    this.original = like.shape();
    secondUvs = like.secondUvs;
    tangents = like.tangents;
  }

  /**
   * A copy with more data for each vertex. Takes ownership of the arrays.
   *
   * @param secondUvs two floats for each vertex
   * @param tangents four floats for each vertex: the direction in which U grows, and the sign by
   *     which the cross product of the normal and that direction points to the top of the image
   */
  public MeshPart(MeshPart like, float @Nullable [] secondUvs, float @Nullable [] tangents) {
    int count = like.vertices.length / STRIDE;
    if ((secondUvs != null && secondUvs.length != 2 * count)
        || (tangents != null && tangents.length != 4 * count)) {
      throw new IllegalArgumentException("The data is not for " + count + " vertices");
    }
    this.vertices = like.vertices;
    this.indices = like.indices;
    this.material = like.material;
    this.materialName = like.materialName;
    this.binding = like.binding;
    this.original = null;
    this.secondUvs = secondUvs;
    this.tangents = tangents;
  }

  public @Nullable FloatBuffer secondUvs() {
    return secondUvs == null ? null : FloatBuffer.wrap(secondUvs).asReadOnlyBuffer();
  }

  /** The file's tangents, or null if the renderer must derive them. */
  public @Nullable FloatBuffer tangents() {
    return tangents == null ? null : FloatBuffer.wrap(tangents).asReadOnlyBuffer();
  }

  /** The part that owns the triangles. Parts that differ only in material return the same part. */
  public MeshPart shape() {
    return original == null ? this : original;
  }

  public FloatBuffer vertices() {
    return FloatBuffer.wrap(vertices).asReadOnlyBuffer();
  }

  public IntBuffer indices() {
    return IntBuffer.wrap(indices).asReadOnlyBuffer();
  }

  public Material material() {
    return material;
  }

  /** The part's binding to the rig, or null if nothing can move the part. */
  public @Nullable VertexBinding binding() {
    return binding;
  }

  public int triangles() {
    return indices.length / 3;
  }

  /**
   * Stores the position of corner 0, 1 or 2 of a triangle in {@code into}, and returns {@code
   * into}.
   */
  public Vector3d corner(int triangle, int corner, Vector3d into) {
    int at = vertex(triangle, corner) * STRIDE;
    return into.set(vertices[at], vertices[at + 1], vertices[at + 2]);
  }

  int vertex(int triangle, int corner) {
    return indices[triangle * 3 + corner];
  }

  String materialName() {
    return materialName;
  }

  long bytes() {
    return 4L * vertices.length
        + 4L * indices.length
        + (secondUvs == null ? 0 : 4L * secondUvs.length)
        + (tangents == null ? 0 : 4L * tangents.length)
        + (binding == null ? 0 : binding.bytes());
  }
}
