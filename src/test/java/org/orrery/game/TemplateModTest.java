package org.orrery.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.orrery.testing.Games.named;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.check.rule.Problem;
import org.orrery.cli.Run;
import org.orrery.document.Refusal;
import org.orrery.edit.SettingsEdits;
import org.orrery.edit.prefab.Ancestors;
import org.orrery.edit.refactor.RefactoringPlan;
import org.orrery.edit.refactor.RenamePrefab;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.project.Baseline;
import org.orrery.project.ProjectTemplates;
import org.orrery.project.RecoveryService;
import org.orrery.project.ValueComparisons;
import org.orrery.query.ValueChange;
import org.orrery.search.ReplaceValues;
import org.orrery.search.Usages;
import org.orrery.search.ValueSearch;
import org.orrery.table.Column;
import org.orrery.table.EntityTable;
import org.orrery.table.TableExport;
import org.orrery.table.TableImport;
import org.orrery.table.TableQuery;
import org.orrery.testing.Games;
import org.orrery.testing.Workshop;

/**
 * A mod of a game with 0 A.D.'s rules. The expected values are those that its engine gives for such
 * files.
 */
class TemplateModTest {
  private static final String SPEARMAN = "units/athen/infantry_spearman_b";
  private static final String VETERAN = "units/athen/infantry_spearman_a";
  @TempDir Path folder;
  private Workshop shop;

  @BeforeEach
  void writeGame() throws IOException {
    shop = Games.templateMod(folder);
  }

  @AfterEach
  void close() {
    shop.close();
  }

  private void template(String name, String parent, String body) {
    shop.write(
        Games.TEMPLATES + name + ".xml",
        "<Entity parent='" + parent + "'>\n" + body + "\n</Entity>");
  }

  private String textOf(String name) {
    return shop.text(Games.TEMPLATES + name + ".xml");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "<Health><Max op='mul'>1.1</Max></Health>; Health/Max; 109.99909",
        "<Health><Max op='mul_round'>0.255</Max></Health>; Health/Max; 25",
        "<Health><Max op='add'>-0.5</Max></Health>; Health/Max; 99.5",
        "<Health><Max op='div'>2</Max></Health>; Health/Max; 2",
        "<Identity><Classes datatype='tokens'>-Organic A Unit A</Classes></Identity>; Identity/Classes; Unit A A",
        "<Identity><Classes datatype='tokens' replace=''>A</Classes></Identity>; Identity/Classes; A",
        "<Identity><Classes>-Organic</Classes></Identity>; Identity/Classes; -Organic",
        "<Identity><Classes datatype='tokens'>A,B</Classes></Identity>; Identity/Classes; Unit Organic A,B",
        "<Health disable=''/>; Health/Max;",
        "<Promotion merge=''><Entity>x</Entity></Promotion>; Promotion/Entity;",
        "<Cost><Resources filtered=''><wood merge=''/></Resources></Cost>; Cost/Resources/food.meat;",
        "<Cost><Resources filtered=''><wood merge=''/></Resources></Cost>; Cost/Resources/wood; 20",
        "<Footprint><Square depth='3'/></Footprint>; Footprint/Square/@width; 2"
      })
  void merges(String body, String leaf, String expected) {
    template("units/new", "template_unit", body);
    assertThat(Games.values(shop).get("units/new").get(leaf)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "template_unit; <Vison><Range>1</Range></Vison>; 2: error: The schema has no Vison. Did you mean 'Vision'?",
        "template_unit; <Vision><Range>far</Range></Vision>; 2: error: Vision.Range is 'far'",
        "template_unit; <Vision><Range op='mul'>1.11</Range></Vision>; 2: error: Vision.Range is '44.39942', but must be a whole number",
        "template_unit; <Identity><Rank>King</Rank></Identity>; 2: error: Identity.Rank is 'King'",
        "template_unit; <Identity><Name disable=''/></Identity>; 2: error: Identity lacks Name.",
        "template_unit; <Footprint><Square width='wide'/></Footprint>; 2: error: Footprint.Square.width is 'wide'",
        "template_unit; \"<Identity><Name>A &amp; B</Name></Identity>\"; 2: error: The game refuses a template with '&'",
        "template_unit; <!-- a -- b -->; 2: error: The file has",
        "template_unti; ; 1: error: The parent 'template_unti' does not exist",
        "nothing|template_unit; ; 1: error: The parent 'nothing' does not exist",
        "units/new; ; 1: error: 'units/new' is its own ancestor",
        "template_unit; <Promotion><Entity>units/none</Entity></Promotion>; 2: warning: Promotion.Entity names 'units/none'",
        "template_unit; <Identity><Icon>none.png</Icon></Identity>; 2: warning: Identity.Icon names 'none.png'",
        "template_unit; <Health><Max op='div'>2</Max></Health>; 2: warning: op must be one of",
        "template_unit; <Identity><Classes datatype='tokens'>-Ship</Classes></Identity>; 2: warning: Identity.Classes removes 'Ship'"
      })
  void reportsAMistakeOnceAtItsLine(String parent, String body, String expected) {
    template("units/new", parent, Objects.toString(body, ""));
    template("units/newer", "units/new", "<Identity><Icon>spear.png</Icon></Identity>");
    assertThat(shop.problems())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.document().fileName()).isEqualTo("new.xml");
              assertThat(
                      Problem.positions(List.of(problem)).apply(problem).line()
                          + ": "
                          + problem.severity().word()
                          + ": "
                          + problem.message())
                  .startsWith(expected);
            });
  }

  @Test
  void withoutASchemaANearMissOfALowerLayersTagIsFlaggedAndFixed() throws IOException {
    Map<String, String> files = Games.templates();
    files.remove("entity.rng");
    Games.installTemplates(folder.resolve("game"), files);
    template("units/new", "template_unit", "<Vision><Rnage>1</Rnage></Vision><Weather/>");
    assertThat(shop.codes()).containsExactly("near-miss");
    shop.edit(shop.problems().get(0).fixes().get(0).edit());
    assertThat(shop.problems()).isEmpty();
    assertThat(Games.values(shop).get("units/new")).containsEntry("Vision/Range", "1");
  }

  @Test
  void aSchemaCannotReadAnotherFile() {
    shop.write("other.rng", Games.SCHEMA)
        .write(
            "entity.rng",
            "<externalRef xmlns='http://relaxng.org/ns/structure/1.0' href='"
                + folder.resolve("mod/other.rng").toUri()
                + "'/>");
    assertThat(shop.problems())
        .singleElement()
        .satisfies(problem -> assertThat(problem.message()).contains("a schema must be one file"));
  }

  @Test
  void theSchemaGivesTypesChoicesAndHelp() {
    assertThat(Members.def(named(shop, SPEARMAN), MemberPath.parse("Health.Max")).doc())
        .isEqualTo("Hit points");
    assertThat(Members.def(named(shop, VETERAN), MemberPath.parse("Identity.Rank")).choices())
        .containsExactly("Basic", "Elite");
    assertThatThrownBy(() -> shop.set(named(shop, SPEARMAN), "Vision.Range", "1.5"))
        .isInstanceOf(Refusal.class);
  }

  @Test
  void anEditCopiesTheFileAndWritesTheLeastThatGivesTheValue() {
    shop.set(named(shop, SPEARMAN), "Health.Max", "175");
    shop.set(named(shop, SPEARMAN), "Identity.Classes", "Unit Infantry Spear");
    shop.set(named(shop, SPEARMAN), "Vision.Range", "*=1.5");
    assertThat(textOf(SPEARMAN))
        .contains(
            "<Max op='add'>25</Max>",
            ">-Organic Spear</Classes>",
            "<Range op='mul_round'>1.5</Range>");
    assertThat(Games.values(shop).get(VETERAN))
        .containsEntry("Health/Max", "175")
        .containsEntry("Vision/Range", "90");
    assertThat(shop.problems()).isEmpty();
  }

  @Test
  void aValueMovesToTheParentAndLeavesNoNeedlessCopy() {
    MemberPath range = MemberPath.parse("Vision.Range");
    shop.set(named(shop, SPEARMAN), "Vision.Range", "70");
    Ancestors.Choice choice = Ancestors.choices(named(shop, SPEARMAN), range).get(0);
    assertThat(choice.affected()).isEqualTo(3);
    shop.edit(edit -> Ancestors.pushUp(edit, named(shop, SPEARMAN), range, choice.ancestor()));
    assertThat(shop.texts())
        .containsOnlyKeys("orrery.xml", Games.TEMPLATES + "template_unit_infantry.xml");
    assertThat(new ValueComparisons(shop.project()).ofWholeMod())
        .hasSize(4)
        .allMatch(change -> change.description().equals("Vision/Range: 60 -> 70"));
    ValueComparisons comparisons = new ValueComparisons(shop.project());
    assertThat(comparisons.ofUnsavedEdits()).hasSize(4);
    shop.save();
    assertThat(comparisons.ofUnsavedEdits()).isEmpty();
    for (int saved = 70; saved < 72; saved++) {
      shop.set(named(shop, "template_unit_infantry"), "Vision.Range", String.valueOf(saved + 1));
      assertThat(comparisons.ofUnsavedEdits())
          .hasSize(4)
          .extracting(ValueChange::before)
          .containsOnly(String.valueOf(saved));
      shop.save();
    }
  }

  @Test
  void aPreviewShowsOnlyWhatChangesInACopiedFile() {
    RefactoringPlan plan =
        RefactoringPlan.of(
            new RenamePrefab(named(shop, SPEARMAN), "units/athen/guard"),
            shop.model(),
            shop.project().history());
    assertThat(plan.files())
        .filteredOn(file -> file.path().endsWith(VETERAN + ".xml"))
        .singleElement()
        .satisfies(
            file -> {
              assertThat(file.copiedFrom()).isEqualTo("public.zip");
              assertThat(file.hunks())
                  .singleElement()
                  .satisfies(
                      hunk ->
                          assertThat(hunk.removed()).singleElement().asString().contains(SPEARMAN));
            });
  }

  @Test
  void aRenameFollowsParentsAndPlaceholdersAndListsOtherFiles() {
    assertThat(shop.refactor(new RenamePrefab(named(shop, SPEARMAN), "units/athen/guard")))
        .singleElement()
        .asString()
        .startsWith("public.zip/simulation/data/civs/athen.json:2 ");
    assertThat(textOf(VETERAN)).contains("parent='units/athen/guard'");
    assertThat(textOf("structures/barracks"))
        .contains("units/{civ}/infantry_spearman_b units/{civ}/guard");
    shop.save();
    shop.close();
    assertThat(Games.values(shop)).doesNotContainKey(SPEARMAN).containsKey("units/athen/guard");
    assertThat(shop.problems()).isEmpty();
  }

  @Test
  void aDeletionNeedsAMarkerForTheConvertedCopyToo() {
    shop.write(Games.TEMPLATES + VETERAN + ".xml.DELETED", "");
    assertThat(Games.values(shop)).containsKey(VETERAN);
    assertThat(shop.codes()).containsExactly("bad-override");
    shop.edit(shop.problems().get(0).fixes().get(0).edit());
    assertThat(Games.values(shop)).doesNotContainKey(VETERAN);
    assertThat(shop.codes()).containsExactly("broken-reference");
  }

  @Test
  void aTableHoldsEntitiesOfManyFilesAndTakesItsOwnCsvBack() {
    EntityFile all = shop.model().prefabIndex().file();
    EntityTable table =
        new EntityTable(
            all,
            TableQuery.ALL.withFilter("extends:template_unit_infantry columns:Health,Cost.Res"));
    assertThat(table.columns())
        .extracting(Column::title)
        .containsExactly("(name)", "Cost.Resources.food.meat", "Cost.Resources.wood", "Health.Max");
    assertThat(table.rows())
        .extracting(Entity::title)
        .containsExactly(VETERAN, SPEARMAN, "units/spart/infantry_spearman_b");
    shop.model().addListener(table::follow);
    String csv = new String(new TableExport(table).toCsv(false), StandardCharsets.UTF_8);
    new TableImport(
            all,
            shop.project().history(),
            csv.replace(",20,", ",35,").getBytes(StandardCharsets.UTF_8))
        .apply("Import");
    assertThat(table.rows())
        .allMatch(row -> table.cell(row, table.columns().get(2)).text().equals("35"));
    assertThat(shop.texts()).as("the child inherits the new value").hasSize(3);
  }

  @Test
  void searchAndUsedByReachTheLowerLayers() {
    assertThat(Usages.of(named(shop, SPEARMAN)))
        .flatExtracting(Usages.Group::hits)
        .extracting(hit -> hit.entity().title())
        .containsExactly("structures/barracks", VETERAN);
    shop.refactor(
        new ReplaceValues(new ValueSearch("Name=Barracks").in(shop.model(), 9), "", "Camp"));
    assertThat(Games.values(shop).get("structures/barracks"))
        .containsEntry("Identity/Name", "Camp");
  }

  @Test
  void aChangeOnDiskIsMergedWithAnEditAndComparedWithTheLowerLayer() {
    shop.set(named(shop, SPEARMAN), "Health.Max", "175");
    shop.save();
    String saved = textOf(SPEARMAN);
    shop.set(named(shop, SPEARMAN), "Vision.Range", "7");
    shop.write(Games.TEMPLATES + SPEARMAN + ".xml", saved.replace(">25<", ">130<"));
    shop.project().externalChanges().apply(List.of());
    assertThat(Games.values(shop).get(VETERAN))
        .containsEntry("Health/Max", "280")
        .containsEntry("Vision/Range", "7");
    try (RecoveryService recovery = shop.project().startRecovery(Assertions::fail)) {
      EntityFile file = named(shop, SPEARMAN).file();
      Baseline lower =
          Baseline.of(file, recovery).stream()
              .filter(each -> each.title().startsWith("public.zip"))
              .findFirst()
              .orElseThrow();
      assertThat(lower.comparisonWith(file).get())
          .isNotEmpty()
          .allMatch(each -> each.entity() == named(shop, SPEARMAN));
    }
  }

  @Test
  void layersThatChangeOneEntityAreListedWithTheLostChange() {
    String base = Games.templates().get(Games.TEMPLATES + "template_unit.xml");
    new Workshop(folder.resolve("other"))
        .write(Games.TEMPLATES + "template_unit.xml", base.replace(">100<", ">120<"));
    shop.write(
            "orrery.xml",
            "<orrery><layer path='../game/mods/public/public.zip'/><layer path='../other'/></orrery>")
        .write(Games.TEMPLATES + "template_unit.xml", base.replace(">40<", ">45<"));
    assertThat(Run.of("conflicts", folder.resolve("mod")).out())
        .containsIgnoringWhitespaces(
            "template_unit: mod wins, and 1 change is lost public.zip other mod Health/Max 100 120 (lost) 100 Vision/Range 40 40 45");
  }

  @Test
  void unsavedOverridesAndDeletionsSurviveACrash() throws IOException {
    Path data = folder.resolve("data");
    Map<String, Map<String, String>> edited;
    try (Workshop first = new Workshop(folder.resolve("mod"), data);
        RecoveryService recovery = first.project().startRecovery(Assertions::fail)) {
      first.refactor(new RenamePrefab(named(first, VETERAN), "units/athen/veteran"));
      edited = Games.values(first);
      recovery.flushJournalAndWait();
      try (Stream<Path> files = Files.walk(data)) {
        for (Path file : files.filter(each -> each.toString().endsWith(".journal")).toList()) {
          Files.copy(file, file.resolveSibling("crashed.journal"));
        }
      }
    }
    try (Workshop second = new Workshop(folder.resolve("mod"), data);
        RecoveryService recovery = second.project().startRecovery(Assertions::fail)) {
      recovery.crashedSessions().forEach(recovery::recover);
      assertThat(Games.values(second)).isEqualTo(edited).doesNotContainKey(VETERAN);
    }
  }

  @Test
  void aMissingLayerIsOneErrorAndOneNote() {
    shop.write("orrery.xml", "<orrery profile='0ad'><layer path='../nowhere'/></orrery>");
    template("units/a", "template_unit", "");
    template("units/b", "template_structure", "");
    assertThat(shop.codes()).containsExactlyInAnyOrder("bad-layer", "absent-layer");
    shop.edit(
        edit ->
            SettingsEdits.setGame(
                edit, shop.model(), "0ad", List.of("../game/mods/public/public.zip")));
    assertThat(shop.codes()).containsExactly("unknown-parent");
  }

  @Test
  void aNewModListsTheInstalledGame() {
    // On Windows a folder's name cannot hold a quotation mark.
    boolean quoted = !OS.WINDOWS.isCurrentOs();
    Path made =
        ProjectTemplates.newMod(
            folder.toString(), quoted ? "My \"Mod\"" : "My Mod", folder.resolve("game").toString());
    assertThat(made.resolve("orrery.xml"))
        .content()
        .contains("profile=\"0ad\"", "../game/mods/public/public.zip");
    assertThat(made.resolve("mod.json"))
        .content()
        .contains(
            "\"name\": \"mymod\"", quoted ? "\"label\": \"My  Mod \"" : "\"label\": \"My Mod\"");
    assertThatThrownBy(() -> ProjectTemplates.newMod(folder.toString(), "other", made.toString()))
        .hasMessageContaining("No game that Orrery knows");
  }
}
