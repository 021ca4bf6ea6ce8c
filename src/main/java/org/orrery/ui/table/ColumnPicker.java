package org.orrery.ui.table;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.kordamp.ikonli.javafx.FontIcon;
import org.orrery.table.Column;
import org.orrery.table.EntityTable;
import org.orrery.ui.controls.Picker;

/** Lists the headings of a table's shown and hidden columns, for the user to choose one. */
final class ColumnPicker {
  private ColumnPicker() {}

  /**
   * Creates the list.
   *
   * @param none the title of a first choice that gives an empty heading, or an empty string for no
   *     such choice
   */
  static Picker<String> over(EntityTable table, String prompt, String none, Consumer<String> use) {
    Map<String, Picker.Entry> entries = new LinkedHashMap<>();
    if (!none.isEmpty()) {
      entries.put("", new Picker.Entry(none, "", () -> new FontIcon("mdi2c-cancel")));
    }
    for (Column column : table.allColumns()) {
      entries.putIfAbsent(
          column.title(),
          new Picker.Entry(
              column.title(), column.type().word(), () -> new FontIcon("mdi2t-table-column")));
    }
    return new Picker<>(
            prompt, List.copyOf(entries.keySet()), name -> requireNonNull(entries.get(name)))
        .onChoose(use);
  }
}
