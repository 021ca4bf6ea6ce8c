package org.orrery.asset.mesh;

import java.io.Serializable;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Keyframed values. The first and last keys also apply before and after the track. */
public final class Track implements Serializable {
  private static final long serialVersionUID = 1;

  private final float[] frames;
  private final float[] values;
  private final boolean stepped;

  /**
   * Takes ownership of the ascending frames of one or more keys, and of equally many values for
   * each key.
   *
   * @param stepped whether a key's values stay constant until the next key, instead of being
   *     interpolated
   */
  public Track(float[] frames, float[] values, boolean stepped) {
    this.frames = frames;
    this.values = values;
    this.stepped = stepped;
  }

  float[] numbers(double frame) {
    int key = keyAt(frame);
    float share = share(key, frame);
    float[] numbers = new float[values.length / frames.length];
    for (int i = 0; i < numbers.length; i++) {
      int at = key * numbers.length + i;
      numbers[i] =
          share == 0 ? values[at] : values[at] + share * (values[at + numbers.length] - values[at]);
    }
    return numbers;
  }

  Vector3f vector(double frame) {
    return new Vector3f(numbers(frame));
  }

  /** Reads the keys as quaternions (X, Y, Z, W), and interpolates along the shorter rotation. */
  Quaternionf rotation(double frame) {
    int key = keyAt(frame);
    float share = share(key, frame);
    return share == 0
        ? quaternion(key)
        : quaternion(key).slerp(quaternion(key + 1), share).normalize();
  }

  private Quaternionf quaternion(int key) {
    int at = 4 * key;
    Quaternionf turn = new Quaternionf(values[at], values[at + 1], values[at + 2], values[at + 3]);
    return turn.lengthSquared() > 0 ? turn.normalize() : turn.identity();
  }

  /** The index of the last key that is not after the frame, or 0. */
  private int keyAt(double frame) {
    int low = 0;
    int high = frames.length - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (frames[middle] <= frame) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  private float share(int key, double frame) {
    if (stepped || key == frames.length - 1 || frame <= frames[key]) {
      return 0;
    }
    return (float) ((frame - frames[key]) / (frames[key + 1] - frames[key]));
  }
}
