package org.orrery.asset.image;

import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Measures how well the faces of a sky join. */
public final class Seams {
  private static final int SAMPLES = 64;

  private Seams() {}

  /** The steps in colour between the pixels on either side of the cube's twelve edges. */
  public static IntSummaryStatistics across(SkyData sky) {
    IntSummaryStatistics steps = new IntSummaryStatistics();
    for (CubeFace face : CubeFace.values()) {
      for (int i = 0; i < 4 * SAMPLES; i++) {
        double along = (2 * (i / 4) + 1.0) / SAMPLES - 1;
        double edge = i % 2 == 0 ? 1 : -1;
        int[] sides = new int[2];
        for (int side = 0; side < 2; side++) {
          double out = edge * (side == 0 ? 0.9999 : 1.0001);
          boolean upright = i % 4 < 2;
          sides[side] =
              seen(
                  sky,
                  face.direction(upright ? out : along, upright ? along : out, new Vector3d()));
        }
        steps.accept(ImageData.difference(sides[0], sides[1]));
      }
    }
    return steps;
  }

  private static int seen(SkyData sky, Vector3d ray) {
    CubeFace face =
        Stream.of(CubeFace.values())
            .max(Comparator.comparingDouble(each -> each.direction(0, 0, new Vector3d()).dot(ray)))
            .orElseThrow();
    Vector3d centre = face.direction(0, 0, new Vector3d());
    double s = face.direction(1, 0, new Vector3d()).sub(centre).dot(ray) / centre.dot(ray);
    double t = face.direction(0, 1, new Vector3d()).sub(centre).dot(ray) / centre.dot(ray);
    ImageData image = sky.face(face);
    return image.sample((s + 1) / 2 * image.width(), (t + 1) / 2 * image.height(), false);
  }
}
