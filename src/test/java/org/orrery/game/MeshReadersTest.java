package org.orrery.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.asset.AssetException;
import org.orrery.asset.MeshReader;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.mesh.MeshPart;
import org.orrery.asset.mesh.Pose;
import org.orrery.testing.GameArt;

class MeshReadersTest {
  private static final Map<String, byte[]> FILES =
      Map.of("pmd", GameArt.pmd(1, true), "psa", GameArt.psa(2), "g3d", GameArt.g3d("skin.tga"));

  private static MeshData read(String extension, byte[] content) throws AssetException {
    return MeshReader.ALL.get(extension).read(content, path -> null);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pmd", "g3d"})
  void aTriangleIsWoundTowardsItsNormalAndItsTextureStartsAtTheTop(String extension)
      throws AssetException {
    MeshPart part = read(extension, FILES.get(extension)).parts().get(0);
    Vector3d first = part.corner(0, 0, new Vector3d());

    assertThat(
            part.corner(0, 1, new Vector3d())
                .sub(first)
                .cross(part.corner(0, 2, new Vector3d()).sub(first))
                .z)
        .isEqualTo(-1);
    assertThat(part.vertices().get(5)).isEqualTo(-1);
    assertThat(part.vertices().get(7)).isEqualTo(extension.equals("pmd") ? 0.75f : 1);
  }

  @Test
  void aG3dModelMorphsAndTakesTheTeamColourFromATextureOfAnotherExtension() throws AssetException {
    ImageData skin = new ImageData(2, 1, new int[] {0x0000ff00, 0xff00ff00});
    MeshData mesh =
        MeshReader.ALL
            .get("g3d")
            .read(FILES.get("g3d"), path -> path.equals("skin.png") ? skin : null);
    MeshPart part = mesh.parts().get(0);

    assertThat(
            DoubleStream.of(0.5, 1, 2)
                .map(frame -> mesh.pose(frame, Double.NaN, 0).corner(part, 0, 0, new Vector3d()).z))
        .containsExactly(-1.0, -2.0, 0.0);
    assertThat(part.material().texture().argb(0, 0)).isEqualTo(0xffff0000);
    assertThat(part.material().texture().argb(1, 0)).isEqualTo(0xff00ff00);
    assertThat(read("g3d", FILES.get("g3d")).missingTextures()).containsExactly("skin.tga");
  }

  @ParameterizedTest
  @ValueSource(strings = {"pmd", "psa", "g3d"})
  void everyTruncatedFileIsRefused(String extension) {
    for (int length = 0; length < FILES.get(extension).length; length++) {
      byte[] start = Arrays.copyOf(FILES.get(extension), length);
      assertThatThrownBy(() -> read(extension, start))
          .isInstanceOf(AssetException.class)
          .hasMessageStartingWith("it is not a valid ." + extension + " file");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"pmd", "psa", "g3d"})
  void aFileWithAnyByteChangedIsRefusedOrCanBePosed(String extension) {
    int refused = 0;
    for (int at = 0; at < FILES.get(extension).length; at++) {
      for (int value : new int[] {0, 2, 0x7f, 0xff}) {
        byte[] changed = FILES.get(extension).clone();
        changed[at] = (byte) value;
        try {
          MeshData mesh = read(extension, changed);
          Pose pose = mesh.pose(0.5, Double.NaN, 0);
          if (pose != null) {
            mesh.parts().forEach(part -> pose.corner(part, 0, 2, new Vector3d()));
          }
        } catch (AssetException expected) {
          refused++;
        }
      }
    }
    assertThat(refused).isGreaterThan(40);
  }

  @Test
  void anotherVersionIsUnsupportedAndNotDamaged() {
    byte[] old = GameArt.g3d("");
    old[3] = 3;

    assertThatThrownBy(() -> read("g3d", old))
        .hasMessage("Orrery cannot read version 3 of .g3d files");
  }
}
