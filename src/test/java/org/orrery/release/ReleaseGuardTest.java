package org.orrery.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.orrery.cli.Run;
import org.orrery.runtime.Game;

/** A program that was written against a release still works: its commands and its Java calls. */
class ReleaseGuardTest {
  private static final Pattern RECORDED =
      Pattern.compile("(?ms)^\\$ orrery (.*?)\n(.*?)^exit (\\d)");

  /** The JSON keys whose values are prose or follow from the order of the rules. */
  private static final Set<String> FREE = Set.of("message", "text", "ruleIndex");

  /** The JSON arrays that a later release may add to. */
  private static final Set<String> GROWING = Set.of("rules", "results", "problems");

  record Recorded(StoredRelease release, int number, String command, String out, int status) {
    @Override
    public String toString() {
      return release + ": " + command;
    }
  }

  static List<Recorded> commands() throws IOException {
    List<Recorded> all = new ArrayList<>();
    for (StoredRelease release : StoredRelease.all()) {
      Matcher each = RECORDED.matcher(Files.readString(release.folder().resolve("commands.txt")));
      for (int number = 1; each.find(); number++) {
        all.add(
            corrected(
                new Recorded(
                    release,
                    number,
                    each.group(1),
                    each.group(2),
                    Integer.parseInt(each.group(3)))));
      }
    }
    return all;
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aCommandPrintsAndWritesWhatItDid(Recorded recorded, @TempDir Path temporary)
      throws IOException {
    Path folder = temporary.toRealPath();
    for (String name : List.of("game", "build", "faulty", "versions")) {
      recorded.release().copy(name, folder.resolve(name));
    }
    Map<String, String> files = StoredRelease.filesIn(folder);
    files.putAll(
        StoredRelease.filesIn(recorded.release().folder().resolve("written/" + recorded.number())));

    Run run =
        Run.of(
            Arrays.stream(recorded.command().split(" "))
                .map(word -> word.startsWith("./") ? folder.resolve(word.substring(2)) : word)
                .toArray());

    assertThat(run.status()).as(run.err()).isEqualTo(recorded.status());
    String out =
        run.out()
            .replace(folder.toUri().toString(), "file://./")
            .replace(folder + File.separator, "./");
    if (recorded.out().startsWith("{")) {
      assertThat(missing("", JsonParser.parseString(recorded.out()), JsonParser.parseString(out)))
          .isEmpty();
    } else {
      assertThat(out).isEqualToNormalizingNewlines(recorded.out());
    }
    assertThat(StoredRelease.filesIn(folder)).containsExactlyInAnyOrderEntriesOf(files);
  }

  /** The release passed a scene whose only node Irrlicht loads hidden and at a scale of 0. */
  private static Recorded corrected(Recorded recorded) {
    return recorded.command().equals("check ./game --strict")
        ? new Recorded(
            recorded.release(),
            recorded.number(),
            recorded.command(),
            "level.irr:3:2: warning: 'Crate' leaves out Scale, Visible. The game reads an absent value as zero or false, and not as the default that is shown. [misread-value]\n1 warning.\n",
            1)
        : recorded;
  }

  /** Lists what the released JSON had and today's lacks. New keys are allowed. */
  private static List<String> missing(String key, JsonElement released, JsonElement now) {
    List<String> missing = new ArrayList<>();
    if (now == null) {
      missing.add(key + " is gone");
    } else if (released.isJsonObject() && now.isJsonObject()) {
      released
          .getAsJsonObject()
          .asMap()
          .forEach(
              (name, value) ->
                  missing.addAll(missing(name, value, now.getAsJsonObject().get(name))));
    } else if (released.isJsonArray() && now.isJsonArray()) {
      List<JsonElement> was = released.getAsJsonArray().asList();
      List<JsonElement> are = now.getAsJsonArray().asList();
      if (GROWING.contains(key)) {
        was.stream()
            .filter(item -> are.stream().noneMatch(each -> missing("", item, each).isEmpty()))
            .forEach(item -> missing.add(key + " lacks " + item));
      } else if (was.size() != are.size()) {
        missing.add(key + " had " + was.size() + " items and has " + are.size());
      } else {
        for (int i = 0; i < was.size(); i++) {
          missing.addAll(missing(key, was.get(i), are.get(i)));
        }
      }
    } else if (!released.equals(now) && !FREE.contains(key)) {
      missing.add(key + " was " + released + " and is " + now);
    }
    return missing;
  }

  @ParameterizedTest
  @MethodSource("org.orrery.release.StoredRelease#all")
  void everyCommandKeepsItsOptions(StoredRelease release) throws IOException {
    for (String line : Files.readAllLines(release.folder().resolve("options.txt"))) {
      String[] commandAndOptions = line.split(": ");
      Run help = Run.of((Object[]) (commandAndOptions[0] + " --help").strip().split(" "));

      assertThat(help.out().split("[^\\w-]+")).as(line).contains(commandAndOptions[1].split(" "));
    }
  }

  /** A game may subclass or implement these types, so a new abstract method breaks it too. */
  @ParameterizedTest
  @MethodSource("org.orrery.release.StoredRelease#all")
  void theRuntimeKeepsEverySignatureAndAddsNoAbstractMethod(StoredRelease release)
      throws Exception {
    String classes =
        Path.of(Game.class.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
    for (String type : Files.readString(release.folder().resolve("runtime-api.txt")).split("}\n")) {
      List<String> released = type.lines().toList();
      String name = released.get(0).replaceFirst(".*? (org\\.orrery\\S+).*", "$1");
      StringWriter printed = new StringWriter();
      PrintWriter out = new PrintWriter(printed);
      ToolProvider.findFirst("javap")
          .orElseThrow()
          .run(out, out, "-protected", "-constants", "-cp", classes, name);

      assertThat(printed.toString().lines())
          .as(name)
          .containsAll(released)
          .filteredOn(line -> line.contains(" abstract "))
          .isSubsetOf(released);
    }
  }
}
