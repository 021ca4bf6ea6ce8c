package org.orrery.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;
import static org.orrery.testing.Xml.target;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.testing.WorkshopTest;

/** Text from a user's files stays text in a terminal, in JSON and in SARIF. */
class PrintedTextTest extends WorkshopTest {
  private static final String CONTROLS = "\033[2J\007\177\u009b31m\u202e";

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "No file can have such a name")
  void noCommandPrintsARawControlCharacterAndJsonKeepsItsValues() {
    String name = "a\nb" + CONTROLS + ".newgame.xml";
    shop.write(name, save(ship("A" + CONTROLS, target("B" + CONTROLS))));
    shop.write(TEMPLATE, save(ship("A")));
    Path file = folder.resolve(name);
    assertThat(
            new Run[] {
              Run.of("check", folder),
              Run.of("check", folder, "--format", "json"),
              Run.of("check", folder, "--format", "sarif"),
              Run.of("show", file),
              Run.of("show", file, "--format", "json"),
              Run.of("set", file, "C" + CONTROLS, "speed=1"),
              Run.of("diff", folder.resolve(TEMPLATE), file),
              Run.of("rename", "type", folder, 4, 44, "--dry-run"),
              Run.of("check", folder, "--" + CONTROLS)
            })
        .allSatisfy(
            run ->
                assertThat(run.out() + run.err())
                    .contains("31m")
                    .doesNotContainPattern("[\\p{Cc}\\u202e&&[^\\n]]|a\\nb"));
    JsonObject problem =
        Run.of("check", file, "--format", "json")
            .json()
            .getAsJsonArray("problems")
            .get(0)
            .getAsJsonObject();
    assertThat(problem.get("file").getAsString()).isEqualTo(name);
  }

  private static JsonObject sarifRun(Path project) {
    return first(Run.of("check", project, "--format", "sarif").json(), "runs");
  }

  private static JsonObject first(JsonObject holder, String list) {
    return holder.getAsJsonArray(list).get(0).getAsJsonObject();
  }

  @ParameterizedTest
  @CsvSource({
    "[here](x:y), \\[here\\](x:y)",
    "\\[here\\](1), \\\\\\[here\\\\\\](1)",
    "Rock[2] a\\b, Rock[2] a\\b"
  })
  void aSarifMessageHoldsNoLink(String name, String escaped) {
    shop.write(TEMPLATE, save(ship("A", target(name))));
    JsonObject message = first(sarifRun(folder), "results").getAsJsonObject("message");
    assertThat(message.get("text").getAsString()).contains("'" + escaped + "'");
  }

  /** In a worktree or a submodule, .git is a file. */
  @ParameterizedTest
  @ValueSource(strings = {".git/HEAD", ".git"})
  void aSarifPathStartsAtTheRepositoryAndStillResolvesAgainstItsBase(String git)
      throws IOException {
    shop.write(git, "").write("my game/data/broken.entity.xml", "<entities");
    JsonObject run = sarifRun(folder.resolve("my game/data"));
    JsonObject place =
        first(first(run, "results"), "locations")
            .getAsJsonObject("physicalLocation")
            .getAsJsonObject("artifactLocation");
    String uri = place.get("uri").getAsString();
    String base =
        run.getAsJsonObject("originalUriBaseIds")
            .getAsJsonObject("PROJECT")
            .get("uri")
            .getAsString();
    assertThat(uri).isEqualTo("my%20game/data/broken.entity.xml");
    assertThat(place.get("uriBaseId").getAsString()).isEqualTo("PROJECT");
    assertThat(Path.of(URI.create(base).resolve(uri)))
        .isEqualTo(folder.resolve("my game/data/broken.entity.xml").toRealPath());
  }
}
