package org.orrery.asset.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.asset.FailureKind;
import org.orrery.asset.image.ImageData;
import org.orrery.asset.image.TestImages;
import org.orrery.asset.locate.AssetLocator;
import org.orrery.asset.mesh.MeshData;

class AssetStoreTest {
  @TempDir Path folder;
  private final Queue<Runnable> callbacks = new ConcurrentLinkedQueue<>();
  private AssetStore store;

  @BeforeEach
  void open() {
    store = new AssetStore(new TestImages(), new AssetLocator(folder, List.of()), callbacks::add);
  }

  @AfterEach
  void close() {
    store.close();
  }

  @Test
  void anImageLoadsInTheBackgroundArrivesOnceAndStaysTheSameObject() throws IOException {
    Path file = TestImages.write(folder.resolve("a.png"), TestImages.flat(4, 2, 0x102030));
    List<Path> arrived = new ArrayList<>();
    store.onDecoded(arrived::add);

    assertThat(store.image(file)).isInstanceOf(Asset.Loading.class);
    ImageData image = TestImages.ready(store, () -> store.image(file));
    assertThat(arrived).isEmpty();
    callbacks.forEach(Runnable::run);

    assertThat(arrived).containsExactly(file);
    assertThat(image.argb(3, 1)).isEqualTo(0xff102030);
    assertThat(TestImages.ready(store, () -> store.image(file))).isSameAs(image);
  }

  @ParameterizedTest
  @CsvSource({
    "a.ktx, IMAGE, UNSUPPORTED, Orrery cannot read .ktx files as images",
    "a.md3, MESH, UNSUPPORTED, Orrery cannot read .md3 files as meshes",
    "a.png, SKY, UNREADABLE, it is not an image"
  })
  void aFileThatCannotBeReadSaysWhy(String name, AssetRole use, FailureKind kind, String reason)
      throws IOException {
    Path file = Files.writeString(folder.resolve(name), "text");
    assertThat(TestImages.settled(store, () -> store.summary(file, use, null)))
        .isEqualTo(new Asset.Failed<>(kind, reason));
  }

  @Test
  void aRefreshForgetsOnlyWhatChanged() throws IOException {
    Path kept = TestImages.write(folder.resolve("kept.png"), TestImages.flat(2, 2, 1));
    Path changed = TestImages.write(folder.resolve("changed.png"), TestImages.flat(2, 2, 1));
    store.image(kept);
    TestImages.ready(store, () -> store.image(changed));
    assertThat(store.refresh()).isEmpty();

    TestImages.write(changed, TestImages.flat(64, 64, 2));

    assertThat(store.refresh()).containsExactly(changed);
    assertThat(TestImages.ready(store, () -> store.image(changed)).width()).isEqualTo(64);
  }

  @Test
  void aFileThatChangesWhileItIsDecodedIsPendingUntilItIsDecodedAgain() throws Exception {
    Path file = Files.write(folder.resolve("a.png"), new byte[1]);
    Semaphore begun = new Semaphore(0);
    Semaphore mayEnd = new Semaphore(0);
    Decoder slow =
        new Decoder() {
          @Override
          public ImageData image(byte[] encoded) {
            begun.release();
            mayEnd.acquireUninterruptibly();
            return TestImages.flat(encoded.length, 1, 0);
          }

          @Override
          public MeshData mesh(Path mesh, Companions companions) {
            throw new UnsupportedOperationException("no meshes");
          }

          @Override
          public void close() {}
        };
    try (AssetStore own =
        new AssetStore(slow, new AssetLocator(folder, List.of()), Runnable::run)) {
      own.image(file);
      begun.acquire();
      Files.write(file, new byte[7]);
      own.refresh();
      assertThat(own.pending()).isEqualTo(1);
      mayEnd.release(2);

      assertThat(TestImages.ready(own, () -> own.image(file)).width()).isEqualTo(7);
      assertThat(own.pending()).isZero();
    }
  }

  @Test
  void aSkyNamesItsMissingFaceUntilItAppears() throws IOException {
    for (String face : List.of("px", "nx", "py", "pz", "nz")) {
      TestImages.write(folder.resolve(face + ".png"), TestImages.flat(2, 2, 1));
    }
    Path file = folder.resolve("px.png");
    Supplier<Asset<AssetSummary>> ask = () -> store.summary(file, AssetRole.SKY, null);
    assertThat(TestImages.ready(store, ask).missingParts()).containsExactly("-Y (bottom)");

    TestImages.write(folder.resolve("ny.png"), TestImages.flat(2, 2, 1));

    assertThat(store.refresh()).containsExactly(file);
    assertThat(TestImages.ready(store, ask).missingParts()).isEmpty();
  }

  @Test
  void skiesThatWereOnlyCheckedKeepTheirVerdictButNotAllTheirPixels() throws IOException {
    Path first = TestImages.write(folder.resolve("a.png"), TestImages.flat(1024, 1024, 1));
    TestImages.ready(store, () -> store.summary(first, AssetRole.SKY, null));
    for (String name : List.of("aa", "ac", "ag", "ah", "ai")) {
      store.summary(Files.copy(first, folder.resolve(name + ".png")), AssetRole.SKY, null);
    }
    store.awaitIdle();

    assertThat(store.sky(first, null)).isInstanceOf(Asset.Loading.class);
    assertThat(store.summary(first, AssetRole.SKY, null)).isInstanceOf(Asset.Ready.class);
  }

  @Test
  void aThumbnailKeepsItsProportions() throws IOException {
    Path file = TestImages.write(folder.resolve("a.png"), TestImages.flat(400, 200, 0x336699));
    ImageData small = TestImages.ready(store, () -> store.thumbnail(file));
    assertThat(List.of(small.width(), small.height(), small.argb(95, 47)))
        .containsExactly(96, 48, 0xff336699);
  }
}
