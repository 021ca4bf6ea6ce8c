package org.orrery.ui.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.orrery.check.rule.Severity;
import org.orrery.model.Phrases;
import org.orrery.table.BatchResult;
import org.orrery.table.TableImport;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** Shows an import's changes, each with a box to untick it, and the faults that it would skip. */
public final class ImportPreview {
  private static final int WIDTH = 900;

  private final TableImport imported;
  private final Label summary = Views.label("");

  /** Counts the changes of ticks, so that the boxes in view can follow them. */
  private final IntegerProperty revision = new SimpleIntegerProperty();

  public ImportPreview(TableImport imported) {
    this.imported = imported;
  }

  public Region view() {
    BatchResult outcome = imported.preview();
    int faults = outcome.faults().size();
    VBox box = new VBox(8);
    box.setPrefWidth(WIDTH);
    box.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    if (outcome.changes().isEmpty()) {
      box.getChildren().add(Views.label(Messages.of("table.itWouldChangeNothing")));
    } else {
      box.getChildren().addAll(toolbar(), changes(outcome.changes()));
      updateTicks();
    }
    for (String text : notes(imported)) {
      Label note = Views.paragraph(text);
      note.setPrefWidth(WIDTH);
      note.setMaxWidth(WIDTH);
      box.getChildren().add(note);
    }
    if (faults > 0) {
      String heading = Messages.of("table.leftOutOfImport", Messages.count("count.fault", faults));
      box.getChildren().addAll(Views.label(heading), faults(outcome.faults()));
    }
    return box;
  }

  /** Sentences about the import as a whole. */
  static List<String> notes(TableImport imported) {
    List<BatchResult.Changed> changes = imported.preview().changes();
    List<String> notes = new ArrayList<>();
    long conflicts = changes.stream().filter(change -> imported.conflictOf(change) != null).count();
    if (conflicts > 0) {
      notes.add(Messages.count("count.conflictStartsUnticked", conflicts));
    }
    if (imported.keptCells() > 0) {
      notes.add(Messages.count("count.cellKeepsNewerValue", imported.keptCells()));
    }
    if (!imported.hasChecksums() && !changes.isEmpty()) {
      notes.add(Messages.of("table.noChecksums"));
    }
    if (!imported.sheetName().isEmpty()) {
      notes.add(Messages.of("table.readSheet", imported.sheetName()));
    }
    return notes;
  }

  private Node toolbar() {
    summary.setId("import-summary");
    summary.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(summary, Priority.ALWAYS);
    HBox bar =
        new HBox(
            8,
            summary,
            tickAllButton(Messages.of("table.tickAll"), true),
            tickAllButton(Messages.of("table.tickNone"), false));
    bar.setAlignment(Pos.CENTER_LEFT);
    return bar;
  }

  private Button tickAllButton(String text, boolean ticked) {
    Button button = new Button(text);
    button.getStyleClass().add("small");
    button.setOnAction(
        event -> {
          imported.selection().tickAll(ticked);
          updateTicks();
        });
    return button;
  }

  private void updateTicks() {
    long ticked = imported.selection().count();
    int all = imported.preview().changes().size();
    String changes = Messages.count("count.change", all);
    summary.setText(
        Messages.of(
            "table.asOneStepThat",
            ticked == all
                ? changes
                : Messages.of("table.someOfAll", Phrases.number(ticked), changes)));
    revision.set(revision.get() + 1);
  }

  /** Unticks the changes if the first is ticked, and otherwise ticks them. */
  private void toggle(List<BatchResult.Changed> changes) {
    boolean ticked = !changes.isEmpty() && imported.selection().isTicked(changes.get(0));
    changes.forEach(change -> imported.selection().tick(change, !ticked));
    updateTicks();
  }

  private String conflictText(BatchResult.Changed change) {
    TableImport.Conflict conflict = imported.conflictOf(change);
    return conflict == null
        ? ""
        : switch (conflict) {
          case CHANGED -> Messages.of("table.conflictChanged");
          case DELETED -> Messages.of("table.conflictDeleted");
          case NOT_EXPORTED -> Messages.of("table.conflictNotExported");
          case CONVERTED -> Messages.of("table.conflictConverted");
        };
  }

  private Node changes(List<BatchResult.Changed> changes) {
    TableView<BatchResult.Changed> table =
        new TableView<>(FXCollections.observableList(conflictsFirst(changes)));
    table.setId("import-changes");
    table.getStyleClass().add("import-changes");
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
    table.setPrefHeight(Math.min(290, 34 + 24 * changes.size()));
    table.setFixedCellSize(24);
    table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    table.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.SPACE) {
            event.consume();
            toggle(List.copyOf(table.getSelectionModel().getSelectedItems()));
          }
        });
    TableColumn<BatchResult.Changed, BatchResult.Changed> ticks = new TableColumn<>();
    ticks.setMinWidth(36);
    ticks.setMaxWidth(36);
    ticks.setSortable(false);
    ticks.setReorderable(false);
    ticks.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
    ticks.setCellFactory(unused -> new TickCell());
    table.getColumns().add(ticks);
    addColumn(
        table, Messages.of("table.line"), 55, change -> String.valueOf(change.location().line()));
    addColumn(table, Messages.of("table.row"), 135, change -> change.location().row());
    addColumn(table, Messages.of("table.member"), 160, change -> change.location().column());
    addColumn(table, Messages.of("table.old"), 140, BatchResult.Changed::before);
    addColumn(table, Messages.of("table.new"), 140, BatchResult.Changed::after);
    if (changes.stream().anyMatch(change -> imported.conflictOf(change) != null)) {
      addColumn(table, Messages.of("table.conflict"), 210, this::conflictText);
      table.getColumns().get(table.getColumns().size() - 1).getStyleClass().add("conflict");
    }
    return table;
  }

  private List<BatchResult.Changed> conflictsFirst(List<BatchResult.Changed> changes) {
    Set<Long> lines =
        changes.stream()
            .filter(change -> imported.conflictOf(change) != null)
            .map(change -> change.location().line())
            .collect(Collectors.toSet());
    return changes.stream()
        .sorted(Comparator.comparing(change -> !lines.contains(change.location().line())))
        .toList();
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

  private final class TickCell extends TableCell<BatchResult.Changed, BatchResult.Changed> {
    private final CheckBox box = new CheckBox();

    TickCell() {
      box.setFocusTraversable(false);
      box.setOnAction(event -> toggle(List.of(getItem())));
      revision.addListener((value, before, now) -> updateItem(getItem(), isEmpty()));
    }

    @Override
    protected void updateItem(BatchResult.@Nullable Changed change, boolean empty) {
      super.updateItem(change, empty);
      setGraphic(change == null ? null : box);
      if (change != null) {
        box.setSelected(imported.selection().isTicked(change));
        box.setAccessibleText(
            Messages.of("table.someOfAll", change.location().column(), change.location().row()));
      }
    }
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
