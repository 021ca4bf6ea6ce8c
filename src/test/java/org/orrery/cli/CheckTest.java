package org.orrery.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;
import static org.orrery.testing.Xml.target;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import org.junit.jupiter.api.Test;
import org.orrery.check.rule.Code;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;

class CheckTest extends WorkshopTest {
  @Test
  void fixGoesOnUntilOnlyChoicesAreLeftAndCountsWhatItEnded() {
    shop.write(
        TEMPLATE,
        save(ship("R & D", "<speed>100,5</speed>", "<hold>20,0</hold>", target("Nobody"))));
    Run run = Run.of("check", folder, "--fix");

    assertThat(run.status()).isOne();
    assertThat(run.err()).startsWith("Fixed 4 problems.");
    assertThat(run.out()).contains("out-of-range", "broken-reference", "2 errors.");
    assertThat(folder.resolve(TEMPLATE))
        .hasContent(save(ship("R &amp; D", "<speed>100.5</speed>", target("Nobody"))));
    assertThat(Run.of("check", folder, "--fix").err()).startsWith("Fixed 0 problems.");
  }

  @Test
  void fixingOneFileLeavesTheOthersAlone() {
    shop.write(TEMPLATE, save(ship("R & D"))).write(SAVE, save(ship("A")));
    assertThat(Run.of("check", folder.resolve(SAVE), "--fix").status()).isZero();
    assertThat(folder.resolve(TEMPLATE)).hasContent(save(ship("R & D")));
  }

  @Test
  void sarifDescribesEachRuleAndPlacesEachResult() {
    shop.write("my levels/é.newgame.xml", save(ship("A", target("{0}"))));
    JsonObject log = Run.of("check", folder, "--format", "sarif").json();
    JsonObject run = log.getAsJsonArray("runs").get(0).getAsJsonObject();
    JsonArray rules = run.getAsJsonObject("tool").getAsJsonObject("driver").getAsJsonArray("rules");
    JsonObject result = run.getAsJsonArray("results").get(0).getAsJsonObject();

    assertThat(log.get("version").getAsString()).isEqualTo("2.1.0");
    assertThat(log.get("$schema").getAsString()).endsWith("sarif-schema-2.1.0.json");
    assertThat(rules).hasSize(Code.values().length);
    assertThat(rules.get(result.remove("ruleIndex").getAsInt()))
        .isEqualTo(
            JsonParser.parseString(
                """
                {"id": "broken-reference", "defaultConfiguration": {"level": "error"},
                 "shortDescription": {"text": "A reference leads nowhere, or to an entity that does not suit."}}
                """));
    assertThat(result)
        .isEqualTo(
            JsonParser.parseString(
                """
                {"ruleId": "broken-reference", "level": "error",
                 "message": {"text": "The target of 'A' is '{{0}}', but no entity has that name, so the game finds nothing there."},
                 "locations": [{"physicalLocation": {
                   "artifactLocation": {"uri": "my%20levels/%C3%A9.newgame.xml", "uriBaseId": "PROJECT"},
                   "region": {"startLine": 5, "startColumn": 7}}}]}
                """));
  }

  @Test
  void aPointThatMayPartTheThousandsIsNotFixedUnasked() {
    String library = Workshop.LIBRARY.replace(">20<", ">1.000<");
    shop.write(LIBRARY, library);
    assertThat(Run.of("check", folder, "--fix").status()).isOne();
    assertThat(folder.resolve(LIBRARY)).hasContent(library);
  }
}
