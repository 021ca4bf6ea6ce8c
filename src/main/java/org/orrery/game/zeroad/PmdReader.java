package org.orrery.game.zeroad;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4f;
import org.orrery.asset.AssetException;
import org.orrery.asset.FailureKind;
import org.orrery.asset.MeshReader;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.Rig;
import org.orrery.asset.mesh.VertexBinding;
import org.orrery.decode.mesh.BinaryInput;

/**
 * Reads a PMD mesh. Its bones and prop points become the nodes of a rig. It has no texture, as its
 * actor names that.
 */
public final class PmdReader implements MeshReader {
  private static final int NO_BONE = 255;
  private static final int VERTEX_BYTES = 44;

  @Override
  public String extension() {
    return "pmd";
  }

  @Override
  public MeshData read(byte[] content, TextureFinder textures) throws AssetException {
    BinaryInput in = new BinaryInput(content, "PSMD", extension());
    int version = in.integer();
    if (version != 3 && version != 4) {
      throw in.unsupported(version);
    }
    in.integer();
    int count = in.count(VERTEX_BYTES);
    int uvSets = version == 3 ? 1 : in.count(8);
    in.require(count, VERTEX_BYTES + 8L * uvSets);
    FloatBuffer vertices = FloatBuffer.allocate(count * MeshPart.STRIDE);
    FloatBuffer bound = FloatBuffer.allocate(count * VertexBinding.STRIDE);
    for (int i = 0; i < count; i++) {
      float[] place = in.floats(6);
      float[] uv = Arrays.copyOf(in.floats(2L * uvSets), 2);
      vertices.put(place).put(uv[0]).put(1 - uv[1]).put(1).put(1).put(1).put(1);
      readInfluences(in, bound.put(place));
    }
    int[] indices = in.reversedTriangles(in.count(6), false, count);
    if (indices.length == 0) {
      throw new AssetException(FailureKind.UNREADABLE, "it holds no triangles");
    }
    Rig rig = readRig(in);
    int bones = rig.joints().size() - 1;
    for (int at = 0; at < bound.capacity(); at += VertexBinding.STRIDE) {
      for (int i = at + 6; i < at + 6 + VertexBinding.INFLUENCES; i++) {
        // The number after the last bone stands for the mesh itself, as no bone does.
        if (bones > 0 && bound.get(i) > bones && bound.get(i) != NO_BONE) {
          throw in.damaged("a vertex uses bone " + (int) bound.get(i) + " of " + bones);
        }
        bound.put(i, Math.min(bones, bound.get(i)));
      }
    }
    VertexBinding binding = bones == 0 ? null : new VertexBinding(bound.array(), -1, new float[0]);
    return new MeshData(
        List.of(new MeshPart(vertices.array(), indices, ActorMesh.UNTEXTURED, "", binding)),
        List.of(),
        List.of(),
        rig);
  }

  /**
   * Copies a vertex's bones, and its weights scaled to a sum of 1. The list ends at the first
   * unused place.
   */
  private static void readInfluences(BinaryInput in, FloatBuffer out) throws AssetException {
    int used = 0;
    for (int i = 0; i < VertexBinding.INFLUENCES; i++) {
      int bone = in.unsignedByte();
      used += used == i && bone != NO_BONE ? 1 : 0;
      out.put(used > i ? bone : NO_BONE);
    }
    float[] weights = in.floats(VertexBinding.INFLUENCES);
    float sum = 0;
    for (int i = 0; i < weights.length; i++) {
      weights[i] = i < used ? Math.max(0, weights[i]) : 0;
      sum += weights[i];
    }
    for (int i = 0; i < weights.length; i++) {
      out.put(sum > 0 ? weights[i] / sum : i == 0 ? 1 : 0);
    }
  }

  /** The rig has a joint for each bone, and a last one that stays with the mesh. */
  private static Rig readRig(BinaryInput in) throws AssetException {
    int bones = in.count(Armature.BONE_BYTES);
    if (bones >= NO_BONE) {
      throw in.damaged("it has " + bones + " bones");
    }
    List<Rig.Node> nodes = new ArrayList<>();
    List<Rig.Joint> joints = new ArrayList<>();
    for (int bone = 0; bone <= bones; bone++) {
      Matrix4f bind = bone < bones ? Armature.transform(in.floats(7), 0) : new Matrix4f();
      nodes.add(
          new Rig.Node(-1, bind.get(new float[16]), bone < bones ? Armature.boneName(bone) : ""));
      joints.add(new Rig.Joint(bone, bind.invertAffine().get(new float[16])));
    }
    for (int left = in.count(Armature.BONE_BYTES + 5); left > 0; left--) {
      String name = in.text(in.count(1));
      float[] local = Armature.transform(in.floats(7), 0).get(new float[16]);
      int bone = in.unsignedByte();
      if (bone >= bones && bone != NO_BONE) {
        throw in.damaged("a prop point uses bone " + bone + " of " + bones);
      }
      nodes.add(new Rig.Node(Math.min(bone, bones), local, "prop_" + name));
    }
    return new Rig(nodes, joints, List.of(), List.of());
  }
}
