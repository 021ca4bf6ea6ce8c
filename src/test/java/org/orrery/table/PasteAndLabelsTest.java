package org.orrery.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.orrery.model.Entity;
import org.orrery.testing.Workshop;

class PasteAndLabelsTest extends TableTest {
  private static final String CARRIERS = "carriers.entity.xml";

  private void openCarriers(String more) {
    shop.write(
        "carriers.schema.xml",
        """
        <schema><class name="Carrier">
          <member name="launches" type="descriptor"/><member name="wing" type="descriptor" list="true"/>
        </class></schema>
        """);
    shop.write(
        CARRIERS,
        "<entities><entity type='20' class='Carrier' label='Ark'/>" + more + "</entities>");
    open(CARRIERS);
  }

  private String typed(String column, String text) {
    edits().type(row("Ark"), column(column), text);
    return cell("Ark", column).text();
  }

  @Test
  void linesPastTheLastRowAddDescriptorsInOneStep() {
    open(LIBRARY);
    CellEdits.Pasted pasted = edits().paste(block("Raider", "label"), "Corsair\nScout\n\nHauler\n");
    assertThat(titles()).endsWith("Corsair", "Scout", "Hauler");
    assertThat(cell("Hauler", "class").text()).isEqualTo("Ship");
    assertThat(cell("Hauler", "type").text()).isEqualTo("7");
    assertThat(List.of(pasted.changed(), pasted.added())).containsExactly(1, 2);
    shop.undo();
    assertThat(shop.text(LIBRARY)).isEqualTo(Workshop.LIBRARY);
  }

  @Test
  void aCopiedRowPastedBelowIsADuplicateWithAFreeType() {
    open(LIBRARY);
    String clip =
        TableText.toClipboard(
            table, new CellRange(List.of(row("Fighter")), table.columns()), false);
    edits().pasteBelow(clip);
    assertThat(shop.descriptor(6).name()).isEqualTo("Fighter");
    assertThat(shop.value(shop.descriptor(6), "hold")).isEqualTo("20");
  }

  @Test
  void anEmptyLibraryTakesHeadingsAndRowsThatNameEachOther() {
    shop.write("new.entity.xml", "<entities/>");
    open("new.entity.xml");
    assertThatThrownBy(() -> edits().pasteBelow("Scout"))
        .hasMessageContaining("Row 1 ('Scout'): A new descriptor needs a class");
    assertThatThrownBy(() -> edits().pasteBelow("label\textends\nA\tB\nB\tA"))
        .hasMessageContaining("extend each other");
    assertThatThrownBy(() -> edits().pasteBelow("label\tclass\thold\nA\tShip\t1\nB\tShip\tlots"))
        .hasMessageContaining("Row 2 ('B'), column hold");
    assertThat(history().undoName()).isNull();
    edits().pasteBelow("Label\textends\tHealth.max_health\nAce\tScout\t\nScout\tFighter\t7");
    assertThat(cell("Ace", "extends").text()).isEqualTo(cell("Scout", "type").text());
    assertThat(shop.value(row("Ace"), "Health.max_health")).isEqualTo("7");
  }

  @Test
  void anEmptyLibraryOpensWithTheColumnsOfANewRow() {
    shop.write("new.entity.xml", "<entities/>");
    open("new.entity.xml");
    table.show(TableQuery.initial(table.file()));
    assertThat(headings()).startsWith("label", "class", "type");
    edits().pasteBelow("Scout\tShip\t30");
    assertThat(shop.descriptor(30).classDef().name()).isEqualTo("Ship");
  }

  @Test
  void theShownClassIsThatOfNewRows() {
    open(LIBRARY);
    table.show(TableQuery.ALL.withClass("System").withFilter("nothing"));
    edits().pasteBelow("Sol");
    assertThat(shop.descriptor(6).classDef().name()).isEqualTo("System");
  }

  @Test
  void aDescriptorIsTypedByLabelOrNumber() {
    openCarriers("");
    assertThat(typed("launches", "Raider")).isEqualTo("5");
    assertThat(typed("launches", "fighter")).isEqualTo("4");
    assertThat(typed("wing", "Raider | 4 | 99")).isEqualTo("5 | 4 | 99");
    assertThatThrownBy(() -> typed("launches", "Raidr"))
        .hasMessage("No descriptor is called 'Raidr'. Did you mean 'Raider'?");
  }

  @Test
  void anAmbiguousLabelNamesItsCandidates() {
    openCarriers("<entity type='21' class='Ship' label='Raider'/>");
    assertThatThrownBy(() -> typed("launches", "Raider"))
        .hasMessageContainingAll("type 5 in game.entity.xml", "type 21 in carriers.entity.xml");
  }

  @Test
  void aLabelThatIsAnotherDescriptorsNumberMustSayWhichItIs() {
    openCarriers(
        "<entity type='21' class='Carrier' label='4'/><entity type='22' class='Carrier' label='747'/>");
    assertThatThrownBy(() -> typed("launches", "4"))
        .hasMessage("4 is the type of 'Fighter', and also a label. Write type:4 or label:4.");
    assertThat(typed("launches", "747")).isEqualTo("22");
    assertThat(typed("launches", "label:4")).isEqualTo("21");
    assertThat(typed("launches", "type:4")).isEqualTo("4");
    edits().fillDown(block("4", "launches"));
    edits()
        .paste(
            block("747", "launches"),
            TableText.toClipboard(table, block("Ark", "launches"), false));
    assertThat(List.of(cell("4", "launches").text(), cell("747", "launches").text()))
        .containsOnly("4");
  }

  @Test
  void anImportFindsLabelsThatItAddsOrChanges() {
    openCarriers("");
    String csv =
        "type,label,class,extends,launches\n20,Mother,Carrier,,Drone\n,Drone,,Mother,Ark\n";
    assertThat(
            new TableImport(shop.file(CARRIERS), history(), csv.getBytes(UTF_8))
                .apply("Import")
                .faults())
        .isEmpty();
    assertThat(cell("Mother", "launches").text()).isEqualTo("21");
    assertThat(cell("Drone", "extends").text()).isEqualTo("20");
    assertThat(cell("Drone", "launches").text()).isEqualTo("20");
  }

  @Test
  void anInstanceTakesItsDescriptorByLabelAndItsTargetByName() {
    shop.write(SAVE, FLEET.replace("Ship 3", "Ship 2").replace("Wing", "2"));
    open(SAVE);
    Entity ship = row("Ship 10");
    edits().type(ship, column("descriptor"), "Raider");
    assertThat(ship.base()).isSameAs(shop.descriptor(5));
    assertThatThrownBy(() -> edits().type(ship, column("target"), "Ship 2"))
        .hasMessageContainingAll("(id 3)", "(id 4)");
    assertThatThrownBy(() -> edits().type(ship, column("target"), "Ghost"))
        .hasMessageStartingWith("No entity is called 'Ghost'.");
    assertThatThrownBy(() -> edits().type(ship, column("target"), "2"))
        .hasMessageContaining("Write id:");
    edits().type(ship, column("target"), "id:2");
    assertThat(shop.target(ship, "target")).isSameAs(ship);
  }
}
