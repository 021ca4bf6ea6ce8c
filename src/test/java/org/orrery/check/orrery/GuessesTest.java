package org.orrery.check.orrery;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.check.BulkFixes;
import org.orrery.check.rule.Code;
import org.orrery.check.rule.Fix;
import org.orrery.check.rule.Problem;
import org.orrery.check.rule.Severity;
import org.orrery.model.Entity;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;

/** What Orrery can only guess, it reports or offers, and never writes by itself. */
class GuessesTest extends WorkshopTest {
  private void fixSafely() {
    BulkFixes.applySafe(shop.project().history(), shop::problems);
  }

  @ParameterizedTest
  @CsvSource({
    "game.entity - Copy.xml, game - Copy.entity.xml, XML file",
    "game.entity (1).xml, game (1).entity.xml, XML file",
    "game.ENTITY.old.xml, game.old.entity.xml, XML file",
    "backup.xml, backup.entity.xml, template"
  })
  void aMisnamedLibraryIsReportedAndLeftAlone(String name, String renamed, String readAs) {
    shop.write(name, Workshop.LIBRARY);
    fixSafely();
    assertThat(shop.text(name)).isEqualTo(Workshop.LIBRARY);
    assertThat(shop.file(name).format().noun()).isEqualTo(readAs);
    Problem problem =
        shop.problems().stream()
            .filter(each -> each.code() == Code.MISNAMED_FILE)
            .findFirst()
            .orElseThrow();
    assertThat(problem.message()).contains("library", ".entity.xml");
    shop.edit(problem.fixes().get(0).edit());
    assertThat(shop.text(renamed)).isEqualTo(Workshop.LIBRARY);
  }

  @Test
  void aFixIsSafeOnlyWhereTheNameGivesTheKind() {
    String text = "<save><entities><entity type='4'><hold>20</hold></entity></entities></save>";
    shop.write("level.xml", text).write(TEMPLATE, text);
    fixSafely();
    assertThat(shop.text(TEMPLATE)).doesNotContain("hold");
    assertThat(shop.text("level.xml")).isEqualTo(text);
    assertThat(shop.problems().get(0).fixes()).isNotEmpty().noneMatch(Fix::safe);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <level><objects><entity type='3'/></objects></level>                               | XML file
          <level><map><entities><entity type='3' id='1'/></entities></map></level>           | XML file
          <level><entities><entity type='3'/></entities></level>                             | template
          <level><worlds><world name='a'><entity type='3' id='1'/></world></worlds></level>  | save
          """)
  void xmlIsAHierarchyOnlyIfAnEntityStandsWhereOneWouldBeRead(String text, String kind) {
    assertThat(shop.write("level.xml", text).file("level.xml").format().noun()).isEqualTo(kind);
    assertThat(shop.problems()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          more.schema.xml | <schema><class name='A'><member name='a' %s='true'/></class></schema> | mutible    | mutable
          more.schema.xml | <schema><class name='A' %s='Light'/></schema>                         | extend     | extends
          more.schema.xml | <schema><class name='A'><%s name='a'/></class></schema>               | memebr     | member
          orrery.xml      | <orrery %s='right'/>                                                  | handednes  | handedness
          orrery.xml      | <orrery><%s path='.'/></orrery>                                       | asset      | assets
          """)
  void aMisspelledNameInASchemaOrTheSettingsHasAFixToChoose(
      String name, String text, String written, String meant) {
    shop.write(name, text.formatted(written));
    fixSafely();
    assertThat(shop.codes()).containsExactly("near-miss");
    shop.edit(shop.problems().get(0).fixes().get(0).edit());
    assertThat(shop.text(name)).isEqualTo(text.formatted(meant));
    assertThat(shop.problems()).isEmpty();
  }

  private static String binding(String key) {
    return "<entities><entity type='9' class='Entity'><components><component class='InputReceiver'><press>"
        + key
        + " OnDamage=1</press></component></components></entity></entities>";
  }

  @ParameterizedTest
  @CsvSource({
    "Spcae, Space",
    "Return, Enter",
    "Left Shift, Shift",
    "PageUp, Page_Up",
    "ArrowLeft, Left",
    "Digit1, 1",
    "WW, W"
  })
  void aMisspelledKeyHasAFix(String written, String meant) {
    shop.write("more.entity.xml", binding(written));
    assertThat(shop.codes()).containsExactly("unknown-key");
    shop.edit(shop.problems().get(0).fixes().get(0).edit());
    assertThat(shop.text("more.entity.xml")).isEqualTo(binding(meant));
  }

  @Test
  void aKeyOfTheGamesOwnIsOnlyANote() {
    shop.write("more.entity.xml", binding("GamepadSouth"));
    assertThat(shop.problems()).map(Problem::severity).containsExactly(Severity.NOTE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "just text", "<!-- <a/> -->", "<a b='1' b='2'/>"})
  void whatOtherGamesShipIsANoteThereAndAnErrorInALibrary(String text) {
    shop.write("a.entity.xml", text).write("b.xml", text);
    assertThat(shop.problems())
        .map(Problem::severity)
        .containsExactly(Severity.ERROR, Severity.NOTE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"1.5 | 3,7", "3,7,12 | 4 8 15", "1.0 2 3 | 1 2 4", "true | 1", "1 2 | 1,5 2"})
  void anInferredTypeChangesNoText(String old, String typed) {
    shop.write(
        "more.entity.xml",
        "<entities><entity type='9' class='Entity'><loot>" + old + "</loot></entity></entities>");
    shop.write("b.xml", "<a><loot>" + old + "</loot></a>");
    for (Entity entity : List.of(shop.descriptor(9), shop.file("b.xml").root().children().get(0))) {
      shop.set(entity, "loot", typed);
      assertThat(entity.document().text()).contains("<loot>" + typed + "</loot>");
    }
  }
}
