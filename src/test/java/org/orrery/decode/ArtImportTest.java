package org.orrery.decode;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.asset.image.TestImages;
import org.orrery.asset.store.AssetRole;
import org.orrery.asset.transfer.ArtImport;
import org.orrery.asset.transfer.ArtImport.Item;

class ArtImportTest extends AssetFixture {
  @ParameterizedTest
  @CsvSource({
    "big_rock-01.obj, Big rock 01",
    "oldOakTree.FBX, Old oak tree",
    "UFO.x, UFO",
    "night_posx.png, Night",
    "arrow_left.png, Arrow left"
  })
  void aLabelComesFromTheFileName(String name, String label) {
    assertThat(ArtImport.labelOf(folder.resolve(name))).isEqualTo(label);
  }

  @Test
  void aMeshIsCopiedWithAllThatItNamesAndItsTexturesAreNoItems() throws IOException {
    write("pack/meshes/big_rock.obj", PAINTED);
    write(
        "pack/meshes/paint.mtl",
        "newmtl paint\nmap_Kd ../maps/stone.png\nbump -bm 2 dents.png\nmap_Ks gone.png\n");
    picture("pack/maps/Stone.png", 0x445566);
    picture("pack/other/dents.png", 1);
    write("pack/readme.txt", "hello");

    ArtImport.Result result = copy(folder.resolve("pack"));

    Path copy = project.resolve("art/big_rock/meshes/big_rock.obj");
    assertThat(result.items()).containsExactly(new Item(AssetRole.MESH, copy, "Big rock"));
    assertThat(result.skipped())
        .containsExactly(
            "big_rock.obj lacks its texture gone.png, which was not found.",
            "readme.txt was left out: it is neither a mesh nor an image.");
    assertThat(art())
        .containsExactly(
            "big_rock/maps/stone.png",
            "big_rock/meshes/big_rock.obj",
            "big_rock/meshes/dents.png",
            "big_rock/meshes/paint.mtl");
    assertThat(textureColour(copy)).isEqualTo(0x445566);
  }

  @Test
  void aTextureNamedByAnArtistsOwnPathIsFoundByTheCopyRatherThanItsNamesake() throws IOException {
    picture("game/art/maps/skin.png", 1);
    picture("pack/skin.png", 2);
    write("pack/paint.mtl", "newmtl paint\nmap_Kd C:\\Users\\ann\\art\\maps\\skin.png\n");
    Path source = write("pack/ship.obj", PAINTED);
    assertThat(textureColour(copy(source).items().get(0).file())).isEqualTo(2);
  }

  @Test
  void aGltfBringsItsBuffer() throws IOException {
    ByteBuffer corners = ByteBuffer.allocate(36).order(ByteOrder.LITTLE_ENDIAN);
    write("pack/data/tri angle.bin", corners.putFloat(12, 1).putFloat(28, 1).array());
    Path source =
        write(
            "pack/a.gltf",
            """
            {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
             "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
             "bufferViews": [{"buffer": 0, "byteLength": 36}],
             "buffers": [{"uri": "data/tri%20angle.bin", "byteLength": 36}]}
            """);
    assertThat(mesh(copy(source).items().get(0).file()).triangles()).isEqualTo(1);
    assertThat(art()).containsExactly("a/a.gltf", "a/data/tri angle.bin");
  }

  @Test
  void oneFaceBringsItsSkyWhileNumberedTexturesStayApart() throws IOException {
    for (String face : List.of("left", "right", "top", "bottom", "front", "back")) {
      picture("pack/dusk_" + face + ".png", 1);
    }
    Path rock = picture("pack/rock1.png", 1);
    picture("pack/rock2.png", 1);
    picture("pack/rock3.png", 1);
    Path wide = TestImages.write(folder.resolve("pack/wide.png"), TestImages.flat(8, 4, 1));

    assertThat(
            copy(
                    folder.resolve("pack/dusk_top.png"),
                    folder.resolve("pack/dusk_left.png"),
                    rock,
                    wide)
                .items())
        .containsExactly(
            new Item(AssetRole.SKY, project.resolve("art/dusk/dusk_front.png"), "Dusk"),
            new Item(AssetRole.IMAGE, project.resolve("art/rock1.png"), "Rock1"),
            new Item(AssetRole.SKY, project.resolve("art/wide/wide.png"), "Wide"));
    assertThat(sky(project.resolve("art/dusk/dusk_front.png")).missingFaces()).isEmpty();
  }

  @Test
  void aDifferentFileIsNeverReplacedAndAnIdenticalOneIsReused() throws IOException {
    Path[] sources = {picture("a/moss.png", 1), picture("b/moss.png", 2), picture("c/moss.png", 3)};
    List<Item> first = copy(sources).items();

    assertThat(copy(sources).items()).isEqualTo(first);
    assertThat(art()).containsExactly("moss-2/moss.png", "moss.png", "moss/moss.png");
    assertThat(first).map(item -> image(item.file()).argb(0, 0) & 255).containsExactly(1, 2, 3);
  }

  @Test
  void filesInTheProjectOrAnAssetFolderStayWhereTheyAre() throws IOException {
    locator.setAssetFolders(List.of(Path.of("../media")));
    Path[] sources = {write("game/a.obj", TRIANGLE), picture("media/moss.png", 1)};
    assertThat(copy(sources).items()).map(Item::file).containsExactly(sources);
    assertThat(project.resolve("art")).doesNotExist();
  }

  @Test
  void aFileThatCannotBeUsedIsLeftOutWithItsReason() throws IOException {
    write("game/art", "a file in the folder's place");
    ArtImport.Result result =
        copy(
            write("a.blend", "x"),
            write("b.png", "x"),
            folder.resolve("c.png"),
            picture("d.png", 1));
    assertThat(result.items()).isEmpty();
    assertThat(result.skipped())
        .containsExactly(
            "a.blend was left out: Orrery cannot read .blend files as meshes.",
            "b.png was left out: the file is damaged, or is not an image.",
            "c.png was left out: the file is not there.",
            "d.png was left out: " + project.resolve("art") + " is not a folder.");
  }

  @Test
  void anImageWithTheNameOfAnUntexturedMeshBecomesItsTexture() throws IOException {
    assertThat(copy(write("pack/ogre.obj", TRIANGLE), picture("pack/Ogre.png", 1)).items())
        .containsExactly(
            new Item(
                AssetRole.MESH,
                project.resolve("art/ogre/ogre.obj"),
                "Ogre",
                project.resolve("art/ogre/Ogre.png")));
    assertThat(art()).containsExactly("ogre/Ogre.png", "ogre/ogre.obj");
  }

  @Test
  void aTextureThatMeshesShareIsCopiedOnceEvenByALaterImport() throws IOException {
    write("pack/paint.mtl", "newmtl paint\nmap_Kd maps/stone.png\n");
    picture("pack/maps/stone.png", 7);
    copy(write("pack/floor.obj", PAINTED), write("pack/wall.obj", PAINTED));
    Path door = copy(write("pack/door.obj", PAINTED)).items().get(0).file();
    assertThat(art())
        .containsExactly(
            "floor/door.obj",
            "floor/floor.obj",
            "floor/maps/stone.png",
            "floor/paint.mtl",
            "floor/wall.obj");
    assertThat(textureColour(door)).isEqualTo(7);
  }

  private ArtImport.Result copy(Path... sources) {
    return ArtImport.copy(List.of(sources), project, store, locator);
  }

  private List<String> art() throws IOException {
    Path art = project.resolve("art");
    try (Stream<Path> files = Files.walk(art)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> art.relativize(file).toString().replace('\\', '/'))
          .sorted()
          .toList();
    }
  }
}
