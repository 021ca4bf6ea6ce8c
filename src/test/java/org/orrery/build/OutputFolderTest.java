package org.orrery.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFolderTest {
  @Test
  void aPlaceThatIsNotAFileInsideIsRefusedWhoeverChoseIt(@TempDir Path home) throws IOException {
    OutputFolder output = OutputFolder.at(home.resolve("out"), home.resolve("game"));
    for (String place :
        List.of("../a", "a/../../b", home + "/a", "", ".orrery-build", "a\ngame.exe")) {
      assertThatThrownBy(() -> output.replaceWith(Map.of(place, Files::createFile)))
          .hasMessageEndingWith("does not name a file inside it");
      assertThat(home).isEmptyDirectory();
    }
  }
}
