package org.orrery.asset.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.store.AssetStore;

/**
 * Each layout holds a sky whose colour is its direction, so a seam or a mirror shows as an error.
 */
class SkyDataTest {
  private static final int SIDE = 32;
  private static final List<CubeFace> FACES = List.of(CubeFace.values());

  @TempDir Path folder;

  @Test
  void aPanoramaIsCentredOnPlusZWithPlusXToTheRight() {
    ImageData picture =
        ImageData.of(
            256,
            128,
            (x, y) -> {
              double longitude = (x + 0.5 - 128) / 128 * Math.PI;
              double latitude = (64 - y - 0.5) / 128 * Math.PI;
              return colour(
                  new Vector3d(Math.sin(longitude), Math.tan(latitude), Math.cos(longitude)));
            });
    assertIsTheSky(SkyData.of(picture, null), SkyLayout.PANORAMA);
  }

  @ParameterizedTest
  @CsvSource({
    "CROSS, .2../1405/.3..",
    "CROSS, .2./140/.3./.v.",
    "STRIP, 012345",
    "STRIP, 0/1/2/3/4/5"
  })
  void facesAreCutFromOnePicture(SkyLayout layout, String cells) {
    String[] rows = cells.split("/");
    List<ImageData> faces = FACES.stream().map(SkyDataTest::face).toList();
    ImageData upsideDown = faces.get(5).rotated(2);
    ImageData picture =
        ImageData.of(
            rows[0].length() * SIDE,
            rows.length * SIDE,
            (x, y) -> {
              char cell = rows[y / SIDE].charAt(x / SIDE);
              return cell == '.'
                  ? 0xff000000
                  : (cell == 'v' ? upsideDown : faces.get(cell - '0')).argb(x % SIDE, y % SIDE);
            });
    assertIsTheSky(SkyData.of(picture, null), layout);
  }

  @ParameterizedTest
  @CsvSource({
    "px nx py ny pz nz, 0, 0",
    "PosX NegX PosY NegY PosZ NegZ, 1, 2",
    "right left top bottom front back, 2, 3",
    "r l u d f b, 3, 1",
    "E W U D N S, 0, 1",
    "east west top bottom north south, 2, 2",
    "east west up down north south, 0, 3",
    "1 3 4 5 0 2, 1, 0",
    "lf rt up dn bk ft, 1, 3"
  })
  void aSetIsFoundFromAnyFaceAndItsTopAndBottomAreTurnedToFit(String names, int top, int bottom)
      throws IOException {
    List<Path> files = new ArrayList<>();
    for (String name : names.split(" ")) {
      int turn = files.size() == 2 ? top : files.size() == 3 ? bottom : 0;
      ImageData image = face(FACES.get(files.size())).rotated(turn);
      files.add(TestImages.write(folder.resolve("sky_" + name + ".png"), image));
    }
    AssetLocator locator = new AssetLocator(folder, List.of());
    try (AssetStore store = new AssetStore(new TestImages(), locator, Runnable::run)) {
      for (Path file : files) {
        assertIsTheSky(TestImages.ready(store, () -> store.sky(file, null)), SkyLayout.FACES);
      }
    }
  }

  @Test
  void aStarFieldInTheShapeOfACrossIsRepeatedUnlessToldOtherwise() {
    Random random = new Random(1);
    ImageData stars = ImageData.of(400, 300, (x, y) -> random.nextInt(50) == 0 ? -1 : 0xff000000);
    assertThat(SkyData.of(stars, null).layout()).isEqualTo(SkyLayout.REPEAT);
    assertThat(SkyData.of(stars, SkyLayout.CROSS).face(CubeFace.POSITIVE_Z).width()).isEqualTo(100);
  }

  @Test
  void aCubeMapIsKnownByItsFileAndCannotBeAskedFor() {
    IntBuffer column = IntBuffer.allocate(6 * SIDE * SIDE);
    FACES.forEach(face -> column.put(face(face).pixels()));
    assertIsTheSky(SkyData.of(ImageData.cubeMap(SIDE, column.array()), null), SkyLayout.CUBE);
    assertThat(SkyLayout.named("cube")).isNull();
  }

  @Test
  void aFaceThatIsTurnedShowsAsASeam() {
    Map<CubeFace, ImageData> faces = new EnumMap<>(CubeFace.class);
    FACES.forEach(face -> faces.put(face, face(face).rotated(face == CubeFace.POSITIVE_Y ? 1 : 0)));
    assertThat(Seams.across(new SkyData(faces, SkyLayout.FACES)).getMax()).isGreaterThan(100);
  }

  @Test
  void onePixelServesInEveryLayout() {
    for (SkyLayout layout : SkyLayout.values()) {
      SkyData sky = SkyData.of(TestImages.flat(1, 1, 0x123456), layout);
      assertThat(sky.face(CubeFace.NEGATIVE_Z).argb(0, 0)).isEqualTo(0xff123456);
    }
  }

  private static void assertIsTheSky(SkyData sky, SkyLayout layout) {
    assertThat(sky.layout()).isEqualTo(layout);
    // Neighbouring pixels of this sky differ by up to 6 within a face.
    assertThat(Seams.across(sky).getMax()).as("the widest step at a seam").isLessThanOrEqualTo(6);
    for (CubeFace face : FACES) {
      ImageData actual = sky.face(face);
      int side = actual.width();
      ImageData expected = face(face, side);
      int worst =
          IntStream.range(0, side * side)
              .map(i -> ImageData.difference(actual.pixels().get(i), expected.pixels().get(i)))
              .max()
              .orElseThrow();
      assertThat(worst).as(face.label()).isLessThanOrEqualTo(3);
    }
  }

  private static ImageData face(CubeFace face) {
    return face(face, SIDE);
  }

  private static ImageData face(CubeFace face, int side) {
    return ImageData.of(
        side,
        side,
        (x, y) ->
            colour(
                face.direction(
                    (2 * x + 1.0) / side - 1, (2 * y + 1.0) / side - 1, new Vector3d())));
  }

  private static int colour(Vector3d direction) {
    direction.normalize(127).add(128, 128, 128);
    return 0xff000000 | (int) direction.x << 16 | (int) direction.y << 8 | (int) direction.z;
  }
}
