package org.orrery.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.orrery.check.rule.Problems;
import org.orrery.edit.TreeEdits;
import org.orrery.session.Selection;

class EntityTableTest extends TableTest {
  @Test
  void aLibraryShowsWhatEachDescriptorWritesInheritsOrLacks() {
    open(LIBRARY);
    assertThat(headings())
        .startsWith("label", "type", "class", "extends")
        .contains("Health.max_health");
    assertThat(cell("Fighter", "hold").isWritten()).isTrue();
    assertThat(cell("Raider", "hold").text()).isEqualTo("20");
    assertThat(cell("Raider", "hold").explanation()).isEqualTo("Inherited from 'Fighter'.");
    assertThat(cell("Raider", "extends").hint()).isEqualTo("Fighter");
    assertThat(cell("Nebula", "hold").applies()).isFalse();
  }

  @Test
  void anInstanceShowsItsParentAndSaysWhyItsConstantsAreLocked() {
    shop.write(SAVE, FLEET);
    open(SAVE);
    assertThat(cell("Ship 2", "parent").text()).isEqualTo("Wing");
    assertThat(cell("Ship 3", "target").hint()).isEqualTo("Ship 10");
    assertThat(cell("Ship 2", "speed").readOnlyReason()).isNull();
    assertThatThrownBy(() -> edits().type(row("Ship 2"), column("hold"), "5"))
        .hasMessage("hold is constant, so it can only be set on the descriptor 'Fighter'.");
  }

  @Test
  void aClassNarrowsRowsAndColumnsAndTheFilterSearchesTheValuesShown() {
    shop.write(SAVE, FLEET);
    open(SAVE);
    table.show(TableQuery.ALL.withClass("Entity"));
    assertThat(titles()).containsExactly("Wing");
    assertThat(headings()).contains("position").doesNotContain("speed");
    table.show(TableQuery.ALL.withFilter("FIGHTER 10.5"));
    assertThat(titles()).containsExactly("Ship 2");
    table.show(TableQuery.ALL.withFilter("80"));
    assertThat(titles()).containsExactly("Ship 10", "Ship 2", "Ship 3");
  }

  @Test
  void sortingKnowsNumbersAndAnEditedRowKeepsItsPlace() {
    shop.write(SAVE, FLEET);
    open(SAVE);
    table.show(TableQuery.ALL.sortedBy("name"));
    assertThat(titles()).containsExactly("Ship 2", "Ship 3", "Ship 10", "Wing");

    table.show(TableQuery.ALL.sortedBy("speed").sortedBy("speed"));
    assertThat(titles()).containsExactly("Ship 2", "Ship 10", "Ship 3", "Wing");
    edits().type(row("Ship 2"), column("speed"), "1");
    assertThat(titles()).containsExactly("Ship 2", "Ship 10", "Ship 3", "Wing");
  }

  @Test
  void rowsAndColumnsFollowEditsMadeElsewhere() {
    open(LIBRARY);
    shop.edit(edit -> TreeEdits.delete(edit, List.of(row("Nebula"))));
    assertThat(titles()).containsExactly("Galaxy", "Group", "Fighter", "Raider");
    shop.undo();
    assertThat(titles()).containsExactly("Galaxy", "Nebula", "Group", "Fighter", "Raider");
    shop.set(row("Raider"), "class_rank", "3");
    assertThat(cell("Raider", "class_rank").text()).isEqualTo("3");
    assertThat(cell("Fighter", "class_rank").readOnlyReason()).isNull();
    assertThat(cell("Group", "class_rank").applies()).isFalse();
  }

  @Test
  void aProblemMarksItsOwnCell() {
    open(LIBRARY);
    edits().type(row("Fighter"), column("speed"), "900");
    Problems problems = shop.settle().project().problems();
    assertThat(table.problemsAt(cell("Fighter", "speed"), problems)).hasSize(1);
    assertThat(table.problemsAt(cell("Fighter", "label"), problems)).isEmpty();
  }

  @Test
  void theSelectedCellsLieInTheRowsOfTheSharedSelection() {
    open(LIBRARY);
    Selection selection = new Selection();
    CellCursor cursor = new CellCursor(table, selection);
    cursor.moveTo(3, 1);
    cursor.extendTo(99, 2);
    assertThat(cursor.block()).isEqualTo(block("Fighter,Raider", "type,class"));
    assertThat(selection.lead()).isSameAs(row("Fighter"));
    selection.set(List.of(row("Raider"), row("Nebula")));
    assertThat(cursor.block()).isEqualTo(block("Nebula,Raider", "type,class"));
  }

  @Test
  void aCursorWithNothingSelectedHasNoRowToExtendFrom() {
    open(LIBRARY);
    CellCursor cursor = new CellCursor(table, new Selection());
    assertThat(cursor.farRow()).isEqualTo(-1);
    cursor.extendTo(1, 0);
    assertThat(cursor.farRow()).isEqualTo(1);
  }
}
