package org.orrery.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.testing.Snapshot;

class RetryingFilesTest {
  private static final byte[] NEW = "new".getBytes(UTF_8);

  @TempDir Path folder;

  private final List<Integer> pauses = new ArrayList<>();

  private void retry(IOException failure, int times) throws IOException {
    RetryingFiles.retry(
        () -> {
          if (pauses.size() < times) {
            throw failure;
          }
        },
        pauses::add);
  }

  @Test
  void aFileInUseIsTriedAgainAfterGrowingPauses() throws IOException {
    retry(new AccessDeniedException("a"), 2);
    retry(new FileSystemException("a", null, "The process cannot access the file"), 4);
    assertThat(pauses).containsExactly(1, 2, 1, 2);
  }

  @Test
  void afterASecondTheCauseIsNamed() {
    assertThatThrownBy(() -> retry(new AccessDeniedException("a"), 99))
        .hasMessageContaining("another program has it open");
    assertThat(pauses.stream().mapToInt(each -> each).sum()).isEqualTo(1023);
  }

  @Test
  void aMissingFileIsNotWaitedFor() {
    assertThatThrownBy(() -> retry(new NoSuchFileException("a"), 99))
        .isInstanceOf(NoSuchFileException.class);
    assertThat(pauses).isEmpty();
  }

  @Test
  @EnabledOnOs(OS.WINDOWS)
  void aSaveWaitsForAReaderAndChangesNothingIfTheReaderStays() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "old");
    // This stream, like the C library's fopen, forbids others to replace the file.
    try (InputStream game = new FileInputStream(file.toFile())) {
      assertThatThrownBy(() -> AtomicFile.write(file, NEW))
          .hasMessageContaining("another program has it open");
      assertThat(Snapshot.of(folder)).isEqualTo(Map.of("file", "old"));

      CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS)
          .execute(() -> BestEffortIo.close(game));
      AtomicFile.write(file, NEW);
    }
    assertThat(Snapshot.of(folder)).isEqualTo(Map.of("file", "new"));
  }

  @Test
  @EnabledOnOs(OS.WINDOWS)
  void aSaveThatAReaderStopsLeavesNoBackup(@TempDir Path data) throws IOException {
    SaveBatch batch = new SaveBatch(new RecoveryFolder(data));
    for (String name : List.of("first", "second")) {
      batch.add(Files.writeString(folder.resolve(name), "old"), "old".getBytes(UTF_8), NEW);
    }
    try (InputStream game = new FileInputStream(folder.resolve("second").toFile())) {
      assertThat(batch.run(warning -> {})).containsOnlyKeys(folder.resolve("second"));
    }
    assertThat(Snapshot.of(folder)).isEqualTo(Map.of("first", "old", "second", "old"));
  }

  @Test
  @EnabledOnOs(OS.WINDOWS)
  void aReadOnlyFileIsDeleted() throws IOException {
    Path file = Files.createFile(folder.resolve("file"));
    assertThat(file.toFile().setReadOnly()).isTrue();
    RetryingFiles.delete(file);
    assertThat(file).doesNotExist();
  }
}
