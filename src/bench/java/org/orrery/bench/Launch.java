package org.orrery.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs one measuring process at a time, and reads the figures that it prints. */
final class Launch {
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private static final int TIME_LIMIT_MINUTES = 10;

  private Launch() {}

  /** The command for a main class, in a Java with the options of this one. */
  static List<String> java(List<String> options, Class<?> main, Object... arguments) {
    List<String> command = new ArrayList<>();
    command.add(JAVA);
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(options);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    List.of(arguments).forEach(argument -> command.add(argument.toString()));
    return command;
  }

  /**
   * Runs a process and returns its figures. The figure "process" is its running time in
   * milliseconds.
   */
  static Map<String, Double> run(ProcessBuilder builder) throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process = builder.redirectErrorStream(true).start();
    process
        .onExit()
        .orTimeout(TIME_LIMIT_MINUTES, TimeUnit.MINUTES)
        .exceptionally(late -> process.destroyForcibly());
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(String.join(" ", builder.command()) + " failed:\n" + output);
    }
    Map<String, Double> figures =
        new LinkedHashMap<>(Map.of("process", Samples.millisSince(start)));
    output
        .lines()
        .filter(line -> line.startsWith(Samples.MARK))
        .map(line -> line.split("\t", -1))
        .forEach(cells -> figures.put(cells[1], Double.valueOf(cells[2])));
    return figures;
  }

  static Map<String, Double> optional(Path folder, List<String> command)
      throws InterruptedException {
    try {
      return run(new ProcessBuilder(command).directory(folder.toFile()));
    } catch (IOException failure) {
      System.err.println("No figure: " + failure.getMessage());
      return Map.of();
    }
  }
}
