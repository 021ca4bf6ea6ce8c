package org.orrery.decode.image;

import java.util.stream.IntStream;
import org.orrery.asset.image.Radiance;

/**
 * Maps linear light of any strength to sRGB. Values up to a half are kept, and all larger values
 * are compressed into the upper half. The curve is fixed, so that the faces of a sky still match,
 * and sky.frag can undo it.
 */
final class ToneMap {
  private static final int STEPS = 8192;
  private static final int[] SRGB = IntStream.rangeClosed(0, STEPS).map(ToneMap::encode).toArray();

  private ToneMap() {}

  static int argb(float red, float green, float blue, float alpha) {
    int opacity = Math.max(0, Math.min(255, Math.round(alpha * 255)));
    return (opacity << 24) | (channel(red) << 16) | (channel(green) << 8) | channel(blue);
  }

  private static int channel(float light) {
    float eased = light > 0.5f ? 1 - 0.25f / light : light;
    return SRGB[Math.max(0, Math.round(eased * STEPS))];
  }

  private static int encode(int step) {
    return Math.round(255 * Radiance.encoded((double) step / STEPS));
  }
}
