package org.orrery.ui.table;

import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.orrery.rules.Severity;
import org.orrery.ui.common.Icons;
import org.orrery.ui.common.Views;
import org.orrery.ui.common.Words;
import org.orrery.workspace.table.Outcome;

/** Shows what a CSV file would change and what would be left out, before anything is applied. */
public final class ImportPreview {
  private static final int WIDTH = 720;

  private ImportPreview() {}

  public static Region of(Outcome outcome) {
    int changes = outcome.changes().size();
    int faults = outcome.faults().size();
    VBox box = new VBox(8);
    box.setPrefWidth(WIDTH);
    box.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    box.getChildren()
        .add(
            Views.label(
                changes == 0
                    ? Words.of("table.itWouldChangeNothing")
                    : Words.of("table.asOneStepThat", Words.count("count.change", changes))));
    if (changes > 0) {
      box.getChildren().add(changes(outcome.changes()));
    }
    if (faults > 0) {
      String heading = Words.of("table.leftOutOfImport", Words.count("count.fault", faults));
      box.getChildren().addAll(Views.label(heading), faults(outcome.faults()));
    }
    return box;
  }

  private static Node changes(List<Outcome.Changed> changes) {
    TableView<Outcome.Changed> table = new TableView<>(FXCollections.observableList(changes));
    table.setId("import-changes");
    table.getStyleClass().add("import-changes");
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
    table.setPrefHeight(Math.min(290, 34 + 24 * changes.size()));
    table.setFocusTraversable(false);
    table.setFixedCellSize(24);
    addColumn(table, Words.of("table.line"), 55, change -> String.valueOf(change.spot().line()));
    addColumn(table, Words.of("table.row"), 150, change -> change.spot().row());
    addColumn(table, Words.of("table.member"), 165, change -> change.spot().column());
    addColumn(table, Words.of("table.old"), 165, Outcome.Changed::before);
    addColumn(table, Words.of("table.new"), 165, Outcome.Changed::after);
    return table;
  }

  private static void addColumn(
      TableView<Outcome.Changed> table,
      String title,
      int width,
      Function<Outcome.Changed, String> text) {
    TableColumn<Outcome.Changed, String> column = new TableColumn<>(title);
    column.setPrefWidth(width);
    column.setSortable(false);
    column.setReorderable(false);
    column.getStyleClass().add("align-left");
    column.setCellValueFactory(
        row -> new ReadOnlyStringWrapper(Views.oneLine(text.apply(row.getValue()))));
    column.setCellFactory(unused -> new ValueCell());
    table.getColumns().add(column);
  }

  private static Node faults(List<Outcome.Fault> faults) {
    ListView<Outcome.Fault> list = new ListView<>(FXCollections.observableList(faults));
    list.setId("import-faults");
    list.getStyleClass().add("import-list");
    list.setPrefHeight(Math.min(170, 8 + 40 * faults.size()));
    list.setFocusTraversable(false);
    list.setCellFactory(view -> new FaultCell());
    return list;
  }

  /** A long value is cut short in its column, and whole in its tooltip. */
  private static final class ValueCell extends TableCell<Outcome.Changed, String> {
    private final Tooltip whole = Views.tooltip("");

    @Override
    protected void updateItem(@Nullable String text, boolean empty) {
      super.updateItem(text, empty);
      setText(text);
      whole.setText(text);
      setTooltip(text == null || text.isEmpty() ? null : whole);
    }
  }

  private static final class FaultCell extends ListCell<Outcome.Fault> {
    private final Node icon = Icons.of(Severity.WARNING).create();

    FaultCell() {
      setWrapText(true);
      setPrefWidth(WIDTH - 30);
    }

    @Override
    protected void updateItem(Outcome.@Nullable Fault fault, boolean empty) {
      super.updateItem(fault, empty);
      setText(fault == null ? null : fault.text(Words.of("table.line")));
      setGraphic(fault == null ? null : icon);
    }
  }
}
