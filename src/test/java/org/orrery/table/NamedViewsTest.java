package org.orrery.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.edit.refactor.RenameDefinition;
import org.orrery.edit.refactor.RenameMember;
import org.orrery.model.ClassMember;
import org.orrery.model.Entity;
import org.orrery.model.ModelChange;
import org.orrery.table.views.NamedView;
import org.orrery.table.views.TableState;
import org.orrery.table.views.ViewEdits;
import org.orrery.testing.Games;
import org.orrery.testing.Workshop;

class NamedViewsTest extends MonstersTest {
  private static final String SETTINGS = "orrery.xml";

  private NamedView view() {
    return NamedView.allIn(shop.model()).get(0);
  }

  private void saveView() {
    openMonsters();
    change(
        query ->
            query
                .withClass("Monster")
                .withFilter("o")
                .withSort("health", true)
                .groupedBy("kind")
                .withChart("health", "damage")
                .withLayout(query.layout().pinning("health", true).hiding("mesh")));
    shop.edit(edit -> ViewEdits.add(edit, table.file(), " Balance ", table.query()));
  }

  @Test
  void aViewIsSavedUpdatedRenamedAndDeletedWithUndo() {
    saveView();
    String saved = shop.text(SETTINGS);
    assertThat(saved)
        .isEqualToIgnoringWhitespace(
            """
        <orrery>
          <view name="Balance" file="monsters.entity.xml" class="Monster" filter="o" sort="health"
              descending="true" group="kind" chart-x="health" chart-y="damage">
            <column name="health" pinned="true"/>
            <column name="mesh" hidden="true"/>
          </view>
        </orrery>
        """);
    assertThat(saved.lines()).as("each column has a line, so that changes merge").hasSize(6);
    assertThat(view().query()).isEqualTo(table.query());
    assertThat(shop.problems())
        .noneMatch(problem -> problem.document().fileName().equals(SETTINGS));
    assertThatThrownBy(
            () -> shop.edit(edit -> ViewEdits.add(edit, table.file(), "balance", table.query())))
        .hasMessage("There is already a view called 'Balance'.");

    List<ModelChange> changes = new ArrayList<>();
    shop.model().addListener(changes::add);
    table.show(table.queryEdits().moving(2, 1).withFooter(false));
    shop.edit(edit -> ViewEdits.update(edit, view(), table.file(), table.query()));
    shop.edit(edit -> ViewEdits.rename(edit, shop.model(), view(), "Q & A"));
    assertThat(view().query()).isEqualTo(table.query());
    assertThat(view().name()).isEqualTo("Q & A");
    shop.edit(edit -> ViewEdits.delete(edit, shop.model(), view()));
    assertThat(NamedView.allIn(shop.model())).isEmpty();
    shop.undo();
    shop.undo();
    shop.undo();
    assertThat(shop.text(SETTINGS)).isEqualTo(saved);
    assertThat(changes)
        .as("no entity is read again")
        .hasSize(6)
        .allMatch(
            change ->
                !change.definitionsChanged()
                    && change.altered().stream().noneMatch(Entity::isDescriptor));
  }

  @Test
  void aViewAndTheTabThatShowsItFollowRenames() {
    saveView();
    TableState state = new TableState(table.file());
    state.open(table.file(), view());
    shop.refactor(
        new RenameMember(shop.model(), new ClassMember("Monster", false, "health"), "life"));
    shop.refactor(new RenameDefinition(shop.model(), "class", "Monster", "Foe"));
    state.follow(shop.model());
    assertThat(shop.text(SETTINGS))
        .contains("class=\"Foe\"", "sort=\"life\"", "chart-x=\"life\"", "<column name=\"life\"");
    table.show(state.query());
    assertThat(table.queryEdits().missingNames()).isEmpty();
    assertThat(headings()).startsWith("label", "life");
  }

  @Test
  void aComponentsRenameReachesItsColumns() {
    shop.write(
        "gear.schema.xml",
        "<schema><component name='Gear'><member name='rank'/></component></schema>");
    shop.write(
        SETTINGS,
        "<orrery><view name='V' file='"
            + LIBRARY
            + "' group='Gear.rank' sort='Gearbox.rank'/></orrery>");
    shop.refactor(new RenameDefinition(shop.model(), "component", "Gear", "Kit"));
    assertThat(shop.text(SETTINGS)).contains("group='Kit.rank' sort='Gearbox.rank'");
  }

  @Test
  void aViewThatNamesWhatIsGoneSaysSoAndKeepsIt() {
    shop.write(
        SETTINGS,
        """
        <orrery>
          <view name="Old" file="monsters.entity.xml" class="Beast" sort="mana" later="kept">
            <!-- for the casters -->
            <column name="mana"/>
            <column name="kind"/>
            <column name="cost" formula="mana * 2"/>
          </view>
        </orrery>
        """);
    openMonsters();
    String before = shop.text(SETTINGS);
    table.show(view().query());
    assertThat(table.queryEdits().missingNames()).containsExactly("Beast", "mana");
    assertThat(table.queryEdits().formulaMistakes())
        .containsExactly("The column 'cost' has a mistake. Nothing here is called mana.");
    assertThat(titles()).hasSize(5);
    assertThat(headings()).startsWith("label", "kind");
    shop.edit(
        edit -> ViewEdits.update(edit, view(), table.file(), table.query().groupedBy("kind")));
    assertThat(shop.text(SETTINGS)).isEqualTo(before.replace("kept\"", "kept\" group=\"kind\""));
    table.show(table.queryEdits().withoutMissingNames());
    assertThat(table.queryEdits().missingNames()).isEmpty();
  }

  @Test
  void aTabsStateSurvivesAsTextAndDamagedTextGivesTheDefault() {
    saveView();
    TableState state = new TableState(table.file());
    state.open(table.file(), view());
    state.setQuery(state.query().withFilter("a < \"b\" && c"));
    state.setPosition(new TableState.Scroll(3, 120), Set.of("", "undead"), null);
    TableState back = TableState.parse(table.file(), state.text());
    assertThat(
            List.of(
                back.query(),
                back.scroll(),
                back.collapsed(),
                back.view().name(),
                back.isModified()))
        .containsExactly(state.query(), state.scroll(), state.collapsed(), "Balance", true);
    assertThat(TableState.parse(table.file(), "<view <").query())
        .isEqualTo(TableQuery.initial(table.file()));
  }

  @Test
  void aTabsUnsavedChoicesFollowRenamesAndTheirUndo() {
    openMonsters();
    TableState state = new TableState(table.file());
    shop.model().tabViews().setSource(() -> List.of(state.asView(table.file())));
    TableQuery before =
        table
            .queryEdits()
            .withFormula("", "hits", "health / damage")
            .withClass("Monster")
            .withFilter("health > 10 && label != \"Lich\"")
            .withSort("health", true)
            .withChart("health", "hits");
    before = before.withLayout(before.layout().pinning("health", true));
    state.setQuery(before);
    RenameMember rename =
        new RenameMember(shop.model(), new ClassMember("Monster", false, "health"), "life");
    shop.plan(rename);
    assertThat(state.query()).as("a preview changes nothing").isEqualTo(before);

    shop.refactor(rename);
    shop.refactor(new RenameDefinition(shop.model(), "class", "Monster", "Foe"));
    shop.set(shop.descriptor(53), "label", "Wight");
    table.show(state.query());
    assertThat(table.queryEdits().missingNames()).isEmpty();
    assertThat(titles()).containsExactly("Dragon", "Ghoul", "Wolf");
    assertThat(headings()).startsWith("label", "life", "hits");
    assertThat(cell("Dragon", "hits").text()).isEqualTo("100");

    state.setQuery(state.query().groupedBy("kind"));
    shop.undo();
    shop.undo();
    shop.undo();
    assertThat(state.query()).isEqualTo(before.groupedBy("kind"));
  }

  @Test
  void theTableOfAGameShowsDerivedMembersAndItsViewFollowsTheirRename(@TempDir Path games) {
    try (Workshop mod = Games.treeMod(games)) {
      mod.write(
          "balance.schema.xml",
          "<schema><class name='unit'><member name='bulk' type='int' formula='parameters.armor * 2'/></class></schema>");
      mod.write(
          SETTINGS,
          "<orrery profile='megaglest'><layer path='../game'/><view name='V' filter='bulk > 1' sort='bulk'/></orrery>");
      Function<String, List<String>> column =
          heading -> {
            EntityTable game =
                new EntityTable(
                    mod.model().prefabIndex().file(), NamedView.allIn(mod.model()).get(0).query());
            return game.rows().stream()
                .map(row -> game.cell(row, game.columnNamed(heading)).text())
                .toList();
          };
      assertThat(column.apply("bulk")).containsExactly("10", "18");
      mod.set(Games.named(mod, "guard"), "parameters.armor.@value", "20");
      assertThat(column.apply("bulk")).containsExactly("18", "40");
      mod.refactor(new RenameMember(mod.model(), new ClassMember("unit", false, "bulk"), "mass"));
      assertThat(column.apply("mass")).containsExactly("18", "40");
    }
  }

  @Test
  void aColumnThatIsHeadedByItsFormulaGetsTheRenamedFormulaAsItsHeading() {
    openMonsters();
    table.show(table.queryEdits().withFormula("", "", "health * 2").withSort("health * 2", true));
    shop.edit(edit -> ViewEdits.add(edit, table.file(), "V", table.query()));
    shop.refactor(
        new RenameMember(shop.model(), new ClassMember("Monster", false, "health"), "life"));
    table.show(view().query());
    assertThat(titles()).startsWith("Dragon", "Lich");
    assertThat(cell("Rat", "life * 2").explanation()).startsWith("This is the result of life * 2");
  }
}
