package org.orrery.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs packaging/launch.sh with echo in Java's place. */
@EnabledOnOs(OS.LINUX)
class LaunchTest {
  @TempDir Path archives;

  @ParameterizedTest
  @CsvSource({"/games/orrery, true", "/my games/orrery, false", "/100%/orrery, false"})
  void theEditorsClassesAreArchivedOnlyFromAPathThatJavaCanTake(String modules, boolean archived)
      throws IOException {
    ProcessBuilder launch =
        new ProcessBuilder(
            "bash",
            "-c",
            "java=echo common=() editor=(--module-path \"$0\") archives=$1; . packaging/launch.sh; launch",
            modules,
            archives.toString());
    launch.environment().put("DISPLAY", ":0");
    launch.environment().remove("ORRERY_JAVA_OPTIONS");
    String line = new String(launch.start().getInputStream().readAllBytes(), UTF_8);
    assertThat(line).contains(modules, "org.orrery.app.Main");
    assertThat(line.contains("ArchiveClassesAtExit")).isEqualTo(archived);
  }
}
