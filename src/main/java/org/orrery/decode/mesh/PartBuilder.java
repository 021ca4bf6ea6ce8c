package org.orrery.decode.mesh;

import static org.orrery.decode.mesh.ImportedGeometry.vector;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.VertexBinding;

/**
 * Collects the triangles that share a material, in the rest pose. Vertices that no triangle uses
 * are left out.
 */
final class PartBuilder {
  // Each vertex has the floats of a MeshPart, then these columns. Only an animated one has a
  // binding.
  private static final int SECOND_UV = MeshPart.STRIDE;
  private static final int TANGENT = SECOND_UV + 2;
  private static final int BINDING = TANGENT + 4;
  private static final float[] NO_TINT = {1, 1, 1, 1};
  private static final float[] ZEROS = new float[4];

  private final boolean animated;
  private final int stride;
  private final Matrix3f normalMatrix = new Matrix3f();
  private float[] vertices = new float[0];

  /** For each vertex, its index in the geometry that it came from. */
  private int[] sources = new int[0];

  private int[] indices = new int[0];

  /** The triangles whose corners all took the triangle's normal. */
  private final BitSet flat = new BitSet();

  private int vertexCount;
  private int indexCount;
  private boolean tinted;
  private boolean hasSecondUvs;
  private boolean lacksTangents;
  private @Nullable ImportedGeometry morphed;
  private float[] restWeights = new float[0];
  private int morph = -1;

  /** An animated part gets a binding to the rig. */
  PartBuilder(boolean animated) {
    this.animated = animated;
    stride = BINDING + (animated ? VertexBinding.STRIDE : 0);
  }

  /** Whether any vertex has a colour of its own. */
  boolean tinted() {
    return tinted;
  }

  /** Adds geometry with morph targets, which must be all that this part gets. */
  void addMorphed(ImportedGeometry geometry, SkinWeights skin, float[] weightsAtRest) {
    morphed = geometry;
    restWeights = weightsAtRest;
    morph = skin.addMorph(weightsAtRest);
    add(geometry, skin);
  }

  /**
   * Adds the triangles whose coordinates are finite. A corner without a normal gets its triangle's
   * normal.
   */
  void add(ImportedGeometry geometry, SkinWeights skin) {
    int[] triangles = geometry.triangles();
    if (triangles.length == 0) {
      return;
    }
    tinted |= geometry.colours() != null;
    hasSecondUvs |= geometry.secondUvs() != null;
    lacksTangents |= geometry.tangents() == null;
    if (indexCount + triangles.length > indices.length) {
      indices = Arrays.copyOf(indices, Math.max(indexCount + triangles.length, 2 * indices.length));
    }
    Matrix4f first = skin.atRest(triangles[0]);
    first.normal(normalMatrix);
    boolean mirrored = first.determinant3x3() < 0;
    int[] added = new int[geometry.positions().length / 3];
    Arrays.fill(added, -1);
    reserve(
        geometry.normals() == null ? triangles.length : Math.min(added.length, triangles.length));
    for (int at = 0; at < triangles.length; at += 3) {
      int before = vertexCount;
      int[] corners = {
        triangles[at], triangles[at + (mirrored ? 2 : 1)], triangles[at + (mirrored ? 1 : 2)]
      };
      for (int i = 0; i < 3; i++) {
        corners[i] =
            added[corners[i]] >= 0 ? added[corners[i]] : addVertex(geometry, skin, corners[i]);
      }
      Vector3f normal = cross(at(corners[0], 0), at(corners[1], 0), at(corners[2], 0));
      if (!normal.isFinite()) {
        vertexCount = before;
        continue;
      }
      int withoutNormal = 0;
      for (int corner : corners) {
        if (at(corner, 3).lengthSquared() > 0.5f) {
          added[sources[corner]] = corner;
        } else {
          withoutNormal++;
          set(corner, 3, unit(normal));
          if (animated) {
            set(corner, BINDING + 3, ownNormal(corners, mirrored));
          }
        }
        indices[indexCount++] = corner;
      }
      flat.set(indexCount / 3 - 1, withoutNormal == 3);
    }
  }

  ImportedMesh.Part build(ImportedMaterial surface) {
    return new ImportedMesh.Part(
        columns(0, MeshPart.STRIDE),
        Arrays.copyOf(indices, indexCount),
        surface,
        animated
            ? new VertexBinding(columns(BINDING, VertexBinding.STRIDE), morph, targets())
            : null,
        hasSecondUvs ? columns(SECOND_UV, 2) : null,
        lacksTangents ? null : columns(TANGENT, 4));
  }

  private void reserve(int more) {
    if (vertexCount + more > sources.length) {
      sources = Arrays.copyOf(sources, vertexCount + Math.max(more, vertexCount / 2));
      vertices = Arrays.copyOf(vertices, Math.multiplyExact(sources.length, stride));
    }
  }

  private int addVertex(ImportedGeometry geometry, SkinWeights skin, int source) {
    reserve(1);
    sources[vertexCount] = source;
    FloatBuffer out = FloatBuffer.wrap(vertices).position(vertexCount * stride);
    Matrix4f world = skin.atRest(source);
    if (!skin.isRigid()) {
      world.normal(normalMatrix);
    }
    Vector3f position = vector(geometry.positions(), source);
    Vector3f normal = vector(geometry.normals(), source);
    for (int i = 0; i < restWeights.length; i++) {
      position.fma(restWeights[i], vector(geometry.targets().get(i).positions(), source));
      normal.fma(restWeights[i], vector(geometry.targets().get(i).normals(), source));
    }
    put(out, position.mulPosition(world));
    put(out, normal.mul(normalMatrix).normalize());
    put(out, geometry.uvs(), source, 2, ZEROS);
    put(out, geometry.colours(), source, 4, NO_TINT);
    put(out, geometry.secondUvs(), source, 2, ZEROS);
    float[] tangents = geometry.tangents();
    if (tangents == null) {
      out.put(ZEROS);
    } else {
      int at = 4 * source;
      put(
          out,
          unit(world.transformDirection(tangents[at], tangents[at + 1], tangents[at + 2], normal)));
      // A mirror reverses the cross product of the normal and the tangent.
      out.put((tangents[at + 3] < 0) == (world.determinant3x3() < 0) ? 1 : -1);
    }
    if (animated) {
      put(out, vector(geometry.positions(), source));
      put(out, vector(geometry.normals(), source));
      skin.put(source, out);
    }
    return vertexCount++;
  }

  /**
   * The morph targets in the layout of a {@link VertexBinding}. A flat triangle stays flat in each
   * target.
   */
  private float[] targets() {
    List<ImportedGeometry.Target> targets = morphed == null ? List.of() : morphed.targets();
    int size = Math.multiplyExact(vertexCount, VertexBinding.TARGET_STRIDE);
    FloatBuffer out = FloatBuffer.allocate(Math.multiplyExact(targets.size(), size));
    for (int i = 0; i < targets.size(); i++) {
      ImportedGeometry.Target target = targets.get(i);
      out.position(i * size);
      for (int vertex = 0; vertex < vertexCount; vertex++) {
        put(out, vector(target.positions(), sources[vertex])).put(0);
        put(out, vector(target.normals(), sources[vertex])).put(0);
      }
      for (int triangle = flat.nextSetBit(0);
          triangle >= 0;
          triangle = flat.nextSetBit(triangle + 1)) {
        int[] corners = Arrays.copyOfRange(indices, 3 * triangle, 3 * triangle + 3);
        Vector3f change = normalChange(corners, target);
        for (int corner : corners) {
          put(out.position(i * size + corner * VertexBinding.TARGET_STRIDE + 4), change);
        }
      }
    }
    return out.array();
  }

  private Vector3f normalChange(int[] corners, ImportedGeometry.Target target) {
    Vector3f rest = at(corners[0], BINDING + 3);
    boolean mirrored = ownNormal(corners, false).dot(rest) < 0;
    Vector3f[] moved = new Vector3f[3];
    Arrays.setAll(
        moved, i -> at(corners[i], BINDING).add(vector(target.positions(), sources[corners[i]])));
    return unit(cross(moved[0], moved[1], moved[2])).mul(mirrored ? -1 : 1).sub(rest);
  }

  /** A triangle's normal in its node's space. */
  private Vector3f ownNormal(int[] corners, boolean mirrored) {
    return unit(cross(at(corners[0], BINDING), at(corners[1], BINDING), at(corners[2], BINDING)))
        .mul(mirrored ? -1 : 1);
  }

  private float[] columns(int first, int count) {
    float[] taken = new float[vertexCount * count];
    for (int vertex = 0; vertex < vertexCount; vertex++) {
      System.arraycopy(vertices, vertex * stride + first, taken, vertex * count, count);
    }
    return taken;
  }

  private Vector3f at(int vertex, int offset) {
    int index = vertex * stride + offset;
    return new Vector3f(vertices[index], vertices[index + 1], vertices[index + 2]);
  }

  private void set(int vertex, int offset, Vector3f value) {
    put(FloatBuffer.wrap(vertices).position(vertex * stride + offset), value);
  }

  private static Vector3f cross(Vector3f a, Vector3f b, Vector3f c) {
    return b.sub(a).cross(c.sub(a));
  }

  /** Normalises a vector in place. One that has no direction points up. */
  private static Vector3f unit(Vector3f vector) {
    return vector.normalize().isFinite() ? vector : vector.set(0, 1, 0);
  }

  private static void put(
      FloatBuffer out, float @Nullable [] values, int vertex, int count, float[] fallback) {
    out.put(values == null ? fallback : values, values == null ? 0 : vertex * count, count);
  }

  private static FloatBuffer put(FloatBuffer out, Vector3f vector) {
    return out.put(vector.x).put(vector.y).put(vector.z);
  }
}
