package org.orrery.testing;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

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
}
