package org.orrery.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.OS;

/** Command lines for tests that need a process of their own. */
public final class Processes {
  private Processes() {}

  /** Runs a class of the tests' class path, quickly rather than fast. */
  public static List<String> java(Class<?> main, String... arguments) {
    return Stream.concat(
            Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()),
            Stream.of(arguments))
        .toList();
  }

  /**
   * The command line for git. Skips the test on a Windows that has none, as Wine usually has not.
   */
  public static List<String> git(String... arguments) {
    assumeTrue(
        !OS.WINDOWS.isCurrentOs()
            || Stream.of(System.getenv("PATH").split(";"))
                .anyMatch(folder -> new File(folder, "git.exe").isFile()),
        "There is no git.exe on the path");
    return Stream.concat(
            Stream.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"),
            Stream.of(arguments))
        .toList();
  }
}
