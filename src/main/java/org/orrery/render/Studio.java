package org.orrery.render;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.orrery.asset.image.CubeFace;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.image.SkyLayout;

/**
 * The colourless surroundings that light a scene without a sky: a grey room and three soft lamps.
 */
final class Studio {
  /** A round lamp. Its size is the cosine of its radius. */
  private record Lamp(Vector3dc direction, double size, double brightness) {}

  private static final List<Lamp> LAMPS =
      List.of(
          new Lamp(new Vector3d(-0.6, 0.65, -0.45).normalize(), 0.93, 4.5),
          new Lamp(new Vector3d(0.8, 0.2, -0.55).normalize(), 0.95, 2),
          new Lamp(new Vector3d(0.3, 0.55, 0.8).normalize(), 0.95, 4));

  static final SkyData SKY =
      new SkyData(
          Stream.of(CubeFace.values()).collect(Collectors.toMap(face -> face, Studio::face)),
          SkyLayout.FACES);

  private Studio() {}

  private static ImageData face(CubeFace face) {
    return new ImageData(1, 1, new int[1])
        .withRadiance(
            (x, y) ->
                new Vector3f(
                    light(face.direction(2 * x - 1, 2 * y - 1, new Vector3d()).normalize())));
  }

  private static float light(Vector3dc direction) {
    double light = 0.3 + 0.12 * direction.y() + 0.12 * ramp(0.5 + direction.y() / 0.1);
    for (Lamp lamp : LAMPS) {
      light +=
          lamp.brightness() * ramp(0.5 + (direction.dot(lamp.direction()) - lamp.size()) / 0.02);
    }
    return (float) light;
  }

  private static double ramp(double value) {
    return Math.max(0, Math.min(1, value));
  }
}
