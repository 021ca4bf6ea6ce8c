package org.orrery.decode.mesh;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.orrery.asset.mesh.Rig;
import org.orrery.asset.mesh.Track;

/**
 * Collects a file's nodes, joints and morphs, and places its animations one after another on a
 * single timeline.
 */
public final class RigBuilder {
  private final List<Rig.Node> nodes = new ArrayList<>();
  private final List<Matrix4f> worlds = new ArrayList<>();
  private final List<Rig.Joint> joints = new ArrayList<>();
  private final List<Matrix4f> jointsAtRest = new ArrayList<>();
  private final List<float[]> morphs = new ArrayList<>();
  private final List<Integer> morphNodes = new ArrayList<>();
  private final List<ImportedMesh.Animation> clips = new ArrayList<>();
  private final List<Rig.Take> takes = new ArrayList<>();
  private int frames;

  /** The placement, which takes the file's space to Orrery's, becomes node 0. */
  public RigBuilder(Matrix4f placement) {
    nodes.add(new Rig.Node(-1, placement.get(new float[16])));
    worlds.add(placement);
  }

  /** Adds a node, and returns its index. */
  public int addNode(int parent, Matrix4fc local, String name) {
    nodes.add(new Rig.Node(parent, local.get(new float[16]), name));
    worlds.add(worlds.get(parent).mul(local, new Matrix4f()));
    return nodes.size() - 1;
  }

  /** The matrix from a node's space to the mesh's, at rest. */
  public Matrix4fc world(int node) {
    return worlds.get(node);
  }

  /** Adds a joint, and returns its index. */
  public int bind(int node, Matrix4fc offset) {
    joints.add(new Rig.Joint(node, offset.get(new float[16])));
    jointsAtRest.add(worlds.get(node).mul(offset, new Matrix4f()));
    return joints.size() - 1;
  }

  Matrix4f atRest(int joint) {
    return jointsAtRest.get(joint);
  }

  /** Records that a node has a mesh with morph targets, and returns the morph's index. */
  int addMorph(int node, float[] weights) {
    morphNodes.add(node);
    morphs.add(weights);
    return morphs.size() - 1;
  }

  /** The rest weights of the morphs that a node displays, keyed by morph index. */
  public Map<Integer, float[]> morphsOf(int node) {
    Map<Integer, float[]> found = new HashMap<>();
    for (int morph = 0; morph < morphs.size(); morph++) {
      if (morphNodes.get(morph) == node) {
        found.put(morph, morphs.get(morph));
      }
    }
    return found;
  }

  /** Tracks that hold a node at its rest transform. */
  public Rig.Channel restChannel(int node) {
    Matrix4f rest = new Matrix4f().set(nodes.get(node).matrix());
    Vector3f scale = rest.getScale(new Vector3f()).mul(rest.determinant3x3() < 0 ? -1 : 1);
    Vector3f position = rest.getTranslation(new Vector3f());
    Quaternionf turn =
        rest.scale(new Vector3f(1).div(scale)).getNormalizedRotation(new Quaternionf());
    return new Rig.Channel(
        constant(position.x, position.y, position.z),
        constant(turn.x, turn.y, turn.z, turn.w),
        constant(scale.x, scale.y, scale.z));
  }

  public static Track constant(float... value) {
    return new Track(new float[1], value, false);
  }

  /** Appends an animation, whose channels are keyed by node and whose weights by morph. */
  public void addClip(
      String name,
      double lastFrame,
      double fps,
      Map<Integer, Rig.Channel> channels,
      Map<Integer, Track> weights) {
    takes.add(new Rig.Take(frames, channels, weights));
    int count = (int) Math.max(1, Math.rint(lastFrame) + 1);
    clips.add(new ImportedMesh.Animation(name, count, fps));
    frames = Math.addExact(frames, count);
  }

  /**
   * The mesh of some parts. It has the rig if it has an animation, or if {@code keepNodes} is set.
   */
  public ImportedMesh mesh(List<ImportedMesh.Part> parts, boolean keepNodes) {
    return ImportedMesh.mesh(
        parts.stream().filter(part -> part.indices().length > 0).toList(),
        clips,
        takes.isEmpty() && !keepNodes ? null : new Rig(nodes, joints, morphs, takes));
  }
}
