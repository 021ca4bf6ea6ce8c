package org.orrery.asset.image;

import java.util.Map;

/**
 * Exchanges the front and back of a sky whose sides join only then, because right-handed games name
 * these faces the other way round.
 */
public final class SkySideOrder {
  private static final int SAMPLES = 128;

  /**
   * The exchange must leave less than this share of the mismatch, so that a sky which joins in
   * neither order keeps its names.
   */
  private static final double MARGIN = 0.5;

  /** The largest mean difference of a colour channel along edges that join. */
  private static final int JOINED = 12;

  private SkySideOrder() {}

  public static void correct(Map<CubeFace, ImageData> faces) {
    ImageData front = faces.get(CubeFace.POSITIVE_Z);
    ImageData right = faces.get(CubeFace.POSITIVE_X);
    ImageData back = faces.get(CubeFace.NEGATIVE_Z);
    ImageData left = faces.get(CubeFace.NEGATIVE_X);
    if (front != null
        && right != null
        && back != null
        && left != null
        && mismatch(back, right, front, left)
            < Math.min(JOINED, MARGIN * mismatch(front, right, back, left))) {
      faces.put(CubeFace.POSITIVE_Z, back);
      faces.put(CubeFace.NEGATIVE_Z, front);
    }
  }

  /** The mean difference across the edges of faces that follow each other from left to right. */
  private static double mismatch(ImageData... ring) {
    double sum = 0;
    for (int side = 0; side < ring.length; side++) {
      ImageData one = ring[side];
      ImageData next = ring[(side + 1) % ring.length];
      for (int i = 0; i < SAMPLES; i++) {
        double down = (i + 0.5) / SAMPLES;
        sum +=
            ImageData.difference(
                one.sample(one.width(), down * one.height(), false),
                next.sample(0, down * next.height(), false));
      }
    }
    return sum / (ring.length * SAMPLES);
  }
}
