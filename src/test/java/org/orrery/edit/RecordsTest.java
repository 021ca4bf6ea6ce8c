package org.orrery.edit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.check.rule.Fix;
import org.orrery.edit.schema.SchemaEdits;
import org.orrery.model.Catalog;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.MemberPath;
import org.orrery.model.Members;
import org.orrery.model.Value;
import org.orrery.search.SearchResult;
import org.orrery.search.Usages;
import org.orrery.table.EntityTable;
import org.orrery.table.TableExport;
import org.orrery.table.TableImport;
import org.orrery.table.TableQuery;
import org.orrery.testing.Loot;
import org.orrery.testing.WorkshopTest;

/** Records and lists, as the editor's operations and rules see them. */
class RecordsTest extends WorkshopTest {
  private static final MemberPath DROPS = MemberPath.parse("Loot.drops");

  @BeforeEach
  void writeProject() {
    Loot.write(shop);
  }

  private Entity goblin() {
    return shop.descriptor(300);
  }

  private Entity chief() {
    return shop.descriptor(301);
  }

  private List<String> items(Entity entity) {
    return IntStream.rangeClosed(1, Members.find(entity, DROPS).values().size())
        .mapToObj(i -> shop.value(entity, "Loot.drops[" + i + "].item"))
        .toList();
  }

  private void editDrops(Entity entity, Consumer<ListEdits> change) {
    shop.edit(edit -> change.accept(new ListEdits(edit, entity, DROPS)));
  }

  @Test
  void aLeafKnowsItsPlaceAndItsOrigin() {
    assertThat(shop.codes()).isEmpty();
    Value.Items drops = (Value.Items) Value.of(chief(), Members.find(chief(), DROPS));
    Map<String, Value> first = ((Value.Composite) drops.items().get(0)).members();
    Value.Scalar weight = (Value.Scalar) first.get("weight");
    assertThat(weight.text()).isEqualTo("60");
    assertThat(weight.origin()).isSameAs(goblin());
    assertThat(weight.field().attribute()).isEqualTo("weight");
    Value.Scalar most = (Value.Scalar) ((Value.Composite) first.get("count")).members().get("most");
    assertThat(most.text()).isEqualTo("1");
    assertThat(most.origin()).isNull();
  }

  @Test
  void aNewRowTakesItsNeighboursForm() {
    shop.set(goblin(), "Loot.drops[3].item", "201");
    assertThat(shop.text(LIBRARY))
        .isEqualTo(
            Loot.LIBRARY.replace(
                "<drops item=\"202\"/>", "<drops item=\"202\"/>\n        <drops item=\"201\"/>"));
    shop.retype(
        LIBRARY,
        text ->
            Loot.LIBRARY.replaceAll(
                "<drops item=\"(\\d+)\"[^>]*>", "<drops><item>$1</item></drops>"));
    shop.set(goblin(), "Loot.drops[3].item", "202");
    assertThat(shop.text(LIBRARY)).doesNotContain("item=");
    assertThat(items(goblin())).containsExactly("201", "202", "202");
  }

  @Test
  void rowsAreRemovedAndMovedByIdentity() {
    editDrops(goblin(), list -> list.move(1, 0));
    assertThat(shop.text(LIBRARY))
        .containsSubsequence("<!-- Rare. -->", "item=\"202\"/>", "item=\"201\" weight=\"60\"");
    shop.undo();
    editDrops(goblin(), list -> list.remove(0));
    assertThat(items(goblin())).containsExactly("202");
    shop.undo();
    assertThat(shop.text(LIBRARY)).isEqualTo(Loot.LIBRARY);
  }

  @Test
  void aDerivedListGrowsAndStillFollowsItsBase() {
    shop.set(chief(), "Loot.drops[3].item", "201");
    editDrops(goblin(), list -> list.remove(0));
    assertThat(items(chief())).containsExactly("202", "201");
    shop.set(chief(), "Loot.drops", "");
    assertThat(items(chief())).isEmpty();
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void changingAnInheritedRowLeavesTheBaseAlone() {
    shop.set(chief(), "Loot.drops[1].count.most", "9");
    assertThat(shop.value(chief(), "Loot.drops[1].weight")).isEqualTo("60");
    assertThat(shop.value(chief(), "Loot.drops[1].count.most")).isEqualTo("9");
    assertThat(shop.value(goblin(), "Loot.drops[1].count.most")).isEqualTo("1");
    assertThat(items(chief())).containsExactly("201", "202");
  }

  @Test
  void aSingleRecordInheritsMemberByMember() {
    shop.set(chief(), "damage.most", "8");
    shop.set(goblin(), "damage.least", "3");
    assertThat(shop.value(chief(), "damage.least") + shop.value(chief(), "damage.most"))
        .isEqualTo("38");
  }

  @Test
  void aDescriptorGainsTheComponentThatHoldsARecord() {
    shop.set(shop.descriptor(302), "Loot.drops[1].item", "202");
    assertThat(items(shop.descriptor(302))).containsExactly("202");
  }

  @Test
  void recordsAreOverriddenAndPushedUp() {
    shop.edit(edit -> InheritanceEdits.override(edit, chief(), DROPS, shop.project().locator()));
    editDrops(goblin(), ListEdits::clear);
    assertThat(items(chief())).containsExactly("201", "202");
    shop.set(chief(), "damage.most", "8");
    for (MemberPath path : List.of(DROPS, MemberPath.of("damage"))) {
      shop.edit(edit -> InheritanceEdits.pushUp(edit, chief(), path, shop.project().locator()));
    }
    assertThat(shop.value(goblin(), "Loot.drops[1].weight")).isEqualTo("60");
    assertThat(shop.text(LIBRARY)).contains("<damage least=\"2\" most=\"8\"/>");
    assertThat(Fields.paths(chief())).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
    <drops item='201' weight='heavy'/>  | bad-value      | Reset the value
    <drops item='201' weight='-1'/>     | out-of-range   | Write '0'
    <drops item='201' wieght='3'/>      | unknown-member | Rename it 'weight'
    <drops item='201' colour='red'/>    | unknown-member | Remove the member
    <drops item='201' colour='red'/>    | unknown-member | Declare 'colour' in the schema
    <drops item='201' icon='none.txt'/> | missing-asset  | Reset the value
    <drops item='201'><count most='x'/></drops> | bad-value | Reset the value
    """)
  void aFixChangesOnlyTheValueAtFault(String row, String code, String fix) {
    shop.write(LIBRARY, Loot.LIBRARY.replace("<drops item=\"202\"/>", row));
    assertThat(shop.codes()).containsExactly(code);
    Fix chosen =
        shop.problems().get(0).fixes().stream()
            .filter(each -> each.name().equals(fix))
            .findFirst()
            .orElseThrow();
    shop.edit(chosen.edit());
    assertThat(shop.codes()).isEmpty();
    assertThat(items(goblin())).containsExactly("201", "201");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
    <drops weight='2'/>             | missing-member
    <drops item='999'/>             | unknown-type
    <drops item='302'/>             | class-mismatch
    <drops item='201'>gold</drops>  | bad-value
    """)
  void aBadRowIsReportedOnce(String row, String code) {
    shop.write(LIBRARY, Loot.LIBRARY.replace("<drops item=\"202\"/>", row));
    assertThat(shop.codes()).containsExactly(code);
  }

  @Test
  void usagesAndReferencesReachInside() {
    assertThat(
            Usages.of(shop.descriptor(202)).stream()
                .flatMap(group -> group.hits().stream())
                .map(SearchResult::entity))
        .contains(goblin());
    shop.set(shop.entity("Boss"), "name", "King");
    assertThat(shop.text(TEMPLATE)).contains("<orders who=\"King\"/>");
    shop.edit(edit -> TreeEdits.delete(edit, List.of(shop.entity("King"))));
    assertThat(shop.codes()).containsExactly("broken-reference");
  }

  @Test
  void inferSchemaFindsRecords() {
    shop.write(SCHEMA, "<schema/>");
    shop.edit(edit -> SchemaEdits.infer(edit, shop.model()));
    assertThat(shop.text(SCHEMA))
        .containsSubsequence(
            "<record name=\"Drop\">",
            "name=\"item\" type=\"int\"",
            "name=\"drops\" type=\"Drop\" list=\"true\"")
        .contains("name=\"who\" type=\"entity\"");
    assertThat(shop.value(chief(), "Loot.drops[1].weight")).isEqualTo("60");
    assertThat(shop.codes()).isEmpty();
  }

  @Test
  void aTableHasAColumnForEachValueAndCsvCanAddARow() {
    EntityTable table = new EntityTable(shop.file(LIBRARY), TableQuery.ALL);
    byte[] csv = new TableExport(table).toCsv(false);
    assertThat(new String(csv, UTF_8))
        .contains("Loot.drops[2].weight", "damage.least")
        .doesNotContain("<drops");
    assertThat(
            new TableImport(shop.file(LIBRARY), shop.project().history(), csv).preview().changes())
        .isEmpty();
    byte[] edited = "type,Loot.drops[1].weight,Loot.drops[3].item\n300,5,201\n".getBytes(UTF_8);
    assertThat(
            new TableImport(shop.file(LIBRARY), shop.project().history(), edited)
                .apply("Import")
                .faults())
        .isEmpty();
    assertThat(items(goblin())).containsExactly("201", "202", "201");
    assertThat(shop.value(goblin(), "Loot.drops[1].weight")).isEqualTo("5");
  }

  @Test
  void aChangeToABasesListCountsTheInstancesThatStillFollowIt() {
    Catalog catalog = shop.project().model().catalog();
    editDrops(chief(), list -> list.add(""));
    assertThat(catalog.affectedInstances(goblin(), DROPS)).isEqualTo(2);
    editDrops(chief(), ListEdits::copyInherited);
    assertThat(catalog.affectedInstances(goblin(), DROPS)).isEqualTo(1);
    shop.edit(
        edit ->
            MemberEdits.set(edit, chief(), Fields.pathOf(chief(), "damage.most"), List.of("9")));
    assertThat(catalog.affectedInstances(goblin(), MemberPath.of("damage"))).isEqualTo(2);
  }

  @Test
  void theRowsThatUseADescriptorAreListedInOrder() {
    shop.write(LIBRARY, Loot.LIBRARY.replace("item=\"202\"", "item=\"201\""));
    assertThat(Usages.of(shop.descriptor(201)).get(0).hits())
        .extracting(hit -> String.valueOf(hit.member()))
        .containsExactly("Loot.drops[1].item", "Loot.drops[2].item");
  }
}
