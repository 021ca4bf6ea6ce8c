package org.orrery.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks that docs/runtime.md matches the example game, which packaging/test-example.sh runs. */
class EmbeddingManualTest {
  private static final Path EXAMPLE = Path.of("examples/embedded-game");

  @Test
  void theManualQuotesOnlyTheExamplesCode() throws IOException {
    StringBuilder code = new StringBuilder(Files.readString(EXAMPLE.resolve("pom.xml")));
    try (Stream<Path> files = Files.walk(EXAMPLE.resolve("src"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        code.append(Files.readString(file));
      }
    }
    List<String> quoted =
        Pattern.compile("(?s)```(?:java|xml)(.*?)```")
            .matcher(Files.readString(Path.of("docs/runtime.md")))
            .results()
            .map(block -> block.group(1))
            .toList();

    assertThat(quoted)
        .isNotEmpty()
        .allSatisfy(block -> assertThat(code).containsIgnoringWhitespaces(block));
  }

  @Test
  void theExampleDependsOnThisVersionAndNotOnOneInstalledEarlier() throws IOException {
    String coordinates =
        Pattern.compile("(?s)<groupId>.*?</version>")
            .matcher(Files.readString(Path.of("pom.xml")))
            .results()
            .findFirst()
            .orElseThrow()
            .group();

    assertThat(EXAMPLE.resolve("pom.xml")).content().containsIgnoringWhitespaces(coordinates);
  }
}
