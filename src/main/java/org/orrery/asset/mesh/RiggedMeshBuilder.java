package org.orrery.asset.mesh;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Joins parts of other meshes into one mesh, in which they follow the nodes of one rig. Morph
 * targets are left out.
 */
public final class RiggedMeshBuilder {
  /**
   * A part whose joints start at an index of the rig's joints. Without a binding it has one joint.
   */
  private record Piece(
      MeshPart part, Material material, @Nullable VertexBinding binding, int firstJoint) {}

  private final List<Rig.Node> nodes = new ArrayList<>();
  private final List<Rig.Joint> joints = new ArrayList<>();
  private final List<Piece> pieces = new ArrayList<>();

  private float ground = Float.NaN;

  /** Leaves out what lies below a height, in the parts that do not move. */
  public void cutBelow(float height) {
    ground = height;
  }

  /** Adds a node, and returns its index. */
  public int addNode(Rig.Node node) {
    nodes.add(node);
    return nodes.size() - 1;
  }

  /** Adds an unnamed node below another, or below none for -1, and returns its index. */
  public int addNode(int parent, Matrix4fc local) {
    return addNode(new Rig.Node(parent, local.get(new float[16])));
  }

  /**
   * Adds a part that moves as a whole with a node. The offset transforms its vertices into the
   * node's space.
   */
  public void addRigid(MeshPart part, Material material, int node, Matrix4fc offset) {
    pieces.add(new Piece(part, material, null, joints.size()));
    joints.add(new Rig.Joint(node, offset.get(new float[16])));
  }

  /**
   * Adds a part with its own binding. The joints are those of the part's rig, but name the nodes of
   * this builder.
   */
  public void addSkinned(MeshPart part, Material material, List<Rig.Joint> own) {
    pieces.add(new Piece(part, material, part.binding(), joints.size()));
    joints.addAll(own);
  }

  /** Builds the mesh, which is static if there is no clip. The channels are keyed by node. */
  public MeshData build(
      Map<Integer, Rig.Channel> channels,
      @Nullable AnimationClip clip,
      List<String> missingTextures) {
    Rig rig =
        new Rig(
            List.copyOf(nodes),
            List.copyOf(joints),
            List.of(),
            List.of(new Rig.Take(0, channels, Map.of())));
    Matrix4f[] atRest = rig.matrices(Double.NaN, Double.NaN, 0);
    List<MeshPart> parts = new ArrayList<>();
    for (Piece piece : pieces) {
      MeshPart part = place(piece, atRest, clip != null);
      parts.add(
          Float.isNaN(ground) || moves(piece, channels.keySet())
              ? part
              : GroundCut.of(part, ground));
    }
    parts.removeIf(part -> part.triangles() == 0);
    return clip == null
        ? new MeshData(parts, List.of(), missingTextures)
        : new MeshData(parts, List.of(clip), missingTextures, rig);
  }

  private boolean moves(Piece piece, Set<Integer> animatedNodes) {
    return piece.binding() != null
        || IntStream.iterate(
                joints.get(piece.firstJoint()).node(),
                node -> node >= 0,
                node -> nodes.get(node).parent())
            .anyMatch(animatedNodes::contains);
  }

  private static MeshPart place(Piece piece, Matrix4f[] atRest, boolean animated) {
    FloatBuffer source = piece.part().vertices();
    float[] vertices = new float[source.remaining()];
    source.get(vertices);
    float[] bound = bindingOf(piece, vertices);
    Matrix4f skin = new Matrix4f();
    Vector3f vector = new Vector3f();
    for (int at = 0, out = 0;
        at < bound.length;
        at += VertexBinding.STRIDE, out += MeshPart.STRIDE) {
      skin.zero();
      for (int i = at + 6; i < at + 6 + VertexBinding.INFLUENCES; i++) {
        bound[i] += piece.firstJoint();
        skin.fma4x3(atRest[(int) bound[i]], bound[i + VertexBinding.INFLUENCES]);
      }
      store(skin.transformPosition(bound[at], bound[at + 1], bound[at + 2], vector), vertices, out);
      store(
          skin.transformDirection(bound[at + 3], bound[at + 4], bound[at + 5], vector).normalize(),
          vertices,
          out + 3);
    }
    int[] indices = new int[3 * piece.part().triangles()];
    piece.part().indices().get(indices);
    return new MeshPart(
        vertices,
        indices,
        piece.material(),
        piece.part().materialName(),
        animated ? new VertexBinding(bound, -1, new float[0]) : null);
  }

  private static float[] bindingOf(Piece piece, float[] vertices) {
    int count = vertices.length / MeshPart.STRIDE;
    float[] bound = new float[count * VertexBinding.STRIDE];
    VertexBinding own = piece.binding();
    if (own != null) {
      own.vertices().get(bound);
      return bound;
    }
    for (int vertex = 0; vertex < count; vertex++) {
      System.arraycopy(vertices, vertex * MeshPart.STRIDE, bound, vertex * VertexBinding.STRIDE, 6);
      bound[vertex * VertexBinding.STRIDE + 6 + VertexBinding.INFLUENCES] = 1;
    }
    return bound;
  }

  private static void store(Vector3f vector, float[] into, int at) {
    for (int axis = 0; axis < 3; axis++) {
      into[at + axis] = vector.isFinite() ? vector.get(axis) : 0;
    }
  }
}
