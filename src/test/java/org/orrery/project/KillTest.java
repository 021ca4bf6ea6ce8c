package org.orrery.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.assertj.core.api.Assertions;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.orrery.query.NamedValues;
import org.orrery.testing.Processes;
import org.orrery.testing.Snapshot;
import org.orrery.testing.Workshop;

/**
 * Kills a real process as it edits and saves. {@code -Dkills=250} does so that often in each
 * scenario.
 */
class KillTest {
  @TempDir Path scratch;

  private final Map<String, Integer> tally = new TreeMap<>();

  /** The child process. It prints the last saved step and the last journalled step. */
  static final class Victim {
    public static void main(String[] arguments) {
      Workshop shop = open(Path.of(arguments[0]));
      RecoveryService recovery =
          shop.project().startRecovery(warning -> Runtime.getRuntime().halt(3));
      Random random = new Random(Long.parseLong(arguments[2]) * 7919);
      PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
      for (int step = 1; !out.checkError(); step++) {
        KillScenario.valueOf(arguments[1]).step(shop, step);
        out.println("edited " + step);
        int choice = random.nextInt(12);
        if (choice < 2) {
          shop.save();
          out.println("saved " + step);
        } else if (choice < 7) {
          recovery.flushJournalAndWait();
          out.println("journalled " + step);
        }
      }
    }
  }

  private static Workshop open(Path folder) {
    return new Workshop(folder.resolve(KillScenario.PROJECT), folder.resolve("data"));
  }

  private static List<String> runAndKill(Path folder, KillScenario scenario, long seed)
      throws IOException, InterruptedException {
    Process victim =
        new ProcessBuilder(
                Processes.java(
                    Victim.class, folder.toString(), scenario.name(), Long.toString(seed)))
            .redirectErrorStream(true)
            .start();
    try (BufferedReader said = victim.inputReader()) {
      List<String> lines = new ArrayList<>(List.of(said.readLine()));
      // Short delays are the more likely, as a mod's first save does the most.
      Thread.sleep((long) (600 * Math.pow(new SplittableRandom(seed).nextDouble(), 2)));
      boolean alive = victim.isAlive();
      victim.toHandle().destroyForcibly();
      said.lines().forEach(lines::add);
      victim.waitFor();
      assertThat(alive).as(lines.toString()).isTrue();
      return lines;
    } finally {
      victim.destroyForcibly();
    }
  }

  private static long last(List<String> lines, String word) {
    return lines.stream()
        .filter(line -> line.matches(word + " \\d+"))
        .mapToLong(line -> Long.parseLong(line.split(" ")[1]))
        .max()
        .orElse(0);
  }

  /**
   * The step that the project is at. It must equal, byte for byte, one that took those steps
   * undisturbed.
   */
  private int wholeStep(Workshop shop, KillScenario scenario) throws IOException {
    int step = scenario.stepOf(shop);
    Path folder = Files.createTempDirectory(scratch, "undisturbed");
    scenario.write(folder);
    try (Workshop undisturbed = open(folder)) {
      IntStream.rangeClosed(1, step).forEach(each -> scenario.step(undisturbed, each));
      assertThat(shop.texts()).containsAllEntriesOf(undisturbed.texts());
      assertThat(values(shop)).isEqualTo(values(undisturbed));
      assertThat(shop.codes()).isEqualTo(undisturbed.codes());
    }
    return step;
  }

  private static Set<Map<String, String>> values(Workshop shop) {
    return NamedValues.of(shop.model()).stream()
        .map(each -> each.values().get())
        .collect(Collectors.toSet());
  }

  private void killAndRecover(KillScenario scenario, long seed) throws Exception {
    Path folder = scratch.resolve("killed" + seed);
    scenario.write(folder);
    List<String> lines = runAndKill(folder, scenario, seed);
    try (Workshop shop = open(folder);
        RecoveryService recovery = shop.project().startRecovery(Assertions::fail)) {
      assertThat((long) wholeStep(shop, scenario)).isGreaterThanOrEqualTo(last(lines, "saved"));
      assertThat(Snapshot.of(shop.path("")).keySet()).noneMatch(name -> name.contains(".orrery-"));
      shop.project().notes().forEach(note -> tally.merge(note, 1, Integer::sum));
      for (RecoveryService.CrashedSession left : recovery.crashedSessions()) {
        ExternalChanges.Outcome outcome = recovery.recover(left);
        assertThat(outcome.conflicted()).isEmpty();
        assertThat(outcome.unmerged()).isEmpty();
        tally.merge("Edits were recovered.", 1, Integer::sum);
      }
      shop.save();
    }
    try (Workshop shop = open(folder)) {
      assertThat((long) wholeStep(shop, scenario))
          .isGreaterThanOrEqualTo(Math.max(last(lines, "journalled"), last(lines, "saved")));
    }
  }

  @ParameterizedTest
  @EnumSource(KillScenario.class)
  void everyFileIsWhollyOldOrNewAndRecoveryReturnsTheEdits(KillScenario scenario) {
    SoftAssertions kills = new SoftAssertions();
    LongStream.range(0, Long.getLong("kills", 1))
        .forEach(
            seed ->
                kills
                    .assertThatCode(() -> killAndRecover(scenario, seed))
                    .as("seed " + seed)
                    .doesNotThrowAnyException());
    if (System.getProperty("kills") != null) {
      System.out.println(scenario + ": " + tally);
    }
    kills.assertAll();
  }
}
