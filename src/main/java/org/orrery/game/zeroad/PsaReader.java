package org.orrery.game.zeroad;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.orrery.asset.AssetException;
import org.orrery.asset.MeshReader;
import org.orrery.asset.mesh.AnimationClip;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.Rig;
import org.orrery.asset.mesh.RiggedMeshBuilder;
import org.orrery.decode.mesh.BinaryInput;

/**
 * Reads a PSA animation, which gives each bone's place in the mesh for each frame. The file has no
 * triangles, so each bone shows as a small cube.
 */
public final class PsaReader implements MeshReader {
  private static final int MAX_BONES = 254;
  private static final float CUBES_ACROSS = 40;

  @Override
  public String extension() {
    return "psa";
  }

  @Override
  public MeshData read(byte[] content, TextureFinder textures) throws AssetException {
    BinaryInput in = new BinaryInput(content, "PSSA", extension());
    int version = in.integer();
    if (version != 1) {
      throw in.unsupported(version);
    }
    in.integer();
    String name = in.text(in.count(1));
    float milliseconds = in.floats(1)[0];
    int bones = in.count(Armature.BONE_BYTES);
    int frames = in.count((long) bones * Armature.BONE_BYTES);
    if (bones == 0 || bones > MAX_BONES || frames == 0 || !(milliseconds >= 0.001)) {
      throw in.damaged(
          "it has " + bones + " bones and " + frames + " frames of " + milliseconds + " ms");
    }
    float[] keys = in.floats(7L * bones * frames);
    float[] times = new float[frames];
    IntStream.range(0, frames).forEach(frame -> times[frame] = frame);
    List<Rig.Node> nodes = new ArrayList<>();
    Map<Integer, Rig.Channel> channels = new HashMap<>();
    for (int bone = 0; bone < bones; bone++) {
      float[] positions = new float[3 * frames];
      float[] rotations = new float[4 * frames];
      for (int frame = 0; frame < frames; frame++) {
        System.arraycopy(keys, 7 * (frame * bones + bone), positions, 3 * frame, 3);
        System.arraycopy(keys, 7 * (frame * bones + bone) + 3, rotations, 4 * frame, 4);
      }
      nodes.add(
          new Rig.Node(
              -1, Armature.transform(keys, 7 * bone).get(new float[16]), Armature.boneName(bone)));
      channels.put(bone, Armature.channel(times, positions, rotations));
    }
    return cubes(nodes, channels, new AnimationClip(name, 0, frames, 1000.0 / milliseconds));
  }

  private static MeshData cubes(
      List<Rig.Node> nodes, Map<Integer, Rig.Channel> channels, AnimationClip clip) {
    double reach =
        nodes.stream()
            .mapToDouble(
                node -> new Matrix4f().set(node.matrix()).getTranslation(new Vector3f()).length())
            .max()
            .orElse(0);
    Matrix4f size = new Matrix4f().scaling(Math.max(0.05f, (float) reach / CUBES_ACROSS));
    MeshPart cube = MeshData.cube(ActorMesh.UNTEXTURED).parts().get(0);
    RiggedMeshBuilder builder = new RiggedMeshBuilder();
    for (Rig.Node node : nodes) {
      builder.addRigid(cube, cube.material(), builder.addNode(node), size);
    }
    return builder.build(channels, clip, List.of());
  }
}
