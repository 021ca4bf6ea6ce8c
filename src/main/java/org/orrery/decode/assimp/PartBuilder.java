package org.orrery.decode.assimp;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIVector3D;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.VertexBinding;
import org.orrery.decode.mesh.ImportedMesh;

/** Collects the triangles that share a material, in the rest pose. */
final class PartBuilder {
  /** An animated vertex is followed by its binding and then by its index in Assimp's mesh. */
  private static final int ANIMATED_STRIDE = MeshPart.STRIDE + VertexBinding.STRIDE + 1;

  private final int material;
  private final boolean linearColours;
  private final boolean animated;
  private final int stride;
  private float[] vertices = new float[0];
  private int[] indices = new int[0];
  private int vertexCount;
  private int indexCount;
  private boolean tinted;
  private @Nullable MorphTargets targets;
  private int morph = -1;

  PartBuilder(int material, boolean linearColours, boolean animated) {
    this.material = material;
    this.linearColours = linearColours;
    this.animated = animated;
    stride = animated ? ANIMATED_STRIDE : MeshPart.STRIDE;
  }

  int material() {
    return material;
  }

  /** Sets the morph targets of a part that has only one mesh. Call this before adding the mesh. */
  void setMorph(int index, MorphTargets shapes) {
    morph = index;
    targets = shapes;
  }

  /** Whether any vertex has a colour of its own. */
  boolean tinted() {
    return tinted;
  }

  void add(AIMesh mesh, SkinWeights skin) {
    int first = vertexCount;
    addVertices(mesh, skin);
    int needed = indexCount + 3 * mesh.mNumFaces();
    if (needed > indices.length) {
      indices = Arrays.copyOf(indices, Math.max(needed, 2 * indices.length));
    }
    boolean mirrored = skin.atRest(0).determinant3x3() < 0;
    for (AIFace face : mesh.mFaces()) {
      if (face.mNumIndices() == 3) {
        IntBuffer corners = face.mIndices();
        addTriangle(
            mirrored,
            first + corners.get(0),
            first + corners.get(mirrored ? 2 : 1),
            first + corners.get(mirrored ? 1 : 2));
      }
    }
  }

  ImportedMesh.Part build(ImportedMesh.Surface surface) {
    return new ImportedMesh.Part(
        columns(0, MeshPart.STRIDE),
        Arrays.copyOf(indices, indexCount),
        surface,
        animated ? binding() : null);
  }

  private VertexBinding binding() {
    int[] sources = new int[vertexCount];
    Arrays.setAll(sources, vertex -> (int) vertices[(vertex + 1) * stride - 1]);
    float[] changes = targets == null ? new float[0] : targets.changes(sources);
    return new VertexBinding(columns(MeshPart.STRIDE, VertexBinding.STRIDE), morph, changes);
  }

  private float[] columns(int first, int count) {
    float[] taken = new float[vertexCount * count];
    for (int vertex = 0; vertex < vertexCount; vertex++) {
      System.arraycopy(vertices, vertex * stride + first, taken, vertex * count, count);
    }
    return taken;
  }

  private void addVertices(AIMesh mesh, SkinWeights skin) {
    FloatBuffer out = append(mesh.mNumVertices());
    Matrix3f normalMatrix = new Matrix3f();
    AIVector3D.Buffer positions = mesh.mVertices();
    AIVector3D.Buffer normals = mesh.mNormals();
    AIVector3D.Buffer points = mesh.mTextureCoords(0);
    AIColor4D.Buffer colours = mesh.mColors(0);
    tinted |= colours != null;
    for (int i = 0; i < mesh.mNumVertices(); i++) {
      Matrix4f world = skin.atRest(i);
      if (i == 0 || !skin.isRigid()) {
        world.normal(normalMatrix);
      }
      Vector3f ownPosition = vector(positions.get(i));
      Vector3f ownNormal = normals == null ? new Vector3f() : vector(normals.get(i));
      Vector3f position = new Vector3f(ownPosition);
      Vector3f normal = new Vector3f(ownNormal);
      if (targets != null) {
        targets.rest(i, position, normal);
      }
      put(out, position.mulPosition(world));
      put(out, normal.mul(normalMatrix).normalize());
      out.put(points == null ? 0 : points.get(i).x());
      out.put(points == null ? 0 : 1 - points.get(i).y());
      if (colours == null) {
        out.put(1).put(1).put(1).put(1);
      } else {
        AIColor4D colour = colours.get(i);
        out.put(toOutputColour(colour.r()))
            .put(toOutputColour(colour.g()))
            .put(toOutputColour(colour.b()))
            .put(colour.a());
      }
      if (animated) {
        put(out, ownPosition);
        put(out, ownNormal);
        skin.put(i, out);
        out.put(i);
      }
    }
  }

  /**
   * Adds a triangle, unless its coordinates are not finite. A corner without a normal gets the
   * triangle's normal.
   */
  private void addTriangle(boolean mirrored, int... corners) {
    Vector3f normal = cross(corners, 0);
    if (!normal.isFinite()) {
      return;
    }
    for (int corner : corners) {
      if (at(corner, 3).lengthSquared() > 0.5f) {
        indices[indexCount++] = corner;
        continue;
      }
      FloatBuffer out = append(1);
      int start = out.position();
      out.put(vertices, corner * stride, stride);
      put(out.position(start + 3), normal.normalize());
      if (animated) {
        Vector3f ownNormal = cross(corners, MeshPart.STRIDE).normalize(mirrored ? -1 : 1);
        put(out.position(start + MeshPart.STRIDE + 3), ownNormal);
      }
      indices[indexCount++] = vertexCount - 1;
    }
  }

  private Vector3f cross(int[] corners, int offset) {
    Vector3f a = at(corners[0], offset);
    return at(corners[1], offset).sub(a).cross(at(corners[2], offset).sub(a));
  }

  /** Grows the array for more vertices, and returns a buffer positioned at the first new vertex. */
  private FloatBuffer append(int count) {
    int start = vertexCount * stride;
    vertexCount += count;
    int needed = Math.multiplyExact(vertexCount, stride);
    if (needed > vertices.length) {
      vertices = Arrays.copyOf(vertices, Math.max(needed, 2 * vertices.length));
    }
    return FloatBuffer.wrap(vertices).position(start);
  }

  private Vector3f at(int vertex, int offset) {
    int index = vertex * stride + offset;
    return new Vector3f(vertices[index], vertices[index + 1], vertices[index + 2]);
  }

  private float toOutputColour(float channel) {
    return linearColours ? AssimpSurfaces.toSrgb(channel) : channel;
  }

  static Vector3f vector(AIVector3D from) {
    return new Vector3f(from.x(), from.y(), from.z());
  }

  private static void put(FloatBuffer out, Vector3f vector) {
    out.put(vector.x).put(vector.y).put(vector.z);
  }
}
