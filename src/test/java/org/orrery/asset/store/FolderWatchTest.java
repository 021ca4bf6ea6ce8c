package org.orrery.asset.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderWatchTest {
  @TempDir Path folder;

  @Test
  void documentsHiddenFilesAndAGrowingLogAreNoChange() throws Exception {
    Path log = Files.writeString(folder.resolve("game.log"), "");
    try (FolderWatch watch = new FolderWatch()) {
      Map<Path, Long> before = watch.survey(List.of(folder));
      for (String name : List.of("save.xml", "level.irr", ".a.png", "a.png~", "game.log")) {
        Files.writeString(folder.resolve(name), "text");
      }
      assertThat(watch.hears(Duration.ofMillis(100))).isFalse();
      assertThat(watch.survey(List.of(folder))).isEqualTo(before).containsOnlyKeys(log);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.irrmesh", "a.mtl", "a.bin", "a.dds", "a.pk3"})
  void anAssetASideFileOrAnArchiveThatGrowsIsAChange(String name) throws IOException {
    Path file = Files.writeString(folder.resolve(name), "");
    try (FolderWatch watch = new FolderWatch()) {
      long before = watch.survey(List.of(folder)).get(file);
      Files.writeString(file, "text");
      assertThat(watch.survey(List.of(folder)).get(file)).isNotEqualTo(before);
    }
  }
}
