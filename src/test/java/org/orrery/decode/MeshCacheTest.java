package org.orrery.decode;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.orrery.asset.FailureKind;
import org.orrery.asset.image.TestImages;
import org.orrery.asset.mesh.MeshData;
import org.orrery.asset.store.Asset;
import org.orrery.asset.store.AssetStore;
import org.orrery.decode.helper.ImporterFingerprint;
import org.orrery.decode.helper.MeshCache;
import org.orrery.decode.mesh.ImportedMesh;

/** A closed decoder starts no helper process, so all its results come from the cache. */
class MeshCacheTest extends AssetFixture {
  private static final Asset<MeshData> MISS =
      new Asset.Failed<>(FailureKind.UNREADABLE, "the project was closed");

  @Test
  void aMeshIsReadAgainWithoutTheHelperUntilItOrItsSideFileChanges() throws IOException {
    write("game/paint.mtl", "newmtl paint\nKd 1 0 0\n");
    Path file = write("game/a.obj", PAINTED);
    assertThat(fromCache(file)).isEqualTo(MISS);
    read(new NativeDecoder(cache()), file);

    MeshData mesh = ((Asset.Ready<MeshData>) fromCache(file)).data();
    assertThat(mesh.parts().get(0).material().argb()).isEqualTo(0xffff0000);

    write("game/paint.mtl", "newmtl paint\n");
    assertThat(fromCache(file)).isEqualTo(MISS);
  }

  @Test
  void anImportThatRanOutOfTimeIsNotTriedAgain() throws IOException {
    Path file = write("game/a.obj", TRIANGLE);
    read(new NativeDecoder(Duration.ZERO, new MeshCache(cache())), file);
    assertThat(fromCache(file))
        .isEqualTo(
            new Asset.Failed<>(FailureKind.UNREADABLE, "reading it took more than 0 seconds"));
  }

  @Test
  void aMeshThatCrashedTheHelperIsNotTriedAgain() {
    Path file = corpus("damaged/cube.x");
    Asset<MeshData> first = read(new NativeDecoder(cache()), file);
    assertThat(fromCache(file)).isInstanceOf(Asset.Failed.class).isEqualTo(first);
  }

  @Test
  void aCacheThatCannotBeWrittenCostsOnlyTime() throws IOException {
    write("cache", "a file in the folder's place");
    assertThat(read(new NativeDecoder(cache()), write("game/a.obj", TRIANGLE)))
        .isInstanceOf(Asset.Ready.class);
  }

  @Test
  void aDamagedEntryIsAMiss() throws IOException {
    MeshCache cache = new MeshCache(cache());
    String key = cache.key(project, List.of());
    cache.put(key, ImportedMesh.refused("sound"));
    assertThat(cache.get(key).refusal()).isEqualTo("sound");

    Path entry = cache().resolve(key + ".imported");
    String bytes = Files.readString(entry, StandardCharsets.ISO_8859_1);
    Files.writeString(entry, bytes.replace("sound", "wound"), StandardCharsets.ISO_8859_1);
    assertThat(cache.get(key)).isNull();
  }

  @Test
  void anotherBuildOfTheImporterUsesOtherEntries() {
    assertThat(ImporterFingerprint.take().orElseThrow())
        .contains("ImportedMesh.class", "AssimpImport.class");
    assertThat(new MeshCache(cache(), 1, () -> Optional.of("other")).key(project, List.of()))
        .isNotEqualTo(new MeshCache(cache()).key(project, List.of()));
  }

  @Test
  void aFullCacheDropsWhatWasUsedLongestAgoAndNothingOfAnyoneElse() throws IOException {
    Path foreign = write("cache/notes.txt", "mine");
    Files.setLastModifiedTime(foreign, FileTime.fromMillis(0));
    MeshCache cache = new MeshCache(cache(), 25_000, () -> Optional.of(""));
    List<String> keys = Stream.of("a", "b", "c").map(letter -> letter.repeat(64)).toList();
    ImportedMesh large = ImportedMesh.refused("x".repeat(10_000));
    for (String key : keys.subList(0, 2)) {
      cache.put(key, large);
      Files.setLastModifiedTime(cache().resolve(key + ".imported"), FileTime.fromMillis(1000));
    }
    cache.get(keys.get(0));
    cache.put(keys.get(2), large);

    assertThat(keys).map(key -> cache.get(key) != null).containsExactly(true, false, true);
    assertThat(foreign).exists();
  }

  private Path cache() {
    return folder.resolve("cache");
  }

  private Asset<MeshData> fromCache(Path file) {
    NativeDecoder decoder = new NativeDecoder(cache());
    decoder.close();
    return read(decoder, file);
  }

  private Asset<MeshData> read(NativeDecoder decoder, Path file) {
    try (AssetStore own = new AssetStore(decoder, locator, Runnable::run)) {
      return TestImages.settled(own, () -> own.mesh(file));
    }
  }
}
