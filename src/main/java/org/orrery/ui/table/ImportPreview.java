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
import org.orrery.check.rule.Severity;
import org.orrery.table.BatchResult;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/**
 * Shows, before a CSV import is applied, the changes that it would make and the faults that it
 * would skip.
 */
public final class ImportPreview {
  private static final int WIDTH = 720;

  private ImportPreview() {}

  public static Region of(BatchResult outcome) {
    int changes = outcome.changes().size();
    int faults = outcome.faults().size();
    VBox box = new VBox(8);
    box.setPrefWidth(WIDTH);
    box.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    box.getChildren()
        .add(
            Views.label(
                changes == 0
                    ? Messages.of("table.itWouldChangeNothing")
                    : Messages.of("table.asOneStepThat", Messages.count("count.change", changes))));
    if (changes > 0) {
      box.getChildren().add(changes(outcome.changes()));
    }
    if (faults > 0) {
      String heading = Messages.of("table.leftOutOfImport", Messages.count("count.fault", faults));
      box.getChildren().addAll(Views.label(heading), faults(outcome.faults()));
    }
    return box;
  }

  private static Node changes(List<BatchResult.Changed> changes) {
    TableView<BatchResult.Changed> table = new TableView<>(FXCollections.observableList(changes));
    table.setId("import-changes");
    table.getStyleClass().add("import-changes");
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
    table.setPrefHeight(Math.min(290, 34 + 24 * changes.size()));
    table.setFocusTraversable(false);
    table.setFixedCellSize(24);
    addColumn(
        table, Messages.of("table.line"), 55, change -> String.valueOf(change.location().line()));
    addColumn(table, Messages.of("table.row"), 150, change -> change.location().row());
    addColumn(table, Messages.of("table.member"), 165, change -> change.location().column());
    addColumn(table, Messages.of("table.old"), 165, BatchResult.Changed::before);
    addColumn(table, Messages.of("table.new"), 165, BatchResult.Changed::after);
    return table;
  }

  private static void addColumn(
      TableView<BatchResult.Changed> table,
      String title,
      int width,
      Function<BatchResult.Changed, String> text) {
    TableColumn<BatchResult.Changed, String> column = new TableColumn<>(title);
    column.setPrefWidth(width);
    column.setSortable(false);
    column.setReorderable(false);
    column.getStyleClass().add("align-left");
    column.setCellValueFactory(
        row -> new ReadOnlyStringWrapper(Views.oneLine(text.apply(row.getValue()))));
    column.setCellFactory(unused -> new ValueCell());
    table.getColumns().add(column);
  }

  private static Node faults(List<BatchResult.Fault> faults) {
    ListView<BatchResult.Fault> list = new ListView<>(FXCollections.observableList(faults));
    list.setId("import-faults");
    list.getStyleClass().add("import-list");
    list.setPrefHeight(Math.min(170, 8 + 40 * faults.size()));
    list.setFocusTraversable(false);
    list.setCellFactory(view -> new FaultCell());
    return list;
  }

  /** A cell whose tooltip has the full value, as the column may truncate it. */
  private static final class ValueCell extends TableCell<BatchResult.Changed, String> {
    private final Tooltip whole = Views.tooltip("");

    @Override
    protected void updateItem(@Nullable String text, boolean empty) {
      super.updateItem(text, empty);
      setText(text);
      whole.setText(text);
      setTooltip(text == null || text.isEmpty() ? null : whole);
    }
  }

  private static final class FaultCell extends ListCell<BatchResult.Fault> {
    private final Node icon = Icons.of(Severity.WARNING).create();

    FaultCell() {
      setWrapText(true);
      setPrefWidth(WIDTH - 30);
    }

    @Override
    protected void updateItem(BatchResult.@Nullable Fault fault, boolean empty) {
      super.updateItem(fault, empty);
      setText(fault == null ? null : fault.text(Messages.of("table.line")));
      setGraphic(fault == null ? null : icon);
    }
  }
}
