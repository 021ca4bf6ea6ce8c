package org.orrery.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.profile.SourceFile;
import org.orrery.testing.Games;
import org.orrery.testing.Workshop;

/** Slips that a game refuses, or reads in another way than they seem to mean. */
class ModMistakesTest {
  private static final String UNIT = Games.TEMPLATES + "units/new.xml";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      value = {
        "<entity parent='template_unit'/>; must be <Entity>",
        "<Entity parent='template_unit '/>; blanks around",
        "<Entity parent='template_unit'><Health><Max op='ADD'>5</Max></Health></Entity>; op must be one of"
      })
  void aTemplate(String text, String message) throws IOException {
    try (Workshop shop = Games.templateMod(folder).write(UNIT, text)) {
      assertThat(shop.problems()).anyMatch(each -> each.message().contains(message));
    }
  }

  @Test
  void aTemplateThatIsNotUtf8IsAnError() throws IOException {
    String text =
        "<Entity parent='template_unit'><Identity><Name>\u00e9lite</Name></Identity></Entity>";
    try (Workshop shop =
        Games.templateMod(folder).write(UNIT, text.getBytes(StandardCharsets.ISO_8859_1))) {
      assertThat(shop.problems()).extracting(Problem::severity).containsExactly(Severity.ERROR);
    }
  }

  @Test
  void marksCountInTheirOrderAndLetterCase() throws IOException {
    String text =
        "<Entity parent='template_unit' xmlns:x='urn:x'><Health><Max op='ADD'>5</Max></Health><Vision merge='' replace=''><Range>1</Range></Vision><Cost replace='' merge=''><Time>1</Time></Cost></Entity>";
    try (Workshop shop = Games.templateMod(folder).write(UNIT, text)) {
      assertThat(Games.values(shop).get("units/new"))
          .containsEntry("Health/Max", "5")
          .containsEntry("Vision/Range", "1")
          .doesNotContainKeys("Cost/Time", "Cost/Resources/wood", "@xmlns:x");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      value = {
        "<defs/>; must be <Defs>",
        "<Defs><Thingdef><defName>Tin</defName></Thingdef></Defs>; Did you mean <ThingDef>",
        "<Defs><ThingDef Parentname='BenchBase'><defName>Tin</defName></ThingDef></Defs>; Did you mean ParentName",
        "<Defs><ThingDef Name='Base'/></Defs>; has no defName",
        "<Defs><ThingDef><defName>Tin</defName><tags/><tags/></ThingDef></Defs>; <tags> twice"
      })
  void aDef(String text, String message) {
    try (Workshop shop = Games.defMod(folder).write("Defs/Own.xml", text)) {
      assertThat(shop.problems()).singleElement().matches(each -> each.message().contains(message));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "../game, mods/public/public.zip",
    "../game/mods/public, public.zip",
    "../download, main"
  })
  void aLayerAboveTheGamesFilesSaysWhereTheyAre(String layer, String meant) throws IOException {
    new Workshop(folder).write("download/main/" + UNIT, "<Entity/>");
    try (Workshop shop =
        Games.templateMod(folder)
            .write("orrery.xml", "<orrery profile='0ad'><layer path='" + layer + "'/></orrery>")) {
      assertThat(shop.problems())
          .singleElement()
          .matches(each -> each.message().contains("List " + meant + " inside"));
    }
  }

  @Test
  void anArchiveFromWindowsIsReadUnlessItsPathsHaveBackslashes() throws IOException {
    for (String name : List.of("good", "bad")) {
      try (ZipOutputStream out =
          new ZipOutputStream(
              Files.newOutputStream(folder.resolve(name + ".zip")), Charset.forName("IBM437"))) {
        out.putNextEntry(new ZipEntry("r\u00e9sum\u00e9.txt"));
        out.putNextEntry(new ZipEntry(Games.TEMPLATES + "._new.xml"));
        out.putNextEntry(new ZipEntry(name.equals("bad") ? UNIT.replace('/', '\\') : UNIT));
        out.write("<Entity/>".getBytes(StandardCharsets.UTF_8));
      }
    }
    try (Workshop shop =
        new Workshop(folder.resolve("mod"))
            .write(
                "orrery.xml",
                "<orrery><layer path='../good.zip'/><layer path='../bad.zip'/></orrery>")) {
      assertThat(shop.model().prefabIndex().prefabs().game().lowerFiles())
          .extracting(SourceFile::path)
          .containsExactly(UNIT);
      assertThat(shop.problems())
          .singleElement()
          .matches(each -> each.message().contains("backslashes"));
    }
  }

  @Test
  void aUnitsFileMustHaveItsFoldersName() {
    Games.treeMod(folder);
    try (Workshop shop =
        new Workshop(folder.resolve("game"))
            .write("techs/pack/factions/north/units/scout/guard.xml", "<unit/>")) {
      assertThat(shop.problems())
          .singleElement()
          .matches(each -> each.message().contains("looks for scout.xml"));
    }
  }
}
