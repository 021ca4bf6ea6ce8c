package org.orrery.decode.assimp;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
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
import org.orrery.decode.mesh.RigBuilder;

/** Converts the animations of an imported scene. */
final class AssimpMotion {
  private final NodeTree tree;
  private final RigBuilder rig;
  private final String format;

  AssimpMotion(NodeTree tree, RigBuilder rig, String format) {
    this.tree = tree;
    this.rig = rig;
    this.format = format;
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
    String name = StandardCharsets.UTF_8.decode(animation.mName().data()).toString();
    rig.addClip(name, clock.frame(animation.mDuration()), fps, channels, weights(animation, clock));
  }

  /** Converts a channel. A position, rotation or scale without keys keeps its rest value. */
  private Rig.Channel channel(AINodeAnim channel, int node, TrackBuilder.Clock clock) {
    Rig.Channel rest = rig.restChannel(node);
    TrackBuilder turns = new TrackBuilder(clock);
    AIQuatKey.Buffer keys = channel.mRotationKeys();
    for (int i = 0; keys != null && i < keys.limit(); i++) {
      AIQuatKey key = keys.get(i);
      AIQuaternion value = key.mValue();
      turns.add(key.mTime(), key.mInterpolation(), value.x(), value.y(), value.z(), value.w());
    }
    return new Rig.Channel(
        vectors(channel.mPositionKeys(), clock, rest.position()),
        turns.track(rest.rotation()),
        vectors(channel.mScalingKeys(), clock, rest.scale()));
  }

  private static Track vectors(
      AIVectorKey.@Nullable Buffer keys, TrackBuilder.Clock clock, Track rest) {
    TrackBuilder vectors = new TrackBuilder(clock);
    for (int i = 0; keys != null && i < keys.limit(); i++) {
      AIVectorKey key = keys.get(i);
      AIVector3D value = key.mValue();
      vectors.add(key.mTime(), key.mInterpolation(), value.x(), value.y(), value.z());
    }
    return vectors.track(rest);
  }

  private Map<Integer, Track> weights(AIAnimation animation, TrackBuilder.Clock clock) {
    Map<Integer, Track> tracks = new HashMap<>();
    for (long address : NodeTree.addresses(animation.mMorphMeshChannels())) {
      AIMeshMorphAnim channel = AIMeshMorphAnim.create(address);
      // For FBX and Collada, Assimp adds a star and a number to the node's name.
      int node = tree.find(NodeTree.key(channel.mName()).replaceFirst("\\*\\d*$", ""));
      rig.morphsOf(node).forEach((morph, rest) -> tracks.put(morph, weights(channel, rest, clock)));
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
    return keys.track(RigBuilder.constant(rest));
  }
}
