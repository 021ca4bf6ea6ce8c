package org.orrery.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileBytesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {1, 131_072, 300_001})
  void aFileOfSeveralSlicesIsWrittenReadAndComparedWhole(int size) throws IOException {
    byte[] bytes = new byte[size];
    new Random(size).nextBytes(bytes);
    Path file = folder.resolve("file");
    AtomicFile.write(file, bytes);
    assertThat(FileBytes.read(file)).isEqualTo(bytes);
    assertThat(Fingerprints.of(file)).isEqualTo(Fingerprints.of(bytes));
    assertThat(FileBytes.holds(file, bytes)).isTrue();
    assertThat(FileBytes.holds(file, Arrays.copyOf(bytes, size - 1))).isFalse();
    bytes[size - 1]++;
    assertThat(FileBytes.holds(file, bytes)).isFalse();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aPipeIsReadWhole() throws Exception {
    Path pipe = folder.resolve("pipe");
    assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor()).isZero();
    new ProcessBuilder("sh", "-c", "printf '<save/>' > pipe").directory(folder.toFile()).start();
    assertThat(FileBytes.read(pipe)).asString().isEqualTo("<save/>");
  }
}
