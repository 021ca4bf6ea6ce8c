package org.orrery.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.orrery.edit.TreeEdits;
import org.orrery.model.MemberPath;
import org.orrery.session.Selection;
import org.orrery.table.stats.Plot;
import org.orrery.table.stats.Summary;

class ComparingTest extends MonstersTest {
  @Test
  void itOpensOnTheNumbersThatDifferAndAnEditOnlyAddsColumns() {
    openMonsters();
    assertThat(headings()).containsExactly("label", "health", "damage", "kind", "type", "mesh");
    assertThat(table.allColumns())
        .hasSize(6 + table.hiddenColumnCount())
        .extracting(Column::title)
        .contains("armor");

    edits().paste(block("Rat,Ghoul,Wolf,Lich,Dragon", "damage"), "7");
    shop.set(row("Wolf"), "armor", "9");
    change(query -> query.sortedBy("health"));
    assertThat(headings())
        .containsExactly("label", "health", "damage", "kind", "type", "mesh", "armor");

    change(query -> query.withFilter("undead"));
    assertThat(headings()).containsExactly("label", "health", "type", "mesh");
  }

  @Test
  void oneInstanceAmongManyMakesItsColumnDiffer() {
    String ship = "<entity type=\"4\"/>\n";
    shop.write(
        SAVE,
        "<save><entities>"
            + ship.repeat(998)
            + "<entity type=\"4\"><speed>1</speed></entity>"
            + ship
            + "</entities></save>");
    open(SAVE);
    table.show(TableQuery.initial(table.file()));
    assertThat(headings()).containsExactly("name", "speed");
  }

  @Test
  void columnsHideMovePinAndComeBack() {
    openMonsters();
    table.show(table.queryEdits().moving(3, 1));
    change(query -> query.withLayout(query.layout().hiding("health").pinning("mesh", true)));
    assertThat(headings()).containsExactly("label", "mesh", "kind", "damage", "type");
    table.show(table.queryEdits().moving(3, 1));
    assertThat(headings()).containsExactly("label", "damage", "mesh", "kind", "type");
    assertThat(table.pinnedColumnCount()).isEqualTo(3);

    table.show(table.queryEdits().showing(MemberPath.of("armor")));
    table.show(table.queryEdits().showing(MemberPath.of("health")));
    assertThat(headings())
        .containsExactly("label", "damage", "mesh", "kind", "armor", "health", "type");
  }

  @Test
  void anExportHasItsKeysTheEqualColumnsAndTheCollapsedRows() {
    openMonsters();
    change(
        query -> query.groupedBy("kind").withLayout(query.layout().hiding("type").hiding("mesh")));
    table.groups().collapseOnly(List.of("beast"));
    table = table.forExport();
    assertThat(headings())
        .startsWith("label", "type", "class", "extends")
        .contains("armor")
        .doesNotContain("mesh");
    assertThat(titles()).containsExactly("Rat", "Wolf", "Dragon", "Ghoul", "Lich");
  }

  @Test
  void groupsHaveHeadersAndAFillPassesOverACollapsedGroup() {
    openMonsters();
    change(query -> query.groupedBy("kind").withSort("health", true));
    RowGroups groups = table.groups();
    assertThat(titles()).containsExactly("Dragon", "Wolf", "Rat", "Lich", "Ghoul");
    assertThat(List.of(groups.lineOf(0), groups.lineOf(3), groups.rowAt(5), groups.lineCount()))
        .containsExactly(1, 5, 3, 7);
    assertThat(groups.headerAt(4).key()).isEqualTo("undead");
    assertThat(groups.headerAt(3)).isNull();

    groups.toggle(groups.headerAt(0));
    assertThat(groups.lineOf(0)).isEqualTo(2);
    CellCursor cursor = new CellCursor(table, new Selection());
    cursor.moveTo(0, 1);
    cursor.extendTo(9, 1);
    edits().fillDown(cursor.block());
    assertThat(shop.value(row("Ghoul"), "health")).isEqualTo("40");
    assertThat(shop.value(shop.descriptor(50), "health")).isEqualTo("10");

    edits().type(row("Lich"), column("kind"), "beast");
    assertThat(titles()).containsExactly("Dragon", "Lich", "Wolf", "Rat", "Ghoul");
    shop.edit(edit -> TreeEdits.delete(edit, List.of(row("Ghoul"))));
    assertThat(groups.all()).hasSize(1);
  }

  @Test
  void theFooterAndTheOutliersFollowEditsAndUndo() {
    openMonsters();
    assertThat(series("health").summary()).isEqualTo(new Summary(5, 10, 120, 500, -10, 70));
    assertThat(series("health").summary().outlier(500)).isEqualTo(1);
    assertThat(series("health").summary().share(40)).isEqualTo(0.5);

    edits().type(row("Dragon"), column("health"), "50");
    assertThat(table.series(column("health")).summary().mean()).isEqualTo(30);
    assertThat(table.numbers().hasWork()).as("only the edited row is read again").isFalse();
    edits().type(row("Rat"), column("health"), "45");
    assertThat(series("health").summary()).isEqualTo(new Summary(5, 20, 37, 50, 7.5, 67.5));
    edits().type(row("Lich"), column("health"), "5");
    assertThat(series("health").summary()).isEqualTo(new Summary(5, 5, 30, 50, -17.5, 82.5));
    shop.undo();
    shop.undo();
    shop.edit(edit -> TreeEdits.delete(edit, List.of(row("Rat"))));
    assertThat(series("health").summary().min()).isEqualTo(20);
    shop.undo();
    shop.undo();
    assertThat(series("health").summary().mean()).isEqualTo(120);
  }

  @Test
  void theFooterFollowsAValueThatInstancesInherit() {
    shop.write(SAVE, FLEET);
    open(SAVE);
    assertThat(series("hold").summary().max()).isEqualTo(20);
    shop.set(shop.descriptor(4), "hold", "70");
    assertThat(series("hold").summary().min()).isEqualTo(70);
  }

  @Test
  void aFormulaColumnSortsHasAFooterAndIsReadOnly() {
    openMonsters();
    table.show(
        table.queryEdits().withFormula("", "hits", "health / damage").withSort("hits", true));
    assertThat(headings()).startsWith("label", "hits", "health");
    assertThat(titles()).containsExactly("Dragon", "Rat", "Ghoul", "Wolf", "Lich");
    assertThat(cell("Ghoul", "hits").text()).isEqualTo("7.5");
    assertThat(cell("Lich", "hits").hasFailedFormula()).isTrue();
    assertThat(cell("Lich", "hits").explanation()).containsIgnoringCase("zero");
    assertThat(series("hits").summary().count()).isEqualTo(4);
    edits().type(row("Dragon"), column("damage"), "2");
    assertThat(series("hits").summary().max()).isEqualTo(250);
    assertThatThrownBy(() -> edits().type(row("Rat"), column("hits"), "1"))
        .hasMessage("hits is the result of health / damage, so it cannot be edited.");
    assertThat(table.forExport().columns()).noneMatch(Column::isFormula);

    table.show(table.queryEdits().withFormula("hits", "tough", "health > 25").groupedBy("tough"));
    assertThat(table.query().sortBy()).isEqualTo("tough");
    assertThat(table.groups().all())
        .extracting(group -> group.key() + group.rows().size())
        .containsExactly("true3", "false2");
    assertThatThrownBy(() -> table.queryEdits().withFormula("", "kind", "1"))
        .hasMessageStartingWith("There is already a column called 'kind'.");
    assertThatThrownBy(() -> table.queryEdits().withFormula("", "", "helth * 2"))
        .hasMessageContaining("Did you mean health");
  }

  @Test
  void aFormulaFollowsTheEntityThatItRefersTo() {
    shop.write(SAVE, FLEET);
    open(SAVE);
    table.show(table.queryEdits().withFormula("", "prey", "target.speed * 2"));
    assertThat(series("prey").summary().mean()).isEqualTo(18);
    shop.set(row("Ship 10"), "speed", "4");
    assertThat(series("prey").summary().mean()).isEqualTo(8);
  }

  @Test
  void aDerivedMemberIsAmongTheColumnsThatDiffer() {
    openMonsters();
    shop.retype(
        "monsters.schema.xml",
        text ->
            text.replace(
                "</class>",
                "<member name='threat' type='int' formula='health * damage'/></class>"));
    assertThat(headings()).startsWith("label", "health", "damage", "threat");
    edits().type(row("Rat"), column("damage"), "900");
    assertThat(series("threat").summary().max()).isEqualTo(9000);
  }

  @Test
  void aChartFindsTheRowsOfItsPointsAndBars() {
    openMonsters();
    Plot points = new Plot(table.numbers(), series("damage"), series("health"));
    assertThat(points.nearest(points.xAxis().place(5), points.yAxis().place(495), 0.03, 0.03))
        .isSameAs(row("Dragon"));
    assertThat(points.nearest(0, 1, 0.03, 0.03)).isNull();
    assertThat(points.within(points.xAxis().place(2), 0, 1, 0.5))
        .containsExactly(row("Ghoul"), row("Wolf"));

    Plot spread = new Plot(table.numbers(), series("health"), null);
    assertThat(spread.bars()).containsExactly(4, 0, 0, 0, 0, 1);
    assertThat(spread.rowsInBars(5, 5)).containsExactly(row("Dragon"));
    Plot kinds = new Plot(table.numbers(), series("kind"), null);
    assertThat(kinds.xAxis().labels()).containsExactly("beast", "undead");
    assertThat(kinds.bars(List.of(row("Lich")))).containsExactly(0, 1);
    assertThat(new Plot(table.numbers(), series("armor"), null).bars()).containsExactly(5);
  }
}
