package org.orrery.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;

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
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.edit.MemberEdits;
import org.orrery.model.Entity;
import org.orrery.model.MemberPath;
import org.orrery.testing.Processes;
import org.orrery.testing.Workshop;

/** Kills a real process as it edits and saves. {@code -Dkills=200} does so more often. */
class KillTest {
  private static final List<String> FILES = List.of("a.save.xml", "b.save.xml", "c.save.xml");

  @TempDir Path folder;
  @TempDir Path data;

  /** The content of every file after some steps. It is large enough for a save to take a while. */
  private static String textAfter(long steps) {
    return save(
        IntStream.rangeClosed(1, 500)
            .mapToObj(
                id ->
                    id == 250
                        ? ship(id, "Counter", "<step>" + steps + "</step>")
                        : ship(id, "S" + id))
            .toArray(String[]::new));
  }

  private static Entity counter(Workshop shop, String name) {
    return shop.file(name).named("Counter").iterator().next();
  }

  /**
   * The child process. Each step edits all the files. It prints the last saved step and the last
   * journalled step.
   */
  static final class Victim {
    public static void main(String[] arguments) {
      Workshop shop = new Workshop(Path.of(arguments[0]), Path.of(arguments[1]));
      RecoveryService recovery =
          shop.project().startRecovery(warning -> Runtime.getRuntime().halt(3));
      Random random = new Random(Long.parseLong(arguments[2]));
      PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
      for (long step = Long.parseLong(shop.value(counter(shop, FILES.get(0)), "step")) + 1;
          !out.checkError();
          step++) {
        String value = Long.toString(step);
        shop.edit(
            edit ->
                FILES.forEach(
                    name ->
                        MemberEdits.set(edit, counter(shop, name), MemberPath.of("step"), value)));
        int choice = random.nextInt(12);
        if (choice == 0) {
          shop.save();
          out.println("saved " + step);
        } else if (choice < 6) {
          recovery.flushJournalAndWait();
          out.println("journalled " + step);
        }
      }
    }
  }

  private List<String> runAndKill(long seed) throws IOException, InterruptedException {
    Process victim =
        new ProcessBuilder(
                Processes.java(
                    Victim.class, folder.toString(), data.toString(), Long.toString(seed)))
            .redirectErrorStream(true)
            .start();
    try (BufferedReader said = victim.inputReader()) {
      List<String> lines = new ArrayList<>(List.of(said.readLine()));
      Thread.sleep(new Random(seed * 7919).nextInt(500));
      assertThat(victim.isAlive()).as(lines.toString()).isTrue();
      victim.toHandle().destroyForcibly();
      said.lines().forEach(lines::add);
      victim.waitFor();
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

  /** The step that all the files are at, byte for byte. */
  private static long stepOf(Workshop shop) {
    long step = Long.parseLong(shop.value(counter(shop, FILES.get(0)), "step"));
    FILES.forEach(
        name ->
            assertThat(shop.text(name).equals(textAfter(step)))
                .as("%s is whole at step %d", name, step)
                .isTrue());
    return step;
  }

  @Test
  void everyFileIsWhollyOldOrNewAndRecoveryReturnsTheEdits() throws Exception {
    FILES.forEach(name -> Workshop.withShips(folder).write(name, textAfter(0)));
    Map<String, Integer> tally = new TreeMap<>();
    for (long seed = 0; seed < Long.getLong("kills", 3); seed++) {
      List<String> lines = runAndKill(seed);
      try (Workshop shop = new Workshop(folder, data);
          RecoveryService recovery = shop.project().startRecovery(Assertions::fail)) {
        assertThat(stepOf(shop)).isGreaterThanOrEqualTo(last(lines, "saved"));
        assertThat(folder).isDirectoryNotContaining("glob:**/.orrery-*");
        shop.project().notes().forEach(note -> tally.merge(note, 1, Integer::sum));
        for (RecoveryService.CrashedSession left : recovery.crashedSessions()) {
          assertThat(recovery.recover(left).conflicted()).isEmpty();
          tally.merge("Edits were recovered.", 1, Integer::sum);
        }
        assertThat(stepOf(shop))
            .isGreaterThanOrEqualTo(Math.max(last(lines, "journalled"), last(lines, "saved")));
        shop.save();
      }
    }
    Files.writeString(Path.of("target", "kills.txt"), tally + "\n");
  }
}
