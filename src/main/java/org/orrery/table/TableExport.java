package org.orrery.table;

import de.siegmar.fastcsv.writer.LineDelimiter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.orrery.model.Entity;
import org.orrery.model.EntityFile;
import org.orrery.model.Format;
import org.orrery.table.spreadsheet.Checksums;
import org.orrery.table.spreadsheet.FormulaEscaping;
import org.orrery.table.spreadsheet.SheetValue;
import org.orrery.table.spreadsheet.XlsxWriter;

/**
 * Writes a table's {@link EntityTable#forExport snapshot}, with the paths and {@link Checksums}
 * that an import needs.
 */
public final class TableExport {
  private final EntityTable table;
  private final CellFormat format;
  private final List<Column> columns;
  private final Map<Entity, String> paths;
  private final Checksums checksums;
  private final List<String> headings;

  public TableExport(EntityTable shown) {
    table = shown.forExport();
    EntityFile file = table.file();
    format = new CellFormat(file);
    boolean library = file.has(Format.Trait.DESCRIPTORS);
    boolean titled = Columns.hasTitleColumn(file);
    columns = table.columns();
    paths = library ? Map.of() : RowMatcher.paths(file);
    Stream<Column> path =
        library ? Stream.of() : Stream.of(titled ? Column.ELEMENT_PATH : Column.PATH);
    List<String> titles = Stream.concat(columns.stream(), path).map(Column::title).toList();
    checksums = Checksums.ofColumns(titles);
    headings = Stream.concat(titles.stream(), Stream.of(checksums.heading())).toList();
  }

  /**
   * Returns CSV in UTF-8, with the byte-order mark that Excel needs.
   *
   * @param semicolons whether to write semicolons and decimal commas, not commas and points
   */
  public byte[] toCsv(boolean semicolons) {
    CellFormat.Style style = semicolons ? CellFormat.Style.DECIMAL_COMMAS : CellFormat.Style.POINTS;
    Stream<List<String>> lines =
        Stream.concat(
            Stream.of(headings.stream().map(FormulaEscaping::escape).toList()),
            table.rows().stream().map(row -> csvLine(row, style)));
    return ("\uFEFF" + TableText.write(lines, semicolons ? ';' : ',', LineDelimiter.CRLF))
        .getBytes(StandardCharsets.UTF_8);
  }

  private List<String> csvLine(Entity row, CellFormat.Style style) {
    List<Cell> cells = cells(row);
    List<SheetValue> values = values(row, cells, style);
    return IntStream.range(0, values.size())
        .mapToObj(
            x ->
                x < cells.size()
                    ? CellFormat.text(cells.get(x), values.get(x), style)
                    : FormulaEscaping.escape(values.get(x).text()))
        .toList();
  }

  /**
   * Returns an {@code .xlsx} workbook.
   *
   * @throws Refusal if the table is larger than a spreadsheet allows
   */
  public byte[] toXlsx() {
    List<List<SheetValue>> rows = new ArrayList<>();
    rows.add(headings.stream().map(SheetValue::ofText).toList());
    table.rows().forEach(row -> rows.add(values(row, cells(row), CellFormat.Style.WORKBOOK)));
    return XlsxWriter.write(
        table.file().shortName(),
        rows,
        x -> x >= columns.size() || CellFormat.isText(columns.get(x)));
  }

  private List<Cell> cells(Entity row) {
    return columns.stream().map(column -> table.cell(row, column)).toList();
  }

  /** The values of a row's cells, then its path unless it is a descriptor, then its checksums. */
  private List<SheetValue> values(Entity row, List<Cell> cells, CellFormat.Style style) {
    List<SheetValue> values = new ArrayList<>(headings.size());
    cells.forEach(cell -> values.add(format.value(cell, style)));
    if (!row.isDescriptor()) {
      values.add(SheetValue.ofText(paths.getOrDefault(row, "")));
    }
    values.add(SheetValue.ofText(checksums.write(values)));
    return values;
  }
}
