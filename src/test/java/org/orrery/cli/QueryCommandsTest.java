package org.orrery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.testing.Games;
import org.orrery.testing.Workshop;

/** The commands that take a project's folder, on a game's files and on Orrery's own. */
class QueryCommandsTest {
  private static final String SPEARMAN = "units/athen/infantry_spearman_b";
  @TempDir Path folder;

  private static JsonObject row(Run run, String name) {
    return run.json().getAsJsonArray("rows").asList().stream()
        .map(JsonElement::getAsJsonObject)
        .filter(row -> row.get("name").getAsString().equals(name))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void queryGivesEveryLayersEntitiesInEachFormat() throws IOException {
    Games.templateMod(folder);
    Path mod = folder.resolve("mod");
    Run run = Run.of("query", mod, "--format", "json");
    assertThat(run.json().getAsJsonArray("rows")).hasSize(7);
    assertThat(row(run, SPEARMAN).get("file").getAsString())
        .endsWith("public.zip/" + Games.TEMPLATES + SPEARMAN + ".xml");
    assertThat(row(run, SPEARMAN).get("values").toString())
        .contains("\"Health/Max\":\"160\"", "\"Footprint/Square/@width\":\"2\"");
    assertThat(
            Run.of(
                    "query",
                    mod,
                    "--format",
                    "csv",
                    "--columns",
                    "Footprint.Square.width,Cost.Resources.food.meat")
                .out())
        .startsWith("name,file,Footprint/Square/@width,Cost/Resources/food.meat\n")
        .contains("template_unit.xml,2,5\n");
    Run text = Run.of("query", mod, "--columns", "Health,Vision.Rnage");
    assertThat(text.out()).containsPattern(SPEARMAN + " +160");
    assertThat(text.err()).contains("did you mean Vision.Range?");
  }

  @Test
  void setExplainRenameAndDiffTakeTheFolderAndTheGamesName() throws IOException {
    Games.templateMod(folder);
    Path mod = folder.resolve("mod");
    Path old = Files.createDirectory(folder.resolve("old"));
    Files.copy(mod.resolve("orrery.xml"), old.resolve("orrery.xml"));
    assertThat(Run.of("check", mod).out()).startsWith("Nothing to check");
    assertThat(
            Run.of("set", mod, "template_unit", "Health.Max=200", "Identity.Classes+=Tall").err())
        .isEmpty();
    assertThat(Run.of("explain", mod, SPEARMAN, "Health.Max").out())
        .containsSubsequence(
            "Health.Max = 310",
            "200",
            "template_unit.xml:12",
            "× 1.5",
            "= 300",
            "mixins/hoplite.xml:3",
            "+ 10",
            "= 310",
            SPEARMAN + ".xml:3");
    assertThat(Run.of("rename", "entity", mod, "structures/barracks", "structures/camp").status())
        .isZero();
    assertThat(Run.of("diff", old, mod).out())
        .contains(
            SPEARMAN + ": Health/Max: 160 -> 310",
            "structures/camp: added",
            "structures/barracks: removed");
    assertThat(Run.of("set", mod, "template_unti", "Health.Max=1").err())
        .contains("did you mean 'template_unit'?");
  }

  @Test
  void aSingleFileStaysPlainXmlUnlessOnlyTheGamesNameFindsTheEntity() {
    new Workshop(folder)
        .write(Games.TEMPLATES + "base.xml", "<Entity><Health><Max>100</Max></Health></Entity>")
        .write(Games.TEMPLATES + "units/a.xml", "<Entity parent='base'/>");
    Path file = folder.resolve(Games.TEMPLATES + "units/a.xml");
    assertThat(Run.of("show", file).out()).doesNotContain("100");
    assertThat(Run.of("set", file, "units/a", "Health.Max*=2").status()).isZero();
    assertThat(Run.of("set", file, "/Entity", "parent=none").status()).isZero();
    assertThat(file).content().contains("mul", "parent='none'");
    assertThat(Run.of("check", file).out()).contains("unknown-parent");
  }

  @Test
  void theyWorkOnOrrerysOwnFormat() {
    Workshop.withShips(folder)
        .write(
            "a.newgame.xml",
            "<save><entity type='5'><name>Kestrel</name><escorts>Kestrel</escorts><escorts>Kestrel</escorts></entity></save>");
    assertThat(Run.of("set", folder, "Raider", "hold=30").status()).isZero();
    Run run = Run.of("query", folder, "--format", "json");
    assertThat(row(run, "Raider").get("values").toString())
        .contains("\"hold\":\"30\"", "\"Health/max_health\":\"80\"");
    assertThat(row(run, "Kestrel").get("values").toString()).contains("\"escorts[2]\":\"Kestrel\"");
    assertThat(Run.of("explain", folder, "Kestrel", "hold").out())
        .containsSubsequence(
            "hold = 30",
            "10",
            "(overridden)",
            "default",
            "20",
            "(overridden)",
            "Fighter",
            "game.entity.xml:6",
            "30",
            "Raider");
    assertThat(Run.of("rename", "entity", folder, "Kestrel", "Merlin").status()).isZero();
    assertThat(folder.resolve("a.newgame.xml")).content().doesNotContain("Kestrel");
  }

  @Test
  void diffTakesALayerForTheOldProjectAndAMixinHasItsShortName() throws IOException {
    Games.templateMod(folder);
    Path mod = folder.resolve("mod");
    assertThat(Run.of("set", mod, "hoplite", "Vision.Range=7").status()).isZero();
    assertThat(Run.of("diff", folder.resolve("game/mods/public/public.zip"), mod).out())
        .contains(SPEARMAN + ": Vision/Range: 60 -> 7")
        .doesNotContain("added");
  }
}
