package org.orrery.decode;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.asset.AssetKind;
import org.orrery.asset.FailureKind;
import org.orrery.asset.image.CubeFace;
import org.orrery.asset.image.TestImages;
import org.orrery.asset.locate.AssetFiles;
import org.orrery.asset.locate.AssetLocation;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.locate.PathMatch;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.store.Asset;

class ArchivesTest extends AssetFixture {
  @Test
  void aPackedFileIsFoundExactlyByCaseAndByItsTail() throws IOException {
    Path archive = mounted(zip("game/data.pk3", "meshes\\Rock.obj", TRIANGLE, "café.png", 1));
    Path rock = archive.resolve("meshes/Rock.obj");

    assertThat(locator.locate(project, "meshes/Rock.obj"))
        .isEqualTo(new AssetLocation(rock, PathMatch.EXACT));
    assertThat(locator.locate(project, "MESHES/rock.obj"))
        .isEqualTo(new AssetLocation(rock, PathMatch.CASE));
    assertThat(locator.locate(project, "C:\\old\\Rock.obj"))
        .isEqualTo(new AssetLocation(rock, PathMatch.MOVED));
    assertThat(locator.files(AssetKind.MESH)).containsExactly(rock);
    assertThat(locator.pathFor(project, rock)).isEqualTo("meshes/Rock.obj");
    assertThat(locator.faultOf(archive)).isNull();
  }

  @Test
  void aPackedMeshHasItsMaterialsAndTexturesAndFollowsItsArchive() throws IOException {
    Path file = mounted(painted(0x112233)).resolve("meshes/a.obj");
    assertThat(textureColour(file)).isEqualTo(0x112233);
    long version = AssetFiles.version(file);

    Files.setLastModifiedTime(painted(0x445566), FileTime.fromMillis(1_000_000));
    locator.rescan();

    assertThat(AssetFiles.version(file)).isNotEqualTo(version);
    assertThat(store.refresh()).containsExactly(file);
    assertThat(textureColour(file)).isEqualTo(0x445566);
  }

  @Test
  void anArchiveThatNobodyListedIsSearchedLastUnlessItIsDamagedOrHuge() throws IOException {
    Path stray = zip("game/old/data.zip", "maps/a.png", 1, "maps/b.png", 1);
    Path loose = picture("game/art/b.png", 2);
    write("game/bad.zip", "not an archive");
    byte[] huge = Files.readAllBytes(zip("game/huge.pk3", "c.png", 1));
    ByteBuffer.wrap(huge).order(ByteOrder.LITTLE_ENDIAN).putInt(huge.length - 10, 1 << 30);
    write("game/huge.pk3", huge);
    assertThat(locator.locate(project, "C:\\Maps\\A.png"))
        .isEqualTo(new AssetLocation(stray.resolve("maps/a.png"), PathMatch.PACKED));
    assertThat(locator.locate(project, "maps/b.png").file()).isEqualTo(loose);
    assertThat(locator.locate(project, "c.png")).isNull();
  }

  @Test
  void aFolderWithNoSettingsAlsoSearchesTheRestOfItsRepository() throws IOException {
    Path levels = Files.createDirectory(project.resolve("levels"));
    Path beside = picture("game/media/a.png", 1);
    assertThat(new AssetLocator(levels, List.of()).locate(levels, "a.png"))
        .isEqualTo(new AssetLocation(beside, PathMatch.MOVED));
    write("game/levels/orrery.xml", "<orrery/>");
    assertThat(new AssetLocator(levels, List.of()).locate(levels, "a.png")).isNull();
  }

  @Test
  void packedFacesAreOneSky() throws IOException {
    Path archive = mounted(zip("game/data.zip", "sky/px.png", 1, "sky/nx.png", 2, "sky/pz.png", 3));
    assertThat(locator.skies()).containsExactly(archive.resolve("sky/pz.png"));
    assertThat(sky(locator.skies().get(0)).face(CubeFace.NEGATIVE_X).argb(0, 0))
        .isEqualTo(0xff000002);
  }

  @Test
  void anEntryWhoseNameLeadsOutOfTheArchiveIsLeftOut() throws IOException {
    Path archive =
        mounted(
            zip(
                "game/data.zip",
                "../a.png",
                1,
                "x/../../b.png",
                1,
                folder + "/c.png",
                1,
                "x/../d.png",
                1));
    assertThat(locator.files(AssetKind.IMAGE)).containsExactly(archive.resolve("d.png"));
  }

  @Test
  void aDamagedArchiveIsSkippedAndSaysWhy() throws IOException {
    Path sound = zip("game/sound.zip", "a.png", 1);
    write("game/bad.zip", "not an archive");
    locator.setAssetFolders(List.of(Path.of("bad.zip"), sound));

    assertThat(locator.files(AssetKind.IMAGE)).containsExactly(sound.resolve("a.png"));
    assertThat(locator.faultOf(Path.of("bad.zip"))).isEqualTo("the archive is damaged");
    assertThat(locator.faultOf(Path.of("gone.zip"))).isEqualTo("it is not there");
  }

  @ParameterizedTest
  @CsvSource({
    "600000000, OVER_LIMIT, the file is larger than 512 MB",
    "10, UNREADABLE, its archive is damaged"
  })
  void anEntryIsNeverUnpackedBeyondItsStatedSizeOrTheLimit(
      int size, FailureKind kind, String reason) throws IOException {
    byte[] bytes = Files.readAllBytes(zip("game/data.zip", "a.png", 1));
    int record = new String(bytes, StandardCharsets.ISO_8859_1).indexOf("PK\1\2");
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(record + 24, size);
    Path file = write("game/data.zip", bytes).resolve("a.png");
    assertThat(TestImages.settled(store, () -> store.image(file)))
        .isEqualTo(new Asset.Failed<>(kind, reason));
  }

  @Test
  void aRealArchiveGivesItsTexturedMesh() {
    Path archive = mounted(corpus("meshes/miky-kr5_MDCVis/data/exhibits/exhibits.zip"));
    MeshData cube = mesh(locator.locate(project, "cube.obj").file());
    assertThat(cube.triangles()).isEqualTo(12);
    assertThat(cube.parts().get(0).material().texture())
        .isSameAs(image(archive.resolve("test.png")));
  }

  private Path painted(int rgb) throws IOException {
    return zip(
        "game/data.zip",
        "meshes/a.obj",
        PAINTED,
        "meshes/paint.mtl",
        "newmtl paint\nmap_Kd ../maps/a.png\n",
        "maps/a.png",
        rgb);
  }

  private Path mounted(Path archive) {
    locator.setAssetFolders(List.of(archive));
    return archive;
  }
}
