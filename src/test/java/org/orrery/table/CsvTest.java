package org.orrery.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.edit.TreeEdits;
import org.orrery.testing.Workshop;

class CsvTest extends TableTest {
  private static final String EVERY_TYPE =
      """
      <schema>
        <class name="Thing" extends="Sprite">
          <member name="count" type="int"/><member name="mass" type="float"/>
          <member name="on" type="bool"/><member name="class" type="string"/>
          <member name="tier" type="enum" values="low high"/><member name="uv" type="vec2"/>
          <member name="tint" type="color"/><member name="friend" type="entity"/>
          <member name="spawns" type="descriptor"/><member name="model" type="mesh"/>
          <member name="sky" type="skybox"/><member name="script" type="file"/>
          <member name="tags" type="string" list="true"/><member name="gears" type="float" list="true"/>
        </class>
      </schema>
      """;
  private static final String THINGS =
      """
      <entities>
        <entity type="7" class="Thing" label="=cmd|' /C calc'!A0">
          <count>-1200</count><mass>-1.234</mass><on>1</on><class>@one&#10;"two"; three,</class>
          <tier>high</tier><uv x="-1" y="2.50"/><tint>1, 0.5, 0</tint><friend>A/B</friend>
          <spawns>4</spawns><model>a\\b.obj</model><sky>é.png</sky><script>-x.lua</script>
          <tags>a | b</tags><tags/><tags>+c|</tags><gears>-1</gears><gears>1.234</gears>
          <sequence name="idle, slow" start="0" end="9" loop="true"/><sequence name="die" start="9" end="12"/>
          <loot><item>gold</item></loot><loose>1,234</loose>
        </entity>
        <entity type="8" extends="7" label="Heir"><mass>oops</mass></entity>
        <entity type="8" class="Thing" label="Twin"/>
        <entity class="Thing" label="Typeless"/>
      </entities>
      """;

  private TableImport read(String file, byte[] bytes) {
    return new TableImport(shop.file(file), history(), bytes);
  }

  private TableImport read(String file, String text) {
    return read(file, text.getBytes(UTF_8));
  }

  private static List<String> changes(TableImport csv) {
    return csv.preview().changes().stream()
        .map(
            each ->
                "%s %s: %s > %s"
                    .formatted(
                        each.location().row(),
                        each.location().column(),
                        each.before(),
                        each.after()))
        .toList();
  }

  private static List<String> faults(TableImport csv) {
    return csv.preview().faults().stream().map(fault -> fault.text("Line")).toList();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void importingAnExportChangesNothingInAnyOrder(boolean semicolons) {
    shop.write("things.schema.xml", EVERY_TYPE)
        .write("things.entity.xml", THINGS)
        .write(SAVE, FLEET);
    shop.write(TEMPLATE, FLEET.replaceAll(" id=\"\\d\"|<name>Ship \\d+</name>", ""));
    for (String file : List.of("things.entity.xml", LIBRARY, SAVE, TEMPLATE)) {
      open(file);
      table.show(TableQuery.ALL.sortedBy("speed").sortedBy("speed"));
      TableImport csv = read(file, new TableExport(table).toCsv(semicolons));
      assertThat(csv.preview()).as(file).isEqualTo(new BatchResult(List.of(), List.of()));
      csv.apply("Import");
    }
    assertThat(history().undoName()).isNull();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anExportedRowRebuildsItsDescriptorForEveryType(boolean semicolons) {
    shop.write("things.schema.xml", EVERY_TYPE);
    shop.write("things.entity.xml", THINGS.replaceAll("<loot>.*", ""));
    open("things.entity.xml");
    table.show(TableQuery.ALL.withFilter("calc high"));
    CellRange all = new CellRange(List.of(shop.descriptor(7)), table.columns());
    String before = TableText.toClipboard(table, all, false);
    byte[] exported = new TableExport(table).toCsv(semicolons);
    shop.edit(edit -> TreeEdits.delete(edit, List.of(shop.descriptor(7))));
    TableImport csv = read("things.entity.xml", exported);
    csv.selection().tickAll(true);
    csv.apply("Import");
    CellRange rebuilt = new CellRange(List.of(shop.descriptor(7)), table.columns());
    assertThat(TableText.toClipboard(table, rebuilt, false))
        .isEqualTo(semicolons ? before.replace("1.234\t", "1.2340\t") : before);
  }

  @Test
  void textWithACommaIsQuotedBetweenSemicolonsButADecimalCommaIsNot() {
    shop.write(
        "a.entity.xml",
        """
        <entities>
          <entity type="8" class="Ship" label="a,=1+1"><speed>1.5</speed></entity>
          <entity type="9" class="Ship" label="a, b"/>
        </entities>
        """);
    open("a.entity.xml");
    assertThat(new String(new TableExport(table).toCsv(true), UTF_8))
        .contains("\n\"a,=1+1\";", "\n\"a, b\";", ";1,5");
    assertThat(TableText.toClipboard(table, new CellRange(table.rows(), table.columns()), false))
        .contains("\"a,=1+1\"\t", "\na, b\t");
  }

  @Test
  void noExportedCellStartsAFormulaButNegativeNumbersStayNumbers() {
    shop.write("things.schema.xml", EVERY_TYPE).write("things.entity.xml", THINGS);
    open("things.entity.xml");
    assertThat(new String(new TableExport(table).toCsv(false), UTF_8))
        .startsWith("\uFEFFlabel,type,class,extends,")
        .contains(
            ",<class>,",
            "\r\n'=cmd",
            ",-1200,-1.234,",
            "\"'@one",
            ",'-1 2.50,",
            ",'-x.lua,",
            ",'-1 | 1.234,");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "x-UTF-16LE-BOM", "windows-1252"})
  void aGermanSpreadsheetWithATitleImportsAsOneStep(String encoding) {
    String text =
        """
        Schiffe, Stand Mai;;;;

         TYPE ;Label;Speed;Health.Max Health;position;Visible
        4;Jäger;7,5;1.234,5;1,5 -2 3;FALSCH
        ;;;;;
        """;
    TableImport csv = read(LIBRARY, text.getBytes(Charset.forName(encoding)));
    assertThat(faults(csv)).isEmpty();
    assertThat(changes(csv))
        .containsExactly(
            "Fighter label: Fighter > Jäger",
            "Fighter speed: 5 > 7.5",
            "Fighter Health.max_health: 80 > 1234.5",
            "Fighter position: 0 0 0 > 1.5 -2 3",
            "Fighter visible: true > false");
    assertThat(shop.text(LIBRARY)).isEqualTo(Workshop.LIBRARY);
    assertThat(csv.apply("Import")).isEqualTo(csv.preview());
    assertThat(shop.value(shop.descriptor(5), "Health.max_health")).isEqualTo("1234.5");
    shop.undo();
    assertThat(shop.text(LIBRARY)).isEqualTo(Workshop.LIBRARY);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFFtype,hold\r\n4,1200",
        "\uFEFFsep=;\r\ntype;hold\r\n4;1.200",
        "sep=:\ntype:hold\n4:1 200",
        "type\thold\r4.0\t1200.00\r",
        ",type,hold\n,4, \"1,200\" \n"
      })
  void separatorsAndGroupedThousandsAreFound(String text) {
    assertThat(changes(read(LIBRARY, text))).containsExactly("Fighter hold: 20 > 1200");
  }

  @Test
  void aNumberWithTwoReadingsIsAFaultUnlessTheOthersDecide() {
    assertThat(faults(read(LIBRARY, "type,size\n4,\"1,234\"")))
        .containsExactly(
            "Line 2 ('Fighter'), column size: '1,234' has two readings. Write 1234 if it groups thousands, or 1,2340 if those are decimals.");
    assertThat(changes(read(LIBRARY, "type;size;speed\n4;1,234;0,5")))
        .contains("Fighter size: 1 > 1.234");
    assertThat(faults(read(LIBRARY, "type;size;speed\n4;1.234;0,5"))).hasSize(1);
    assertThat(changes(read(LIBRARY, "type;size;speed\n4;4.000;1.234,5")))
        .contains("Fighter size: 1 > 4000");
    assertThat(faults(read(LIBRARY, "type;position\n4;1,5 2"))).hasSize(1);
    assertThat(faults(read(LIBRARY, "type,size,mesh\n4,1,5,")))
        .singleElement()
        .asString()
        .contains("more cells");
  }

  @Test
  void aRowThatRepeatsAnInheritedValueFollowsItsBase() {
    read(LIBRARY, "type,hold\n5,20\n4,35").apply("Import");
    assertThat(shop.text(LIBRARY)).isEqualTo(Workshop.LIBRARY.replace(">20<", ">35<"));
  }

  @Test
  void newRowsBecomeDescriptorsAndTheRestIsReported() {
    TableImport csv =
        read(
            LIBRARY,
            """
            type,label,class,extends,hold,range,Health.max_health,Notes
            ,Lamp,Light,,,8,5,new
            40,Scout,,5,3,,,
            41,Lost,,,,,,
            4,Fighter,Ship,,lots,,80,
            4,Again,Ship,,1,,,
            Total,,,,,,,
            """);
    assertThat(faults(csv))
        .containsExactly(
            "Line 1, column 'Notes': No entity here has such a member, so the column is left out.",
            "Line 4 ('Lost'): No descriptor here has this type, and a new one needs a class or a descriptor to extend.",
            "Line 5 ('Fighter'), column hold: hold must be a whole number, not 'lots'.",
            "Line 6 ('Again'): Line 5 is about 'Fighter' already.",
            "Line 7: type must be a number from 1 to 4294967295, not 'Total'.");
    assertThat(csv.apply("Import").changes()).isEqualTo(csv.preview().changes());
    assertThat(shop.value(shop.descriptor(42), "range")).isEqualTo("8");
    assertThat(shop.value(shop.descriptor(42), "Health.max_health")).isEqualTo("5");
    assertThat(shop.value(shop.descriptor(40), "Health.max_health")).isEqualTo("80");
    shop.undo();
    assertThat(shop.text(LIBRARY)).isEqualTo(Workshop.LIBRARY);
  }

  @Test
  void instancesAreFoundByIdThenByNameAndKeepTheirConstants() {
    shop.write(SAVE, FLEET);
    TableImport csv =
        read(
            SAVE,
            "id,parent,name,speed,hold\n2,Wing,Lead,1,20\n,Wing,Ship 2,2,21\n9,Wing,Ghost,3,");
    assertThat(changes(csv))
        .containsExactly(
            "Ship 10 name: Ship 10 > Lead", "Ship 10 speed: 9 > 1", "Ship 2 speed: 10.50 > 2");
    assertThat(faults(csv))
        .containsExactly(
            "Line 3 ('Ship 2'), column hold: hold is constant, so it can only be set on the descriptor 'Fighter'.",
            "Line 4 ('Ghost'): No entity in game.save.xml has the name 'Wing/Ghost'.");
  }

  @Test
  void whatIsNoTableIsRefusedWithTheCause() {
    assertThatThrownBy(() -> read(LIBRARY, "label,hold\nFighter,3"))
        .hasMessageContaining("'type' column");
    assertThatThrownBy(() -> read(LIBRARY, "type,label\n4,\"Open\n5,Raider"))
        .hasMessageStartingWith("Line 2 has a quote");
    assertThatThrownBy(() -> read(LIBRARY, "type,hold,HOLD\n4,1,2"))
        .hasMessageContaining("hold twice");
    assertThatThrownBy(() -> read(LIBRARY, "PK\3\4\0\0")).hasMessageContaining("save it as CSV");
  }
}
