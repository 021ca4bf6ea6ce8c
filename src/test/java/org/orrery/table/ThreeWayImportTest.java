package org.orrery.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.edit.TreeEdits;
import org.orrery.table.spreadsheet.Checksums;
import org.orrery.table.spreadsheet.SheetValue;
import org.orrery.testing.Workshop;

class ThreeWayImportTest extends TableTest {
  private static final String GROUP = "boat.ent";

  private String file = LIBRARY;

  /** The export as lines of cells, the headings first. No value in these tests holds a comma. */
  private List<List<String>> sheet;

  private void export(String name) {
    file = name;
    open(name);
    sheet =
        new String(new TableExport(table).toCsv(false), UTF_8)
            .substring(1)
            .lines()
            .<List<String>>map(line -> new ArrayList<>(List.of(line.split(",", -1))))
            .collect(Collectors.toCollection(ArrayList::new));
  }

  private List<String> line(String title) {
    return sheet.stream().filter(line -> line.get(0).equals(title)).findFirst().orElseThrow();
  }

  private void put(List<String> line, String column, String text) {
    line.set(sheet.get(0).indexOf(column), text);
  }

  private TableImport read() {
    String text =
        sheet.stream().map(line -> String.join(",", line)).collect(Collectors.joining("\n"));
    return new TableImport(shop.file(file), history(), text.getBytes(UTF_8));
  }

  private static List<String> changes(TableImport imported) {
    assertThat(imported.preview().faults()).isEmpty();
    return imported.preview().changes().stream()
        .map(
            each ->
                "[%s] %s %s %s"
                    .formatted(
                        imported.selection().isTicked(each)
                            ? "x"
                            : Objects.toString(imported.conflictOf(each), " "),
                        each.location().row(),
                        each.location().column(),
                        each.after()))
        .toList();
  }

  @Test
  void eachSideKeepsItsOwnEditsHoweverTheSheetWasRearranged() {
    export(LIBRARY);
    shop.set(shop.descriptor(4), "hold", "33");
    shop.set(shop.descriptor(4), "Health.max_health", "90");
    put(line("Fighter"), "speed", "7");
    put(line("Fighter"), "Health.max_health", "85");
    put(line("Raider"), "hold", "20.00");
    put(line("Raider"), "visible", "TRUE");
    sheet.remove(line("Nebula"));
    Collections.reverse(sheet.subList(1, sheet.size()));
    int dropped = sheet.get(0).indexOf("class");
    sheet.forEach(
        line -> {
          line.remove(dropped);
          Collections.reverse(line);
        });

    TableImport imported = read();
    assertThat(changes(imported))
        .containsExactlyInAnyOrder("[x] Fighter speed 7", "[CHANGED] Fighter Health.max_health 85");
    assertThat(imported.keptCells()).as("two holds, two healths, one max_health").isEqualTo(5);
    imported.apply("Import");
    assertThat(
            Stream.of("hold", "speed", "Health.max_health")
                .map(each -> cell("Raider", each).text()))
        .containsExactly("33", "7", "90");
  }

  @Test
  void aDerivedValueIsPassedOverUnlessItWasEdited() {
    shop.write(
        "game.schema.xml",
        Workshop.SCHEMA.replace(
            "</class>", "<member name='third' type='float' formula='hold / 3'/></class>"));
    export(LIBRARY);

    put(line("Fighter"), "hold", "30");
    read().apply("Import");
    assertThat(changes(read())).isEmpty();
    assertThat(cell("Raider", "third").text()).isEqualTo("10");
    put(line("Fighter"), "third", "2");
    assertThat(read().preview().faults())
        .extracting(each -> each.location().column())
        .containsExactly("third");
    edits().pasteBelow("label\tclass\thold\tthird\nScout\tShip\t3\t99");
    assertThat(cell("Scout", "third").text()).isEqualTo("1");
  }

  @Test
  void aTableWithHiddenAndFormulaColumnsExportsWhatAnImportNeeds() {
    shop.write(SAVE, FLEET);
    for (String name : List.of(LIBRARY, SAVE)) {
      open(name);
      table.show(TableQuery.initial(table.file()));
      TableQuery query =
          table.queryEdits().withFormula("", "double", "speed * 2").groupedBy("class");
      table.show(query.withLayout(query.layout().hiding("type").hiding("id").hiding("class")));
      TableExport export = new TableExport(table);
      for (byte[] bytes : List.of(export.toCsv(true), export.toXlsx())) {
        assertThat(changes(new TableImport(table.file(), history(), bytes))).isEmpty();
      }
    }
  }

  @Test
  void aColumnWhoseMemberIsGoneIsAFaultOnlyIfItWasEdited() {
    export(LIBRARY);
    shop.edit(edit -> TreeEdits.delete(edit, List.of(shop.definition("Ship/speed"))));
    assertThat(changes(read())).isEmpty();
    put(line("Fighter"), "speed", "2");
    assertThat(read().preview().faults())
        .extracting(each -> each.location().column())
        .containsExactly("'speed'");
  }

  @Test
  void theSameEditOnBothSidesIsNoConflict() {
    export(LIBRARY);
    shop.set(shop.descriptor(4), "hold", "33");
    put(line("Fighter"), "hold", "33");
    assertThat(changes(read())).isEmpty();
  }

  @Test
  void theChecksumsOfAnExportNeverChange() {
    Checksums sums = Checksums.ofColumns(List.of("label", "hold", "on", "note"));
    assertThat(
            sums.heading()
                + ","
                + sums.write(
                    List.of(
                        SheetValue.ofText("Jäger"),
                        new SheetValue("1.50", SheetValue.Kind.NUMBER),
                        new SheetValue("true", SheetValue.Kind.BOOLEAN),
                        SheetValue.ofText(""))))
        .isEqualTo("(as exported) 4qXdGJso5aiMe1B6b6sn,xmu7ozsOs2pSjmFdtpjK2.");
  }

  @Test
  void aDeletedDescriptorComesBackOnlyWhenTicked() {
    export(LIBRARY);
    shop.edit(edit -> TreeEdits.delete(edit, List.of(shop.descriptor(5))));
    TableImport imported = read();
    assertThat(changes(imported))
        .containsExactly("[DELETED] Raider new descriptor Ship, type 5", "[ ] Raider extends 4");
    imported.apply("Import");
    assertThat(shop.descriptor(5)).isNull();
    imported.selection().tick(imported.preview().changes().get(1), true);
    imported.apply("Import");
    assertThat(shop.descriptor(5).base()).isSameAs(shop.descriptor(4));
  }

  @Test
  void aRowCopiedInTheSheetIsNewUnlessTheProjectTookItsTypeMeanwhile() {
    export(LIBRARY);
    for (String type : List.of("6", "7")) {
      List<String> copy = new ArrayList<>(line("Nebula"));
      put(copy, "type", type);
      put(copy, "label", "Copy " + type);
      sheet.add(copy);
    }
    edits().pasteBelow("Mine\t6\tSystem");
    assertThat(changes(read()))
        .containsExactly(
            "[NOT_EXPORTED] Mine label Copy 6", "[x] Copy 7 new descriptor System, type 7");
  }

  @Test
  void aFileWithoutChecksumsStillImportsAndSaysSo() {
    export(LIBRARY);
    shop.set(shop.descriptor(4), "hold", "33");
    sheet.remove(line("Raider"));
    sheet.forEach(line -> line.remove(line.size() - 1));
    assertThat(changes(read())).containsExactly("[x] Fighter hold 20");
    assertThat(read().hasChecksums()).isFalse();
  }

  @Test
  void anUntickedBaseLeavesTheTickedRowThatWouldHaveInherited() {
    export(LIBRARY);
    put(line("Fighter"), "hold", "35");
    put(line("Raider"), "hold", "35");
    TableImport imported = read();
    assertThat(changes(imported))
        .containsExactly("[x] Fighter hold 35", "[x] Raider hold 35 (inherited)");
    imported.selection().tick(imported.preview().changes().get(0), false);
    imported.apply("Import");
    assertThat(List.of(cell("Fighter", "hold").text(), cell("Raider", "hold").text()))
        .containsExactly("20", "35");
  }

  @Test
  void aChangeThatNeedsAnUntickedRowRefusesTheImport() {
    TableImport imported =
        new TableImport(
            shop.file(LIBRARY),
            history(),
            "type,label,class,extends\n,Base,Ship,\n5,Raider,Ship,Base".getBytes(UTF_8));
    imported.selection().tick(imported.preview().changes().get(0), false);
    assertThatThrownBy(() -> imported.apply("Import"))
        .hasMessageContainingAll("Line 3 ('Raider')", "No descriptor is called 'Base'");
    imported.selection().tickAll(false);
    imported.apply("Import");
    assertThat(history().undoName()).isNull();
  }

  @ParameterizedTest
  @CsvSource({
    "007, 7, CONVERTED",
    "1.10, 1.1, CONVERTED",
    "3/4, 03/04/26, CONVERTED",
    "3/4, 4-Mar, CONVERTED",
    "true, TRUE, CONVERTED",
    "12345678901234567, 1.23457E+16, CONVERTED",
    "(0.6), -0.6, CONVERTED",
    "50%, 0.5, CONVERTED",
    "007, 8, x",
    "1.2.3, 1.2.4, x",
    "3/4, 3/5, x"
  })
  void textThatASpreadsheetConvertsByItselfStartsUnticked(String text, String saved, String state) {
    shop.edit(edit -> TreeEdits.rename(edit, shop.descriptor(2), text));
    export(LIBRARY);
    put(line(text), "label", saved);
    assertThat(changes(read())).containsExactly("[%s] %s label %s".formatted(state, text, saved));
  }

  @Test
  void aGroupsPartsAreRenamedMovedAndRetyped() {
    shop.write(
        GROUP,
        """
        <group>
          <entity name="hull" parent="" type="StaticMesh"/>
          <entity name="gun" parent="hull" type="Entity"><property name="path" type="float">0.50</property></entity>
          <entity name="gun" parent="hull" type="Entity"/>
          <entity name="mast" parent="hull" type="4"/>
        </group>
        """);
    export(GROUP);
    assertThat(changes(read())).isEmpty();
    put(line("gun"), "<path>", "2");
    put(sheet.get(3), "parent", "pole");
    put(line("mast"), "type", "Raider");
    put(line("mast"), "name", "pole");
    put(line("hull"), "name", "body");
    assertThat(read().apply("Import").faults()).isEmpty();
    assertThat(shop.text(GROUP))
        .contains(
            "name=\"gun\" parent=\"body\" type=\"Entity\"><property name=\"path\" type=\"float\">2<",
            "name=\"gun\" parent=\"pole\"",
            "name=\"pole\" parent=\"body\" type=\"5\"");
    TableImport byName =
        new TableImport(
            shop.file(GROUP), history(), "name,parent\npole,bod\ngun,body".getBytes(UTF_8));
    assertThat(byName.preview().faults())
        .extracting(BatchResult.Fault::reason)
        .containsExactly(
            "No part is called 'bod'. Did you mean 'body'?",
            "2 entities have the name 'gun'. An export's path column tells them apart.");
  }
}
