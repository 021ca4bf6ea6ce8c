package org.orrery.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.model.Entity;
import org.orrery.testing.Workshop;

class CellEditsTest extends TableTest {
  @Test
  void aPastedBlockIsOneUndoStep() {
    shop.write(SAVE, FLEET);
    open(SAVE);
    edits().paste(block("Ship 10", "visible"), "FALSE\t1,5 2 3\r\ntrue\t'-1 0 0\r\n");
    assertThat(shop.text(SAVE))
        .contains(
            "<visible>false</visible><position>1.5 2 3</position>", "<position>-1 0 0</position>")
        .doesNotContain("<visible>true");
    shop.undo();
    assertThat(shop.text(SAVE)).isEqualTo(FLEET);
  }

  @Test
  void oneBadCellRefusesTheWholePasteAndIsNamed() {
    shop.write(SAVE, FLEET);
    open(SAVE);
    assertThatThrownBy(() -> edits().paste(block("Ship 10", "speed"), "1\nfast\n3"))
        .hasMessage(
            "Nothing changed. Row 2 ('Ship 2'), column speed: speed must be a number, not 'fast'.");
    assertThatThrownBy(() -> edits().paste(block("Ship 3", "speed"), "1\n2"))
        .hasMessageContaining("has 2 rows, and the table only 1");
    assertThat(shop.text(SAVE)).isEqualTo(FLEET);
    assertThat(history().undoName()).isNull();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void pastingWhatWasCopiedChangesNothing(boolean decimalCommas) {
    shop.write(SAVE, FLEET);
    for (String file : List.of(LIBRARY, SAVE)) {
      open(file);
      CellRange all = new CellRange(table.rows(), table.columns());
      assertThat(edits().paste(all, TableText.toClipboard(table, all, decimalCommas)).changed())
          .isZero();
    }
    assertThat(history().undoName()).isNull();
  }

  @Test
  void anotherSpellingOfThePresentValueChangesNoByte() {
    shop.write(SAVE, FLEET);
    open(SAVE);
    edits().paste(block("Ship 10", "speed"), "9.0\n10,5\n5,00");
    assertThat(shop.text(SAVE)).isEqualTo(FLEET);
  }

  @Test
  void oneValueOverARangePassesOverRowsWithoutTheMemberAndKeepsInheritance() {
    open(LIBRARY);
    edits().paste(block("Nebula,Fighter,Raider", "hold"), "30\n");
    assertThat(shop.text(LIBRARY)).isEqualTo(Workshop.LIBRARY.replace(">20<", ">30<"));
  }

  @Test
  void fillDownCopiesTheTopRowOrTheRowAbove() {
    shop.write(SAVE, FLEET);
    open(SAVE);
    edits().fillDown(block("Ship 3", "speed"));
    assertThat(cell("Ship 3", "speed").text()).isEqualTo("10.50");
    assertThat(edits().fillDown(block("Ship 10,Ship 2,Ship 3", "speed"))).isEqualTo(2);
    assertThat(cell("Ship 3", "speed").text()).isEqualTo("9");
  }

  @Test
  void resettingBringsTheInheritedValueBackButKeepsADescriptorsClass() {
    open(LIBRARY);
    edits().type(row("Raider"), column("hold"), "7");
    edits().reset(block("Nebula,Raider", "hold"));
    assertThat(cell("Raider", "hold").text()).isEqualTo("20");
    assertThat(cell("Raider", "hold").isWritten()).isFalse();
    assertThatThrownBy(() -> edits().reset(block("Fighter", "class")))
        .hasMessageContaining("needs a class");
  }

  @Test
  void typingTakesADecimalCommaTheStartOfAChoiceAndAListBetweenBars() {
    shop.write(SAVE, FLEET);
    open(SAVE);
    edits().type(row("Ship 2"), column("speed"), "1,234");
    edits().type(row("Ship 2"), column("visible"), "F");
    edits().type(row("Ship 2"), column("escorts"), "Ship 10|4");
    assertThat(shop.text(SAVE))
        .contains(
            "<speed>1.234</speed><visible>false</visible><escorts>2</escorts><escorts>4</escorts>");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"=1+1", "+A1", "-A1", "@SUM(1)", "'=kept", "-1 2", "a\t=b", "a\n=b", "\"q\""})
  void copiedTextNeverRunsAsAFormulaAndComesBackWhole(String label) {
    open(LIBRARY);
    Entity fighter = row("Fighter");
    CellRange source = block("Fighter", "label");
    edits().type(fighter, column("label"), label);
    String clip = TableText.toClipboard(table, source, false);
    assertThat(clip).matches("(?s)['\"].*");
    edits().paste(block("Raider", "label"), clip);
    assertThat(shop.descriptor(5).name()).isEqualTo(label);
  }

  @ParameterizedTest
  @CsvSource({"True,False", "TRUE,FALSE", "true,false"})
  void aTickIsSpelledAsTheRestOfItsColumn(String yes, String no) {
    shop.write(
        SAVE,
        FLEET.replace("<speed>9</speed>", "<visible>" + yes + "</visible><lit>" + no + "</lit>"));
    open(SAVE);
    edits().toggle(cell("Ship 2", "visible"), block("Ship 2", "visible"));
    edits().toggle(cell("Ship 2", "lit"), block("Ship 2,Ship 10", "lit"));
    assertThat(
            List.of(
                cell("Ship 2", "visible").text(),
                cell("Ship 2", "lit").text(),
                cell("Ship 10", "lit").text()))
        .containsExactly(no, yes, yes);
  }
}
