package org.orrery.decode.assimp;

import java.util.ArrayList;
import java.util.List;
import org.lwjgl.assimp.Assimp;
import org.orrery.asset.mesh.Track;

/** Gathers Assimp's keys into a track. */
final class TrackBuilder {
  static final int LINEAR = Assimp.aiAnimInterpolation_Linear;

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

  /** Builds the track, or returns {@code rest} if there are no keys. */
  Track track(Track rest) {
    if (ticks.isEmpty()) {
      return rest;
    }
    int size = values.get(0).length;
    float[] frames = new float[ticks.size()];
    float[] all = new float[frames.length * size];
    for (int key = 0; key < frames.length; key++) {
      frames[key] = (float) clock.frame(ticks.get(key));
      System.arraycopy(values.get(key), 0, all, key * size, size);
    }
    return new Track(frames, all, interpolation == Assimp.aiAnimInterpolation_Step);
  }
}
