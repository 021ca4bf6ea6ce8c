package org.orrery.asset.locate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.asset.AssetKind;

class AssetLocatorTest {
  @TempDir Path repository;
  private Path project;
  private Path levels;
  private AssetLocator locator;

  @BeforeEach
  void makeProject() throws IOException {
    Files.createDirectory(repository.resolve(".git"));
    project = repository.resolve("game");
    levels = Files.createDirectories(project.resolve("levels"));
    locator = new AssetLocator(project, List.of(Path.of("media")));
  }

  @Test
  void triesTheFilesFolderThenTheProjectThenAssetFoldersThenFoldersAbove() throws IOException {
    for (String place : List.of("", "game/media/", "game/", "game/levels/")) {
      Path file = touch(place + "rock.obj");
      locator.rescan();
      assertThat(locator.locate(levels, "rock.obj"))
          .isEqualTo(new AssetLocation(file, PathMatch.EXACT));
    }
  }

  @Test
  void looksNoHigherThanTheRepository() throws IOException {
    touch("rock.obj");
    Files.createDirectory(project.resolve(".git"));
    assertThat(locator.locate(levels, "rock.obj")).isNull();
  }

  @Test
  void takesBackslashesAsSlashesAndForgivesCase() throws IOException {
    Path file = touch("game/meshes/Rock.obj");
    assertThat(locator.locate(levels, " ..\\meshes\\Rock.obj "))
        .isEqualTo(new AssetLocation(file, PathMatch.EXACT));
    assertThat(locator.locate(levels, "MESHES/rock.OBJ"))
        .isEqualTo(new AssetLocation(file, PathMatch.CASE));
  }

  @Test
  void findsAMovedFileByItsLongestUniqueTail() throws IOException {
    Path file = touch("game/art/big/rock.obj");
    touch("game/art/small/rock.obj");
    assertThat(locator.locate(levels, "C:\\Users\\ann\\Big\\rock.obj"))
        .isEqualTo(new AssetLocation(file, PathMatch.MOVED));
    assertThat(locator.locate(levels, "old/rock.obj")).isNull();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " ", "a\0b", "/", ".", "..", "../../../../../..", "#hand", "a:*?<>|"})
  void findsNothingForTextThatNamesNoFile(String text) {
    assertThat(locator.locate(levels, text)).isNull();
  }

  @Test
  void remembersAnAnswerUntilARescan() throws IOException {
    assertThat(locator.locate(levels, "late.png")).isNull();
    touch("game/late.png");
    assertThat(locator.locate(levels, "late.png")).isNull();
    locator.rescan();
    assertThat(locator.locate(levels, "late.png")).isNotNull();
  }

  @Test
  void listsFilesInOrderButNotHiddenOrBuiltOnes() throws IOException {
    List<Path> meshes = List.of(touch("game/a.X"), touch("game/media/b.irrmesh"));
    touch("game/.cache/c.obj");
    touch("game/out/.orrery-build");
    touch("game/out/d.obj");
    touch("game/e.png");
    assertThat(locator.files(AssetKind.MESH)).isEqualTo(meshes);
  }

  @Test
  void listsASetOfFacesOnceByItsFront() throws IOException {
    for (String face : List.of("lf", "rt", "up", "dn", "bk", "ft")) {
      touch("game/day_" + face + ".png");
    }
    touch("game/pair_px.png");
    touch("game/pair_nx.png");
    assertThat(locator.skies())
        .map(sky -> sky.getFileName().toString())
        .containsExactly("day_bk.png", "pair_nx.png", "pair_px.png");
  }

  @Test
  void writesTheShortestPathThatNoOtherFileShadows() throws IOException {
    Path file = touch("game/media/rock.obj");
    assertThat(locator.pathFor(levels, file)).isEqualTo("rock.obj");
    touch("game/levels/rock.obj");
    assertThat(locator.pathFor(levels, file)).isEqualTo("media/rock.obj");
  }

  private Path touch(String path) throws IOException {
    Path file = repository.resolve(path);
    Files.createDirectories(file.getParent());
    return Files.createFile(file);
  }
}
