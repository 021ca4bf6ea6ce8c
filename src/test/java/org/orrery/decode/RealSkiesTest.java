package org.orrery.decode;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.asset.image.CubeFace;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.Seams;
import org.orrery.asset.image.SkyData;
import org.orrery.asset.image.SkyLayout;
import org.orrery.asset.image.TestImages;

class RealSkiesTest extends AssetFixture {
  @ParameterizedTest
  @CsvSource({
    "horde3d_Horde3D/Horde3D/Binaries/Content/models/skybox/skybox.dds, CUBE",
    "horde3d_Horde3D/Horde3D/Binaries/Content/textures/ambientMap.dds, CUBE",
    "urho3d_Urho3D/bin/Data/Textures/BrightDay1_NegY.dds, FACES",
    "regl-project_regl/example/assets/posx.jpg, FACES",
    "mpetroff_pannellum/examples/multires/fallback/f.png, FACES",
    "bevyengine_bevy/assets/textures/Ryfjallet_cubemap.png, STRIP",
    "xeolabs_scenejs/src/plugins/node/skybox/textures/miramarClouds.jpg, CROSS",
    "pmndrs_drei-assets/hdri/venice_sunset_1k.hdr, PANORAMA"
  })
  void aRealSkyIsRecognisedAndItsFacesJoin(String file, SkyLayout layout) {
    SkyData sky = sky(corpus("sky/" + file));
    assertThat(sky.layout()).isEqualTo(layout);
    assertThat(sky.missingFaces()).isEmpty();
    assertThat(Seams.across(sky).getAverage()).isLessThan(12);
  }

  @Test
  void aRealSetOfFiveFacesNamesTheSixth() {
    assertThat(sky(corpus("sky/MikeMcShaffry_gamecode4/Assets/Art/Sky2_N.JPG")).missingFaces())
        .containsExactly("-Y (bottom)");
  }

  @Test
  void aPanoramaAndItsSixFacesShowTheSamePlaceWithNeitherMirrored() {
    SkyData panorama = sky(corpus("sky/mpetroff_pannellum/examples/examplepano.jpg"));
    SkyData faces = sky(corpus("sky/mpetroff_pannellum/examples/examplepanocube0.jpg"));
    for (CubeFace face : CubeFace.values()) {
      ImageData a = panorama.face(face).fitted(64);
      ImageData b = faces.face(face).fitted(64);
      ImageData mirrored = ImageData.of(64, 64, (x, y) -> b.argb(63 - x, y));
      assertThat(distance(a, b))
          .as(face.label())
          .isLessThan(4)
          .isLessThan(distance(a, mirrored) / 2);
    }
  }

  private static double distance(ImageData a, ImageData b) {
    return IntStream.range(0, 64 * 64)
        .map(i -> TestImages.difference(a.pixels().get(i), b.pixels().get(i)))
        .average()
        .orElseThrow();
  }
}
