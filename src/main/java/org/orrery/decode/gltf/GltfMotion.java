package org.orrery.decode.gltf;

import static java.util.Objects.requireNonNullElse;

import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.AnimationSampler;
import de.javagl.jgltf.impl.v2.Node;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.orrery.asset.mesh.AnimationClip;
import org.orrery.asset.mesh.Rig;
import org.orrery.asset.mesh.Track;
import org.orrery.decode.mesh.RigBuilder;

/** Converts the animations of a glTF file to clips. */
final class GltfMotion {
  /** The number of straight segments that approximate a curve between two keys. */
  private static final int SEGMENTS = 16;

  private final GltfFile file;
  private final RigBuilder rig;
  private final Map<Integer, Integer> rigNodes;
  private final Set<String> notes;

  /** Takes the rig's index of each of the file's nodes that is in the rig. */
  GltfMotion(GltfFile file, RigBuilder rig, Map<Integer, Integer> rigNodes, Set<String> notes) {
    this.file = file;
    this.rig = rig;
    this.rigNodes = rigNodes;
    this.notes = notes;
  }

  void add(Animation animation) {
    Map<Integer, Rig.Channel> channels = new HashMap<>();
    Map<Integer, Track> weights = new HashMap<>();
    float last = 0;
    for (AnimationChannel channel : GltfFile.list(animation.getChannels())) {
      AnimationSampler sampler =
          GltfFile.item(animation.getSamplers(), channel.getSampler(), "animation sampler");
      float[] times = file.floats(sampler.getInput());
      last = Math.max(last, times.length == 0 ? 0 : frame(times[times.length - 1]));
      if (channel.getTarget() == null) {
        throw new InvalidGltfException("an animation's channel has no target");
      }
      Integer target = channel.getTarget().getNode();
      Integer node = rigNodes.get(target);
      if (target == null) {
        notes.add("animations of anything but nodes");
      }
      if (target == null || node == null || times.length == 0) {
        continue;
      }
      Rig.Channel old = channels.containsKey(node) ? channels.get(node) : rest(target, node);
      switch (requireNonNullElse(channel.getTarget().getPath(), "")) {
        case "translation" ->
            channels.put(node, new Rig.Channel(track(sampler, 3), old.rotation(), old.scale()));
        case "rotation" ->
            channels.put(node, new Rig.Channel(old.position(), track(sampler, 4), old.scale()));
        case "scale" ->
            channels.put(node, new Rig.Channel(old.position(), old.rotation(), track(sampler, 3)));
        case "weights" ->
            rig.morphsOf(node)
                .forEach((morph, rest) -> weights.put(morph, track(sampler, rest.length)));
        default -> notes.add("animations of " + channel.getTarget().getPath());
      }
    }
    rig.addClip(
        requireNonNullElse(animation.getName(), ""),
        last,
        AnimationClip.DEFAULT_FPS,
        channels,
        weights);
  }

  /**
   * Takes the node's own numbers where it has them, because a matrix with a zero scale has lost its
   * rotation.
   */
  private Rig.Channel rest(int target, int rigNode) {
    Node node = file.root().getNodes().get(target);
    return node.getMatrix() != null
        ? rig.restChannel(rigNode)
        : new Rig.Channel(
            RigBuilder.constant(
                requireNonNullElse(node.getTranslation(), node.defaultTranslation())),
            RigBuilder.constant(requireNonNullElse(node.getRotation(), node.defaultRotation())),
            RigBuilder.constant(requireNonNullElse(node.getScale(), node.defaultScale())));
  }

  private Track track(AnimationSampler sampler, int size) {
    float[] times = file.floats(sampler.getInput());
    float[] values = file.floats(sampler.getOutput());
    boolean curved = "CUBICSPLINE".equals(sampler.getInterpolation());
    long needed = (long) times.length * size * (curved ? 3 : 1);
    if (values.length < needed) {
      throw new InvalidGltfException(
          "accessor " + sampler.getOutput() + " has too few values for its animation");
    }
    if (curved) {
      return flattened(times, values, size);
    }
    float[] frames = new float[times.length];
    for (int key = 0; key < frames.length; key++) {
      frames[key] = frame(times[key]);
    }
    return new Track(
        frames, Arrays.copyOf(values, (int) needed), "STEP".equals(sampler.getInterpolation()));
  }

  /**
   * Samples a Hermite spline, whose keys each hold the tangent in, the value and the tangent out.
   */
  private static Track flattened(float[] times, float[] keys, int size) {
    float[] frames = new float[(times.length - 1) * SEGMENTS + 1];
    float[] values = new float[Math.multiplyExact(frames.length, size)];
    for (int sample = 0; sample < frames.length; sample++) {
      int key = sample / SEGMENTS;
      int next = Math.min(key + 1, times.length - 1);
      float t = (float) (sample % SEGMENTS) / SEGMENTS;
      float seconds = times[next] - times[key];
      frames[sample] = frame(times[key] + t * seconds);
      for (int i = 0; i < size; i++) {
        float from = keys[(3 * key + 1) * size + i];
        float eased = t * t * (3 - 2 * t) * (keys[(3 * next + 1) * size + i] - from);
        float tangents = (1 - t) * keys[(3 * key + 2) * size + i] - t * keys[3 * next * size + i];
        values[sample * size + i] = from + eased + t * (1 - t) * seconds * tangents;
      }
    }
    return new Track(frames, values, false);
  }

  /**
   * A time as a frame. One that is a whole frame but for rounding becomes whole, so that a step is
   * not a frame late.
   */
  private static float frame(float seconds) {
    float frame = (float) (seconds * AnimationClip.DEFAULT_FPS);
    return Math.abs(frame - Math.rint(frame)) <= 2 * Math.ulp(frame)
        ? (float) Math.rint(frame)
        : frame;
  }
}
