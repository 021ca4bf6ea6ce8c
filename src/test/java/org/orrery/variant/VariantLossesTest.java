package org.orrery.variant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.variant.VariantsTest.BASE;
import static org.orrery.variant.VariantsTest.BASE_TEXT;
import static org.orrery.variant.VariantsTest.HARD;
import static org.orrery.variant.VariantsTest.HARD_TEXT;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.check.rule.Problem;
import org.orrery.edit.TreeEdits;
import org.orrery.edit.refactor.Refactorings;
import org.orrery.merge.MakeVariant;
import org.orrery.model.Entity;
import org.orrery.testing.Workshop;

/** What a variant could lose or change without a word. */
class VariantLossesTest {
  @TempDir Path folder;
  private Workshop shop;

  @BeforeEach
  void writeGame() {
    shop = VariantsTest.game(folder.resolve("game"));
  }

  @AfterEach
  void close() {
    shop.close();
  }

  private Entity in(String file, String name) {
    return shop.file(file).named(name).iterator().next();
  }

  private List<String> renameLevel() {
    return shop.refactor(
        Refactorings.renaming(shop.definition("Monster/level"), "rank", shop.project().locator()));
  }

  @Test
  void aRefactoringKeepsAValueThatIsLikeTheBasesAndItsPlaceBesideItsComment() {
    String text =
        """
      <save extends="base.newgame.xml">
        <change entity="Skeleton">
          <!-- Never above 2. -->
          <level>2</level>
          <leader>Rat</leader>
        </change>
      </save>
      """;
    shop.write(HARD, text);
    renameLevel();
    assertThat(shop.text(HARD)).isEqualTo(text.replace("level", "rank"));
  }

  @Test
  void aRefactoringNamesADifferenceThatItCannotReach() {
    shop.write(HARD, HARD_TEXT.replace("Crypt/Skeleton", "Ghost"));
    assertThat(
            shop.refactor(
                Refactorings.renaming(
                    shop.definition("Monster/gold"), "coins", shop.project().locator())))
        .isEmpty();
    assertThat(renameLevel()).singleElement().asString().startsWith(HARD + ":2 holds 'level'");
  }

  @Test
  void whatAnOperationHoldsAndNothingReadsIsAnError() {
    shop.write(
        HARD,
        """
      <save extends="base.newgame.xml">
        <add undr="Crypt"><entity type="2" class="Item"><name>Key</name></entity></add>
        <move entity="Chest" to="Hall"/>
        <remove entity="Crypt/Rat[2]"><level>3</level></remove>
        <change entity="Skeleton">5</change>
      </save>
      """);
    assertThat(shop.problems())
        .extracting(Problem::message)
        .satisfiesExactly(
            first -> assertThat(first).contains("undr"),
                second -> assertThat(second).contains("attribute to"),
            third -> assertThat(third).contains("holds values"),
                fourth -> assertThat(fourth).contains("holds text"));
  }

  @Test
  void aGroupWithAnExtendsAttributeAndWrappedPartsOpensWhole() {
    shop.write(
        "old.ent",
        "<group extends='x'><parts><entity name='a' parent='' type='Entity'/></parts></group>");
    assertThat(in("old.ent", "a").isPart()).isTrue();
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void aSaveThatExtendsATemplateLacksEveryId() {
    shop.write("x.save.xml", "<save extends='base.newgame.xml'/>");
    assertThat(shop.codes()).filteredOn("missing-id"::equals).hasSize(7);
  }

  @Test
  void anEncodingThatLacksInheritedCharactersIsAnError() {
    shop.write(HARD, "<?xml version='1.0' encoding='ISO-8859-1'?>" + HARD_TEXT);
    assertThat(shop.codes()).isEmpty();
    shop.edit(edit -> TreeEdits.rename(edit, in(BASE, "Hall"), "Зал"));
    assertThat(shop.codes()).containsExactly("bad-base");
  }

  @Test
  void anInheritedPathThatFindsAnotherFileIsReported() {
    shop.write(
            "more.schema.xml",
            "<schema><class name='Sign'><member name='text' type='file' mutable='true'/></class></schema>")
        .write("more.entity.xml", "<entities><entity type='90' class='Sign'/></entities>")
        .write("a/text.txt", "a")
        .write("b/text.txt", "b")
        .write(
            "a/one.newgame.xml",
            "<save><entities><entity type='90' class='Sign'><text>text.txt</text></entity></entities></save>")
        .write("b/two.newgame.xml", "<save extends='../a/one.newgame.xml'/>");
    assertThat(shop.problems())
        .singleElement()
        .extracting(Problem::message)
        .asString()
        .contains("finds b/text.txt", "a/text.txt in its base");
  }

  @Test
  void aCopySaysWhatNoDifferenceCanHold() {
    shop.write(
        HARD,
        "<?keep me?>"
            + BASE_TEXT
                .replace("<name>Chest</name>", "<name>Chest</name>stray")
                .replaceFirst("<entities>", "<entities sorted='1'><marker/>"));
    assertThat(String.join(" ", shop.refactor(new MakeVariant(shop.file(HARD), shop.file(BASE)))))
        .contains("<?keep me?>", "'stray'", "sorted='1'", "<marker>")
        .doesNotContain("added");
  }

  @Test
  void anEditKeepsTheVariantsOwnLayoutAndComments() {
    String text =
        "<save extends='base.newgame.xml'>\n\t<change entity='Skeleton'>\n\t\t<level>5</level> <!-- Why. -->\n\t</change>\n</save>\n";
    shop.write(BASE, BASE_TEXT.replace("\n", "\r\n")).write(HARD, text);
    shop.set(in(HARD, "Skeleton"), "level", "6");
    shop.set(in(HARD, "Captain"), "level", "7");
    assertThat(shop.text(HARD))
        .isEqualTo(
            text.replace("5", "6")
                .replace(
                    "</save>",
                    "\t<change entity='Hall/Captain'>\n\t\t<level>7</level>\n\t</change>\n</save>"));
  }
}
