package org.orrery.asset.image;

import java.util.List;
import java.util.Map;

/**
 * Rotates the top and bottom faces of a sky to match its sides, because art packs orient these two
 * faces differently.
 */
public final class SkyCapAlignment {
  private static final int SAMPLES = 128;

  /**
   * A rotation is chosen only if its mismatch is below this share of the unrotated mismatch, so
   * that noise cannot decide.
   */
  private static final double MARGIN = 0.9;

  /**
   * The side face next to each edge of the top face, clockwise from the upper edge of the top's
   * image.
   */
  private static final List<CubeFace> AROUND_TOP =
      List.of(CubeFace.NEGATIVE_Z, CubeFace.POSITIVE_X, CubeFace.POSITIVE_Z, CubeFace.NEGATIVE_X);

  private static final List<CubeFace> AROUND_BOTTOM =
      List.of(CubeFace.POSITIVE_Z, CubeFace.POSITIVE_X, CubeFace.NEGATIVE_Z, CubeFace.NEGATIVE_X);

  private SkyCapAlignment() {}

  public static void align(Map<CubeFace, ImageData> faces, boolean irrlicht) {
    faces.computeIfPresent(
        CubeFace.POSITIVE_Y,
        (face, top) -> top.rotated(irrlicht ? 3 : bestRotation(top, faces, AROUND_TOP, 0)));
    faces.computeIfPresent(
        CubeFace.NEGATIVE_Y,
        (face, bottom) ->
            bottom.rotated(irrlicht ? 1 : bestRotation(bottom, faces, AROUND_BOTTOM, 2)));
  }

  private static int bestRotation(
      ImageData cap, Map<CubeFace, ImageData> faces, List<CubeFace> around, int sideEdge) {
    int best = 0;
    double least = Double.POSITIVE_INFINITY;
    for (int turn = 0; turn < 4; turn++) {
      double mismatch = 0;
      for (int edge = 0; edge < 4; edge++) {
        ImageData side = faces.get(around.get(edge));
        for (int i = 0; side != null && i < SAMPLES; i++) {
          double along = (i + 0.5) / SAMPLES;
          mismatch +=
              ImageData.difference(
                  edgeColour(cap, edge - turn, along), edgeColour(side, sideEdge, 1 - along));
        }
      }
      mismatch *= turn == 0 ? MARGIN : 1;
      if (mismatch < least) {
        least = mismatch;
        best = turn;
      }
    }
    return best;
  }

  /**
   * The colour at a point on an image's edge. Edges are numbered, and run, clockwise from the top
   * left.
   */
  private static int edgeColour(ImageData image, int edge, double along) {
    int width = image.width();
    int height = image.height();
    return switch (edge & 3) {
      case 0 -> image.sample(along * width, 0, false);
      case 1 -> image.sample(width, along * height, false);
      case 2 -> image.sample((1 - along) * width, height, false);
      default -> image.sample(0, (1 - along) * height, false);
    };
  }
}
