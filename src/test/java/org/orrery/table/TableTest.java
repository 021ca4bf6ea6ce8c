package org.orrery.table;

import java.util.List;
import java.util.stream.Stream;
import org.orrery.document.History;
import org.orrery.model.Entity;
import org.orrery.testing.WorkshopTest;

/** Gives each test tables of the ships' files, and short ways to point at their cells. */
abstract class TableTest extends WorkshopTest {
  static final String FLEET =
      """
      <save>
        <entities>
          <entity type="3" id="1">
            <name>Wing</name>
            <entities>
              <entity type="4" id="2"><name>Ship 10</name><speed>9</speed></entity>
              <entity type="4" id="3"><name>Ship 2</name><speed>10.50</speed></entity>
              <entity type="5" id="4"><name>Ship 3</name><target>2</target></entity>
            </entities>
          </entity>
        </entities>
      </save>
      """;

  EntityTable table;

  /** Opens a table that follows the model, as the panel's does. */
  void open(String file) {
    table = new EntityTable(shop.file(file), TableQuery.ALL);
    shop.project().model().addListener(table::follow);
  }

  History history() {
    return shop.project().history();
  }

  CellEdits edits() {
    return new CellEdits(table, history());
  }

  Entity row(String title) {
    return table.rows().stream().filter(row -> row.title().equals(title)).findFirst().orElseThrow();
  }

  Column column(String title) {
    return table.columns().stream()
        .filter(each -> each.title().equals(title))
        .findAny()
        .orElseThrow();
  }

  Cell cell(String row, String column) {
    return table.cell(row(row), column(column));
  }

  /** The cells of rows and columns that are each named with commas between. */
  CellRange block(String rows, String columns) {
    return new CellRange(
        Stream.of(rows.split(",")).map(this::row).toList(),
        Stream.of(columns.split(",")).map(this::column).toList());
  }

  List<String> titles() {
    return table.rows().stream().map(Entity::title).toList();
  }

  List<String> headings() {
    return table.columns().stream().map(Column::title).toList();
  }
}
