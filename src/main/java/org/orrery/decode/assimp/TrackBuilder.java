package org.orrery.decode.assimp;

import java.util.ArrayList;
import java.util.List;
import org.lwjgl.assimp.Assimp;
import org.orrery.asset.mesh.Track;

/** Gathers Assimp's keys into a track. */
final class TrackBuilder {
  static final int LINEAR = Assimp.aiAnimInterpolation_Linear;

  /** The number of straight segments that approximate a curve between two keys. */
  private static final int SEGMENTS = 16;

  /** Turns a file's ticks into a clip's frames. */
  record Clock(double firstTick, double framesPerTick) {
    double frame(double tick) {
      return (tick - firstTick) * framesPerTick;
    }
  }

  private final Clock clock;
  private final List<Double> ticks = new ArrayList<>();
  private final List<float[]> values = new ArrayList<>();
  private int interpolation = LINEAR;

  TrackBuilder(Clock clock) {
    this.clock = clock;
  }

  void add(double tick, int kind, float... value) {
    ticks.add(tick);
    values.add(value);
    interpolation = kind;
  }

  /** Builds the track. Without keys, the track has the constant rest value. */
  Track track(float... rest) {
    if (ticks.isEmpty()) {
      return new Track(new float[1], rest, false);
    }
    if (hasTangents()) {
      return flattened().track(rest);
    }
    float[] frames = new float[ticks.size()];
    float[] all = new float[frames.length * rest.length];
    for (int key = 0; key < frames.length; key++) {
      frames[key] = (float) clock.frame(ticks.get(key));
      System.arraycopy(values.get(key), 0, all, key * rest.length, rest.length);
    }
    return new Track(frames, all, interpolation == Assimp.aiAnimInterpolation_Step);
  }

  /** A glTF spline comes as three keys at each time: the tangent in, the value, the tangent out. */
  private boolean hasTangents() {
    return interpolation == Assimp.aiAnimInterpolation_Cubic_Spline
        && ticks.size() % 3 == 0
        && ticks.get(0).equals(ticks.get(2));
  }

  private TrackBuilder flattened() {
    TrackBuilder pieces = new TrackBuilder(clock);
    int last = ticks.size() - 2;
    for (int key = 1; key < last; key += 3) {
      double span = ticks.get(key + 3) - ticks.get(key);
      for (int piece = 0; piece < SEGMENTS; piece++) {
        double share = (double) piece / SEGMENTS;
        pieces.add(ticks.get(key) + share * span, LINEAR, hermite(key, share, span / 1000));
      }
    }
    pieces.add(ticks.get(last), LINEAR, values.get(last));
    return pieces;
  }

  private float[] hermite(int key, double t, double seconds) {
    float[] from = values.get(key);
    float[] value = new float[from.length];
    for (int i = 0; i < value.length; i++) {
      double tangents = (1 - t) * values.get(key + 1)[i] - t * values.get(key + 2)[i];
      double eased = t * t * (3 - 2 * t) * (values.get(key + 3)[i] - from[i]);
      value[i] = (float) (from[i] + eased + t * (1 - t) * seconds * tangents);
    }
    return value;
  }
}
