package org.orrery.decode;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIVector3D;
import org.orrery.asset.MeshPart;

/** Gathers the triangles that share a material, with their node transforms applied. */
final class PartBuilder {
  private final boolean linearColours;
  private float[] vertices = new float[0];
  private int[] indices = new int[0];
  private int vertexCount;
  private int indexCount;
  private boolean tinted;

  PartBuilder(boolean linearColours) {
    this.linearColours = linearColours;
  }

  /** Whether any vertex has a colour of its own. */
  boolean tinted() {
    return tinted;
  }

  void add(AIMesh mesh, Matrix4f world) {
    int first = vertexCount;
    addVertices(mesh, world);
    int needed = indexCount + 3 * mesh.mNumFaces();
    if (needed > indices.length) {
      indices = Arrays.copyOf(indices, Math.max(needed, 2 * indices.length));
    }
    boolean mirrored = world.determinant3x3() < 0;
    for (AIFace face : mesh.mFaces()) {
      if (face.mNumIndices() == 3) {
        IntBuffer corners = face.mIndices();
        addTriangle(
            first + corners.get(0),
            first + corners.get(mirrored ? 2 : 1),
            first + corners.get(mirrored ? 1 : 2));
      }
    }
  }

  Imported.Part build(Imported.Surface surface) {
    return new Imported.Part(
        Arrays.copyOf(vertices, vertexCount * MeshPart.STRIDE),
        Arrays.copyOf(indices, indexCount),
        surface);
  }

  private void addVertices(AIMesh mesh, Matrix4f world) {
    FloatBuffer out = append(mesh.mNumVertices());
    Matrix3f normalMatrix = world.normal(new Matrix3f());
    AIVector3D.Buffer positions = mesh.mVertices();
    AIVector3D.Buffer normals = mesh.mNormals();
    AIVector3D.Buffer points = mesh.mTextureCoords(0);
    AIColor4D.Buffer colours = mesh.mColors(0);
    tinted |= colours != null;
    for (int i = 0; i < mesh.mNumVertices(); i++) {
      put(out, vector(positions.get(i)).mulPosition(world));
      put(
          out,
          normals == null ? new Vector3f() : vector(normals.get(i)).mul(normalMatrix).normalize());
      out.put(points == null ? 0 : points.get(i).x());
      out.put(points == null ? 0 : 1 - points.get(i).y());
      if (colours == null) {
        out.put(1).put(1).put(1).put(1);
      } else {
        AIColor4D colour = colours.get(i);
        out.put(shown(colour.r())).put(shown(colour.g())).put(shown(colour.b())).put(colour.a());
      }
    }
  }

  /** Drops a triangle that is not in real space, and lends its normal to corners that lack one. */
  private void addTriangle(int... corners) {
    Vector3f a = at(corners[0], 0);
    Vector3f normal = at(corners[1], 0).sub(a).cross(at(corners[2], 0).sub(a));
    if (!normal.isFinite()) {
      return;
    }
    normal.normalize();
    for (int corner : corners) {
      boolean hasNormal = at(corner, 3).lengthSquared() > 0.5f;
      indices[indexCount++] = hasNormal ? corner : copyFacing(corner, normal);
    }
  }

  private int copyFacing(int vertex, Vector3f normal) {
    FloatBuffer out = append(1);
    int start = out.position();
    out.put(vertices, vertex * MeshPart.STRIDE, MeshPart.STRIDE);
    put(out.position(start + 3), normal);
    return vertexCount - 1;
  }

  /** Makes room for more vertices, and returns a buffer at the first of them. */
  private FloatBuffer append(int count) {
    int start = vertexCount * MeshPart.STRIDE;
    vertexCount += count;
    int needed = Math.multiplyExact(vertexCount, MeshPart.STRIDE);
    if (needed > vertices.length) {
      vertices = Arrays.copyOf(vertices, Math.max(needed, 2 * vertices.length));
    }
    return FloatBuffer.wrap(vertices).position(start);
  }

  private Vector3f at(int vertex, int offset) {
    int index = vertex * MeshPart.STRIDE + offset;
    return new Vector3f(vertices[index], vertices[index + 1], vertices[index + 2]);
  }

  private float shown(float channel) {
    return linearColours ? AssimpSurfaces.toSrgb(channel) : channel;
  }

  private static Vector3f vector(AIVector3D from) {
    return new Vector3f(from.x(), from.y(), from.z());
  }

  private static void put(FloatBuffer out, Vector3f vector) {
    out.put(vector.x).put(vector.y).put(vector.z);
  }
}
