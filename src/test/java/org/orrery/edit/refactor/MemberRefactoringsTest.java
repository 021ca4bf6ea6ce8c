package org.orrery.edit.refactor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.orrery.testing.Xml.save;
import static org.orrery.testing.Xml.ship;
import static org.orrery.testing.Xml.target;

import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.document.Refusal;
import org.orrery.model.ClassMember;
import org.orrery.schema.ValueType;
import org.orrery.testing.Workshop;
import org.orrery.testing.WorkshopTest;
import org.orrery.testing.Xml;

class MemberRefactoringsTest extends WorkshopTest {
  private static final String MORE = "more/extra.entity.xml";

  private static ClassMember ships(String name) {
    return new ClassMember("Ship", false, name);
  }

  private List<String> retype(String member, ValueType type) {
    return shop.refactor(new RetypeMember(shop.model(), ships(member), type, false));
  }

  private List<String> setMutable(String member, boolean mutable) {
    return shop.refactor(
        new ChangeMutability(shop.model(), shop.project().locator(), ships(member), mutable));
  }

  @Test
  void renamingAMemberOfTwoLibrariesAndASaveChangesJustThoseLinesAndOneUndoRestoresThem()
      throws IOException {
    shop.write(
            LIBRARY,
            Workshop.LIBRARY.replace("<hold>20</hold>", "<speed >7.50<!-- tuned --></speed >"))
        .write(
            MORE,
            "<entities>\r\n\t<entity type='9' class='Ship'>\r\n\t\t<speed>9</speed>\r\n\t</entity>\r\n\t<entity type='8' class='Entity'><speed>1</speed></entity>\r\n</entities>")
        .write(SAVE, save(ship(1, "speed", "<speed>3</speed>")));
    Map<String, String> before = shop.texts();
    RefactoringPlan plan = shop.plan(new RenameMember(shop.model(), ships("speed"), "pace"));
    assertThat(shop.texts()).isEqualTo(before);
    assertThat(shop.project().history().undoName()).isNull();
    assertThat(plan.summary()).isEqualTo("4 lines in 4 files");
    assertThat(plan.files().get(1).hunks())
        .containsExactly(
            new FileChange.Hunk(
                5, List.of("      <speed>3</speed>"), List.of("      <pace>3</pace>")));

    plan.refactoring().applyTo(shop.project().history());
    shop.save();
    assertThat(shop.text(LIBRARY)).isEqualTo(before.get(LIBRARY).replace("speed", "pace"));
    assertThat(shop.text(MORE))
        .isEqualTo(before.get(MORE).replace("<speed>9</speed>", "<pace>9</pace>"));
    assertThat(Files.readString(shop.path(SAVE)))
        .isEqualTo(before.get(SAVE).replace("<speed>3</speed>", "<pace>3</pace>"));
    assertThat(shop.text(SCHEMA)).isEqualTo(before.get(SCHEMA).replace("speed", "pace"));
    assertThat(shop.codes()).isEmpty();
    shop.undo();
    assertThat(shop.texts()).isEqualTo(before);
  }

  @Test
  void aRenameReachesSubclassesComponentsAndDefaultsTakenFromTheMember() {
    shop.write(
            SCHEMA,
            """
        <schema><class name="A"><member name="x" type="int"/></class>
        <class name="B" extends="A"><member name="x" type="int" max="5"/><member name="y" type="int" default-from="x"/></class>
        <component name="C"><member name="x" type="int"/></component></schema>""")
        .write(
            LIBRARY,
            "<entities><entity type='1' class='B'><x>4</x><components><component class='C'><x>2</x></component></components></entity></entities>");
    shop.refactor(new RenameMember(shop.model(), new ClassMember("B", false, "x"), "z"));
    assertThat(shop.value(shop.descriptor(1), "y")).isEqualTo("4");
    assertThat(shop.definition("A/z").isLive()).isTrue();
    assertThat(shop.value(shop.descriptor(1), "C.x")).isEqualTo("2");
    shop.refactor(new RenameMember(shop.model(), new ClassMember("C", true, "x"), "w"));
    assertThat(shop.value(shop.descriptor(1), "C.w")).isEqualTo("2");
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void aValueInheritedFromAnotherClassSurvivesARename() {
    shop.write(
        LIBRARY,
        "<entities><entity type='1' class='Entity'><hold>7</hold></entity><entity type='2' class='Ship' extends='1'/></entities>");
    shop.refactor(new RenameMember(shop.model(), ships("hold"), "cargo"));
    assertThat(shop.value(shop.descriptor(2), "cargo")).isEqualTo("7");
    assertThat(shop.value(shop.descriptor(1), "hold")).isEqualTo("7");
  }

  @ParameterizedTest
  @CsvSource({
    "hold,speed,already has",
    "hold,position,already has",
    "mesh,model,built in",
    "name,title,built in",
    "hold,odd,already writes",
    "hold,2x,cannot be a name",
    "hold,entities,structure",
    "nope,x,Nothing declares"
  })
  void aRenameThatCannotBeMadeSaysWhy(String from, String to, String reason) {
    shop.write(SAVE, save(ship(1, "A", "<odd>1</odd>")));
    assertThatThrownBy(() -> shop.plan(new RenameMember(shop.model(), ships(from), to)))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(reason);
  }

  @Test
  void aFileThatDoesNotParseIsNamedAsUnmended() {
    shop.write(SAVE, "<save>");
    assertThat(shop.plan(new RenameMember(shop.model(), ships("hold"), "cargo")).losses())
        .containsExactly("game.save.xml does not parse, so no use in it is mended.");
  }

  @Test
  void retypingIntToFloatKeepsEveryValueAndChangesOnlyTheSchema() {
    Map<String, String> expected = new HashMap<>(shop.texts());
    expected.put(SCHEMA, Workshop.SCHEMA.replace("type=\"int\"", "type=\"float\""));
    assertThat(retype("hold", ValueType.FLOAT)).isEmpty();
    assertThat(shop.texts()).isEqualTo(expected);
  }

  @Test
  void aLossyRetypeListsWhatWouldBeLost() {
    shop.write(
        SAVE,
        save(
            ship(1, "A", "<speed>2.5</speed>"),
            ship(2, "B", "<speed>4.0</speed>"),
            ship(3, "C", "<speed>fast</speed>")));
    assertThat(retype("speed", ValueType.INT))
        .containsExactly(
            "The speed of 'A' in game.save.xml: '2.5' becomes '3'.",
            "The speed of 'C' in game.save.xml: 'fast' is lost.");
    assertThat(shop.value(shop.entity("B"), "speed")).isEqualTo("4");
    assertThat(shop.codes()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "INT|BOOL|1|1|true", "INT|BOOL|7|true|false", "BOOL|INT|TRUE|1|true",
            "FLOAT|VEC3|2|2 2 2|true", "VEC3|FLOAT|1 2 3|1|false",
        "VEC2|VEC3|1, 2|1 2 0|true", "VEC3|VEC2|1 2 3|1 2|false", "FLOAT|INT|1e3|1000|true",
            "FLOAT|INT|1e-99999999|0|true", "FLOAT|INT|1e30||false",
        "COLOR|VEC3|#FF0000|1 0 0|true", "STRING|ENUM|two words||false", "STRING|INT|12|12|true"
      })
  void aConversionSaysWhetherItIsExact(
      ValueType from, ValueType to, String text, String expected, boolean exact) {
    assertThat(ValueConversion.of(text, from, to))
        .isEqualTo(expected == null ? null : new ValueConversion(expected, exact));
  }

  @Test
  void anEnumTakesTheValuesInUseAndAListThatBecomesOneValueLosesTheRest() {
    shop.write(
        SAVE,
        save(
            ship(1, "A", "<escorts>2</escorts>", "<escorts>3</escorts>"),
            ship(2, "B"),
            ship(3, "C")));
    assertThat(retype("hold", ValueType.ENUM)).isEmpty();
    assertThat(shop.value(shop.definition("Ship/hold"), "@values")).isEqualTo("20 10");
    assertThat(retype("escorts", ValueType.ENTITY))
        .containsExactly("The escorts of 'A' in game.save.xml: '3' is lost.");
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void whatARetypeDoesToUnwrittenValuesLimitsAndDependentDefaultsIsListed() {
    shop.write(
            SCHEMA,
            "<schema><class name='Ship'><member name='rank'/><member name='top' type='float' max='2.5'/><member name='now' type='float' default-from='top'/></class></schema>")
        .write(
            LIBRARY,
            "<entities><entity type='1' class='Ship'><rank>Boss</rank><top>2.5</top></entity><entity type='2' class='Ship'/></entities>");
    assertThat(retype("rank", ValueType.ENUM))
        .containsExactly("Where nothing writes Ship.rank, it was '' and becomes 'Boss'.");
    assertThat(retype("top", ValueType.INT)).hasSize(1);
    assertThat(shop.codes()).isEmpty();
    assertThat(retype("top", ValueType.VEC3))
        .containsExactly("Ship.now starts at top, but stays float. Retype it too.");
    assertThat(shop.codes()).containsExactly("bad-value");
  }

  @Test
  void aCommentInsideARemovedValueStays() {
    shop.write(SAVE, save(ship(1, "A", "<speed><!-- tuned -->8</speed>")));
    setMutable("speed", false);
    assertThat(shop.text(SAVE)).isEqualTo(save(ship(1, "A", "<!-- tuned -->")));
  }

  @Test
  void aSaveThatAppearedSinceTheProjectOpenedIsTakenIn() {
    shop.project();
    shop.write(SAVE, save(ship(1, "A", "<speed>8</speed>"))).project().addNewFilesFromDisk();
    shop.refactor(new RenameMember(shop.model(), ships("speed"), "pace"));
    assertThat(shop.text(SAVE)).contains("<pace>8</pace>");
  }

  @Test
  void aMemberThatNoSchemaDeclaresIsDeclaredToBeRetyped() {
    shop.write(SAVE, save(ship(1, "A", "<odd>2</odd>")));
    assertThat(retype("odd", ValueType.VEC2)).isEmpty();
    assertThat(shop.value(shop.entity("A"), "odd")).isEqualTo("2 2");
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void aConstantMadeMutableIsWrittenIntoSavesButNotTemplates() {
    shop.write(SAVE, save(ship(1, "A"), ship(2, "B", "<hold>99</hold>")))
        .write(TEMPLATE, save(ship("T")));
    assertThat(setMutable("hold", true))
        .containsExactly(
            "The hold of 'B' in game.save.xml: '99', which the game ignores, is lost.");
    assertThat(shop.text(SAVE))
        .isEqualTo(save(ship(1, "A", "<hold>20</hold>"), ship(2, "B", "<hold>20</hold>")));
    assertThat(shop.text(TEMPLATE)).isEqualTo(save(ship("T")));
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void aMutableMadeConstantKeepsWhatMostInstancesOfEachDescriptorHave() {
    shop.write(
        SAVE,
        save(
            ship(1, "A", "<speed>8</speed>"),
            ship(2, "B", "<speed>8</speed>"),
            ship(3, "C", "<speed>2</speed>"),
            Xml.entity("type='5' id='4'", "Raid")));
    assertThat(setMutable("speed", false))
        .containsExactly("The speed of 'C' in game.save.xml: '2' becomes '8'.");
    assertThat(shop.value(shop.entity("A"), "speed")).isEqualTo("8");
    assertThat(shop.value(shop.entity("Raid"), "speed")).isEqualTo("5");
    assertThat(shop.text(SAVE)).doesNotContain("speed");
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void aReferenceKeepsItsTargetWhenItTurnsConstantAndBack() {
    String save = save(ship(1, "A", target(2)), Xml.entity("type='3' id='2'", "Home"));
    shop.write(SAVE, save);
    assertThat(setMutable("target", false)).isEmpty();
    assertThat(shop.value(shop.descriptor(4), "target")).isEqualTo("Home");
    assertThat(setMutable("target", true)).isEmpty();
    assertThat(shop.text(SAVE)).isEqualTo(save);
  }

  @Test
  void thePreviewOfALongFileListsExactlyTheLinesThatChange() {
    String before =
        IntStream.range(0, 20_000)
            .mapToObj(i -> "<a>" + i + "</a>\n<b/>\n")
            .collect(Collectors.joining());
    FileChange change =
        FileChange.between(folder, "", before, before.replace("0</a>\n", "0</a>\n<c/>\n"));
    assertThat(change.hunks())
        .hasSize(2000)
        .allMatch(
            hunk ->
                hunk.removed().isEmpty()
                    && hunk.added().equals(List.of("<c/>"))
                    && hunk.line() % 20 == 2);
  }
}
