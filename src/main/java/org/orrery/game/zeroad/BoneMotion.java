package org.orrery.game.zeroad;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.orrery.asset.mesh.AnimationClip;
import org.orrery.asset.mesh.Rig;

/**
 * One loop of an animation.
 *
 * @param keys the places of the bones by their numbers, at even intervals
 */
record BoneMotion(List<Map<Integer, Matrix4f>> keys, double seconds) {
  private static final int MAX_KEYS = 2000;

  static BoneMotion of(Armature animation, AnimationClip clip, double speed) {
    int count = Math.min(MAX_KEYS, clip.frames());
    return new BoneMotion(
        IntStream.range(0, count)
            .mapToObj(key -> animation.bonesAt(clip.first() + (double) key * clip.frames() / count))
            .toList(),
        clip.frames() / clip.fps() / speed);
  }

  /**
   * The tracks of a bone for a clip of some length, into which the motion fits a whole number of
   * times.
   */
  Rig.Channel channel(int bone, double clipSeconds, int lastFrame) {
    int loops =
        (int) Math.max(1, Math.min(MAX_KEYS / keys.size(), Math.round(clipSeconds / seconds)));
    float[] times = new float[loops * keys.size() + 1];
    FloatBuffer positions = FloatBuffer.allocate(3 * times.length);
    FloatBuffer rotations = FloatBuffer.allocate(4 * times.length);
    for (int key = 0; key < times.length; key++) {
      Matrix4f place = Objects.requireNonNull(keys.get(key % keys.size()).get(bone));
      Quaternionf turn = place.getNormalizedRotation(new Quaternionf());
      times[key] = (float) key * lastFrame / (times.length - 1);
      positions.put(place.m30()).put(place.m31()).put(place.m32());
      rotations.put(turn.x).put(turn.y).put(turn.z).put(turn.w);
    }
    return Armature.channel(times, positions.array(), rotations.array());
  }
}
