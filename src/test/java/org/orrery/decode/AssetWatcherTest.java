package org.orrery.decode;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.asset.AssetKind;
import org.orrery.platform.FileWatcher;
import org.orrery.project.AssetScope;

@Timeout(30)
class AssetWatcherTest extends AssetFixture {
  private final Semaphore changes = new Semaphore(0);

  @Test
  void anImageThatChangesIsDecodedAfresh() throws Exception {
    Path file = picture("game/a.png", 1);
    image(file);
    watching(
        () -> {
          picture("game/a.png", 2);
          await(() -> image(file).argb(0, 0) == 0xff000002);
        });
  }

  @Test
  void filesAreFollowedIntoNewAndRenamedFolders() throws Exception {
    watching(
        () -> {
          Path first = picture("game/new/deep/a.png", 1);
          await(() -> images().equals(List.of(first)));
          Files.move(project.resolve("new"), project.resolve("old"));
          await(() -> images().equals(List.of(project.resolve("old/deep/a.png"))));
          Files.delete(project.resolve("old/deep/a.png"));
          await(() -> images().isEmpty());
        });
  }

  @Test
  void foldersAndArchivesThatAreSetLaterAreWatchedEvenBeforeTheyExist() throws Exception {
    watching(
        () -> {
          locator.setAssetFolders(List.of(folder.resolve("far/media"), folder.resolve("data.zip")));
          assertThat(images()).isEmpty();
          Path loose = picture("far/media/a.png", 1);
          Path archive = zip("data.zip", "b.png", 1);
          await(() -> images().equals(List.of(archive.resolve("b.png"), loose)));
          zip("data.zip", "other.png", 1);
          await(() -> images().equals(List.of(archive.resolve("other.png"), loose)));
        });
  }

  @Test
  void documentsBackupsAndAGrowingLogAreNoChange() throws Exception {
    Path log = write("game/game.log", "");
    AssetScope scope = new AssetScope(locator, store, changes::release);
    Map<Path, Long> before = scope.scan(each -> {});
    for (String name : List.of("save.xml", "level.irr", "a.png~", "game.log")) {
      assertThat(scope.isRelevant(write("game/" + name, "text"), name.equals("game.log")))
          .isFalse();
    }
    write("game/.a.png", "text");
    assertThat(scope.scan(each -> {})).isEqualTo(before).containsOnlyKeys(log);
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.irrmesh", "a.mtl", "a.bin", "a.dds", "a.pk3"})
  void anAssetASideFileOrAnArchiveThatGrowsIsAChange(String name) throws Exception {
    Path file = write("game/" + name, "");
    AssetScope scope = new AssetScope(locator, store, changes::release);
    long before = scope.scan(each -> {}).get(file);
    write("game/" + name, "text");
    assertThat(scope.isRelevant(file, true)).isTrue();
    assertThat(scope.scan(each -> {}).get(file)).isNotEqualTo(before);
  }

  /**
   * Repeats a change until the watcher is known to be listening, and then runs the test's steps.
   */
  private void watching(Executable story) throws Exception {
    FileWatcher watcher = new FileWatcher(new AssetScope(locator, store, changes::release));
    try {
      for (int i = 0; !changes.tryAcquire(i == 0 ? 0 : 1, TimeUnit.SECONDS); i++) {
        write("game/probe" + i + ".wav", "");
      }
      images();
      Assertions.assertDoesNotThrow(story);
    } finally {
      watcher.close();
    }
  }

  private void await(BooleanSupplier state) throws InterruptedException {
    do {
      changes.acquire();
    } while (!state.getAsBoolean());
  }

  private List<Path> images() {
    return locator.files(AssetKind.IMAGE);
  }
}
