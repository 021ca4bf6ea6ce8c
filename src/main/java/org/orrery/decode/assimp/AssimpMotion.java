package org.orrery.decode.assimp;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AIMeshMorphAnim;
import org.lwjgl.assimp.AIMeshMorphKey;
import org.lwjgl.assimp.AINodeAnim;
import org.lwjgl.assimp.AIQuatKey;
import org.lwjgl.assimp.AIQuaternion;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.assimp.AIVectorKey;
import org.orrery.asset.mesh.AnimationClip;
import org.orrery.asset.mesh.Rig;
import org.orrery.asset.mesh.Track;
import org.orrery.decode.mesh.ImportedMesh;

/** Places the animations of an imported scene one after another on a single timeline. */
final class AssimpMotion {
  private final NodeTree tree;
  private final String format;
  private final List<Integer> morphNodes = new ArrayList<>();
  private final List<float[]> morphs = new ArrayList<>();
  private final List<ImportedMesh.Animation> clips = new ArrayList<>();
  private final List<Rig.Take> takes = new ArrayList<>();
  private int frames;

  AssimpMotion(NodeTree tree, String format) {
    this.tree = tree;
    this.format = format;
  }

  /** Records that a node has a mesh with morph targets, and returns the morph's index. */
  int addMorph(int node, float[] weights) {
    morphNodes.add(node);
    morphs.add(weights);
    return morphs.size() - 1;
  }

  /**
   * Appends an animation. In X and B3D files a tick is a frame; in other formats ticks measure
   * time.
   */
  void add(AIAnimation animation) {
    double rate =
        animation.mTicksPerSecond() > 0 ? animation.mTicksPerSecond() : AnimationClip.DEFAULT_FPS;
    double fps = format.equals("x") || format.equals("b3d") ? rate : AnimationClip.DEFAULT_FPS;
    // B3D numbers its frames from 1.
    TrackBuilder.Clock clock = new TrackBuilder.Clock(format.equals("b3d") ? 1 : 0, fps / rate);
    Map<Integer, Rig.Channel> channels = new HashMap<>();
    for (long address : NodeTree.addresses(animation.mChannels())) {
      AINodeAnim channel = AINodeAnim.create(address);
      int node = tree.find(NodeTree.key(channel.mNodeName()));
      if (node >= 0) {
        channels.put(node, channel(channel, node, clock));
      }
    }
    takes.add(new Rig.Take(frames, channels, weights(animation, clock)));
    int count = (int) Math.max(1, Math.rint(clock.frame(animation.mDuration())) + 1);
    String name = StandardCharsets.UTF_8.decode(animation.mName().data()).toString();
    clips.add(new ImportedMesh.Animation(name, count, fps));
    frames = Math.addExact(frames, count);
  }

  List<ImportedMesh.Animation> clips() {
    return clips;
  }

  @Nullable Rig rig() {
    return takes.isEmpty() && !format.equals("dae")
        ? null
        : new Rig(tree.nodes(), tree.joints(), morphs, takes);
  }

  /** Converts a channel. A position, rotation or scale without keys keeps its rest value. */
  private Rig.Channel channel(AINodeAnim channel, int node, TrackBuilder.Clock clock) {
    Matrix4f rest = new Matrix4f().set(tree.nodes().get(node).matrix());
    Vector3f scale = rest.getScale(new Vector3f()).mul(rest.determinant3x3() < 0 ? -1 : 1);
    Vector3f position = rest.getTranslation(new Vector3f());
    Quaternionf turn =
        rest.scale(new Vector3f(1).div(scale)).getNormalizedRotation(new Quaternionf());
    TrackBuilder turns = new TrackBuilder(clock);
    AIQuatKey.Buffer keys = channel.mRotationKeys();
    for (int i = 0; keys != null && i < keys.limit(); i++) {
      AIQuatKey key = keys.get(i);
      AIQuaternion value = key.mValue();
      turns.add(key.mTime(), key.mInterpolation(), value.x(), value.y(), value.z(), value.w());
    }
    return new Rig.Channel(
        vectors(channel.mPositionKeys(), clock, position),
        turns.track(turn.x, turn.y, turn.z, turn.w),
        vectors(channel.mScalingKeys(), clock, scale));
  }

  private static Track vectors(
      AIVectorKey.@Nullable Buffer keys, TrackBuilder.Clock clock, Vector3f rest) {
    TrackBuilder vectors = new TrackBuilder(clock);
    for (int i = 0; keys != null && i < keys.limit(); i++) {
      AIVectorKey key = keys.get(i);
      AIVector3D value = key.mValue();
      vectors.add(key.mTime(), key.mInterpolation(), value.x(), value.y(), value.z());
    }
    return vectors.track(rest.x, rest.y, rest.z);
  }

  private Map<Integer, Track> weights(AIAnimation animation, TrackBuilder.Clock clock) {
    Map<Integer, Track> tracks = new HashMap<>();
    for (long address : NodeTree.addresses(animation.mMorphMeshChannels())) {
      AIMeshMorphAnim channel = AIMeshMorphAnim.create(address);
      // For FBX and Collada, Assimp adds a star and a number to the node's name.
      int node = tree.find(NodeTree.key(channel.mName()).replaceFirst("\\*\\d*$", ""));
      for (int morph = 0; morph < morphs.size(); morph++) {
        if (morphNodes.get(morph) == node) {
          tracks.put(morph, weights(channel, morphs.get(morph), clock));
        }
      }
    }
    return tracks;
  }

  private static Track weights(AIMeshMorphAnim channel, float[] rest, TrackBuilder.Clock clock) {
    TrackBuilder keys = new TrackBuilder(clock);
    for (AIMeshMorphKey key : channel.mKeys()) {
      float[] weights = new float[rest.length];
      for (int i = 0; i < key.mNumValuesAndWeights(); i++) {
        int target = key.mValues().get(i);
        if (target >= 0 && target < weights.length) {
          weights[target] = (float) key.mWeights().get(i);
        }
      }
      keys.add(key.mTime(), TrackBuilder.LINEAR, weights);
    }
    return keys.track(rest);
  }
}
