package org.orrery.asset.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumMap;
import java.util.Map;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SkySeamsTest {
  /** A smooth gradient with stars. */
  private static Map<CubeFace, ImageData> faces() {
    Random random = new Random(1);
    Map<CubeFace, ImageData> faces = new EnumMap<>(CubeFace.class);
    for (CubeFace face : CubeFace.values()) {
      faces.put(
          face,
          ImageData.of(
              128,
              128,
              (x, y) -> {
                Vector3d way =
                    face.direction((x + 0.5) / 64 - 1, (y + 0.5) / 64 - 1, new Vector3d())
                        .normalize()
                        .mul(100)
                        .add(128, 128, 128);
                return random.nextInt(100) == 0
                    ? -1
                    : 0xff000000 | (int) way.x << 16 | (int) way.y << 8 | (int) way.z;
              }));
    }
    return faces;
  }

  @Test
  void aTurnedFaceHasASeamAlongEachOfItsEdges() {
    Map<CubeFace, ImageData> faces = faces();
    assertThat(SkySeams.find(new SkyData(faces, SkyLayout.FACES))).isEmpty();
    faces.put(CubeFace.POSITIVE_Y, faces.get(CubeFace.POSITIVE_Y).rotated(1));
    assertThat(SkySeams.find(new SkyData(faces, SkyLayout.FACES)))
        .hasSize(4)
        .flatMap(seam -> seam)
        .allMatch(piece -> piece.from().y() == 1 && piece.to().y() == 1);
  }

  @Test
  void aPanoramaHasASeamWhereItsEndsDiffer() {
    assertThat(
            SkySeams.find(
                SkyData.of(
                    ImageData.of(512, 256, (x, y) -> 0xff000000 | Math.abs(x - 256) / 2), null)))
        .isEmpty();
    assertThat(
            SkySeams.find(SkyData.of(ImageData.of(512, 256, (x, y) -> 0xff000000 | x / 2), null)))
        .hasSize(1)
        .flatMap(seam -> seam)
        .allMatch(piece -> piece.from().x() == 0 && piece.from().z() < 0);
  }
}
