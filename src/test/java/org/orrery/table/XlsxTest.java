package org.orrery.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.document.Refusal;
import org.orrery.edit.TreeEdits;

class XlsxTest extends TableTest {
  private static final String SHEET = "xl/worksheets/sheet1.xml";
  private static final String ITEMS = "items.entity.xml";

  private byte[] exportItems() {
    shop.write(
        "items.schema.xml",
        """
        <schema><class name="Item">
          <member name="code" type="string"/><member name="mass" type="float"/>
          <member name="rare" type="bool"/><member name="drops" type="descriptor"/>
        </class></schema>
        """);
    shop.write(
        ITEMS,
        """
        <entities>
          <entity type="20" class="Item" label="007"><code>1.10</code><mass>1.10</mass><rare>1</rare></entity>
          <entity type="21" class="Item" label="=1+1"><code>3/4</code><mass>0.12345678901234567</mass><drops>4</drops></entity>
          <entity type="22" class="Item" label="a_x0041_&#10;&lt;é"><code>'=b</code><mass>1.234</mass><drops>20</drops></entity>
        </entities>
        """);
    open(ITEMS);
    return new TableExport(table).toXlsx();
  }

  private TableImport read(String file, byte[] bytes) {
    return new TableImport(shop.file(file), history(), bytes);
  }

  private static Map<String, String> unzip(byte[] bytes) throws IOException {
    Map<String, String> parts = new LinkedHashMap<>();
    try (ZipFile zip = ZipFile.builder().setByteArray(bytes).get()) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        parts.put(entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
      }
    }
    return parts;
  }

  private static byte[] zip(Map<String, String> parts) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  /** A workbook with one cell for the Fighter, given as XML. Style 1 is a date's. */
  private static byte[] withCell(String column, String cell) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workbook book = new Workbook(bytes, "Test", null)) {
      Worksheet sheet = book.newWorksheet("Ships");
      sheet.value(0, 0, "type");
      sheet.value(0, 1, column);
      sheet.style(0, 1).format("mm/dd/yy").set();
      sheet.value(1, 0, 4);
      book.newWorksheet("Notes").value(0, 0, "Nothing to import");
    }
    Map<String, String> parts = unzip(bytes.toByteArray());
    parts.put(SHEET, parts.get(SHEET).replace("</row></sheetData>", cell + "</row></sheetData>"));
    return zip(parts);
  }

  @Test
  void textStaysTextAndNumbersKeepTheirDigits() throws IOException {
    byte[] bytes = exportItems();
    List<String> cells = new ArrayList<>();
    try (ReadableWorkbook book = new ReadableWorkbook(new ByteArrayInputStream(bytes))) {
      book.getFirstSheet()
          .read()
          .forEach(
              row ->
                  row.stream()
                      .filter(Objects::nonNull)
                      .forEach(cell -> cells.add(cell.getType() + " " + cell.getText())));
    }
    assertThat(cells)
        .contains(
            "STRING 007",
            "STRING 1.10",
            "NUMBER 1.10",
            "STRING 3/4",
            "STRING =1+1",
            "STRING 0.12345678901234567",
            "BOOLEAN true",
            "STRING Fighter",
            "STRING 20");
    assertThat(unzip(bytes).get(SHEET)).contains("state=\"frozen\"").doesNotContain("<f>");
    assertThat(unzip(bytes).get("xl/styles.xml")).contains("\"@\"", "0.00###");
  }

  @Test
  void anExportImportsWithNoChangeAndRebuildsItsRows() {
    byte[] bytes = exportItems();
    assertThat(read(ITEMS, bytes).preview()).isEqualTo(new BatchResult(List.of(), List.of()));
    String before =
        TableText.toClipboard(table, new CellRange(table.rows(), table.columns()), false);
    shop.edit(edit -> TreeEdits.delete(edit, List.copyOf(table.rows())));
    TableImport imported = read(ITEMS, bytes);
    imported.selection().tickAll(true);
    assertThat(imported.apply("Import").faults()).isEmpty();
    assertThat(TableText.toClipboard(table, new CellRange(table.rows(), table.columns()), false))
        .isEqualTo(before.replace("1.10\t1\t", "1.1\ttrue\t"));
  }

  @Test
  void anEditedCellIsTheOnlyChange() throws IOException {
    Map<String, String> parts = unzip(exportItems());
    shop.edit(edit -> TreeEdits.rename(edit, shop.descriptor(4), "Hunter"));
    shop.set(shop.descriptor(20), "mass", "9");
    parts.put(SHEET, parts.get(SHEET).replace("<v>1.234</v>", "<v>1.2350000000000001</v>"));
    TableImport imported = read(ITEMS, zip(parts));
    assertThat(imported.preview().faults()).isEmpty();
    assertThat(imported.preview().changes())
        .extracting(BatchResult.Changed::after)
        .containsExactly("1.235");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      hold    | <c r="B2"><f>20*1.15</f><v>22.999999999999996</v></c>  | 23
      label   | <c r="B2" t="str"><f>A1</f><v>Ace</v></c>             | Ace
      label   | <c r="B2" t="inlineStr"><is><t>'=a</t></is></c>        | =a
      visible | <c r="B2" t="b"><v>0</v></c>                          | false
      hold    | <c r="B2"/>                                           | 10 (inherited)
      hold    | ``                                                    | 10 (inherited)
      label   | <c r="B2" s="1"><v>46085</v></c>                      | The spreadsheet made a date
      label   | <c r="B2" t="e"><f>1/0</f><v>#DIV/0!</v></c>          | The cell holds the error #DIV/0!
      label   | <c r="B2" t="e"><v>#N/A</v></c>                       | The cell holds the error #N/A
      hold    | <c r="B2"><f>1+1</f></c>                              | The workbook holds no result
      hold    | <c r="B2"><v>1e999999999</v></c>                      | The number is too large
      """)
  void eachKindOfCellGivesItsValueOrAFault(String column, String cell, String expected)
      throws IOException {
    TableImport imported = read(LIBRARY, withCell(column, cell));
    assertThat(
            Stream.concat(
                imported.preview().changes().stream().map(BatchResult.Changed::after),
                imported.preview().faults().stream().map(BatchResult.Fault::reason)))
        .singleElement()
        .asString()
        .startsWith(expected);
    assertThat(imported.sheetName()).isEqualTo("Ships");
  }

  @Test
  void otherAndDamagedWorkbooksAreRefusedWithTheCause() throws IOException {
    byte[] good = withCell("hold", "");
    assertRefused(HexFormat.of().parseHex("d0cf11e0a1b11ae100"), ".xls file");
    assertRefused(
        zip(Map.of("mimetype", "application/vnd.oasis.opendocument.spreadsheet")), "OpenDocument");
    assertRefused(zip(Map.of("a.txt", "a")), "damaged");
    assertRefused(Arrays.copyOf(good, good.length / 2), "damaged");
    assertRefused(withCell("hold", "<c r=\"B2\"><v>1"), "damaged");
    assertRefused(withCell("hold", "<c r=\"ZZZZZZ2\"/>"), "damaged");
    assertRefused(withCell("hold", "<c r=\"B2\" t=\"s\"><v>2000000000</v></c>"), "damaged");
    assertRefused(
        withCell("hold", "<c r=\"XFD2\"/>" + "</row><row>".repeat(2000)), "over 20,000,000 cells");
    assertRefused(withDeclaredSize(good, 1 << 30), "over 256 MB");
    assertRefused(withDeclaredSize(good, 1), "damaged");
  }

  /** Overwrites the unpacked size of the last entry in an archive's directory. */
  private static byte[] withDeclaredSize(byte[] zip, int size) {
    int entry = new String(zip, StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2");
    return ByteBuffer.wrap(zip.clone())
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(entry + 24, size)
        .array();
  }

  private void assertRefused(byte[] bytes, String cause) {
    assertThatThrownBy(() -> read(LIBRARY, bytes))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(cause);
  }
}
