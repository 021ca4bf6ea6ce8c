package org.orrery.asset.locate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.zip.ZipReader;

class SharedZipFileTest {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void onlyALingeringFileStaysOpenBetweenReads(boolean linger, @TempDir Path folder)
      throws IOException {
    Path file = folder.resolve("art.zip");
    new ZipOutputStream(Files.newOutputStream(file)).close();
    List<ZipReader> opened = new ArrayList<>();
    SharedZipFile shared =
        new SharedZipFile(
            () -> {
              opened.add(ZipReader.open(file));
              return opened.get(opened.size() - 1);
            });

    shared.lease(linger).close();
    try (SharedZipFile.Lease outer = shared.lease(linger)) {
      shared.lease(linger).close();
      assertThat(outer.zip().entries()).isEmpty();
    }

    assertThat(opened).hasSize(linger ? 1 : 2);
    if (!linger) {
      assertThatIllegalStateException().isThrownBy(opened.get(1)::entries);
    }
    opened.get(0).close();
  }
}
