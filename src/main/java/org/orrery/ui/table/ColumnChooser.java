package org.orrery.ui.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.jspecify.annotations.Nullable;
import org.orrery.model.Phrases;
import org.orrery.table.Column;
import org.orrery.table.ColumnLayout;
import org.orrery.table.EntityTable;
import org.orrery.ui.controls.FilterField;
import org.orrery.ui.controls.Lists;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.Views;

/** A popup with a check box for each of a table's columns. Each change shows at once. */
final class ColumnChooser {
  private final TablePanel panel;
  private final EntityTable table;
  private final Popup popup = new Popup();
  private final TextField filter = new FilterField();
  private final ListView<Column> list = new ListView<>();
  private final List<Button> presets = new ArrayList<>();

  /** The columns stay in this order while they are ticked, so that none moves under the pointer. */
  private List<Column> columns;

  ColumnChooser(TablePanel panel, EntityTable table) {
    this.panel = panel;
    this.table = table;
    columns = table.allColumns();
    filter.setPromptText(Messages.of("table.findColumn"));
    filter.setAccessibleText(filter.getPromptText());
    filter.textProperty().addListener(text -> fill());
    list.setId("table-columns");
    list.setAccessibleText(Messages.of("table.columnsMenu"));
    list.getStyleClass().add("rows");
    list.setPlaceholder(Views.hint(Messages.of("table.noColumnMatches")));
    list.setCellFactory(view -> new Line());
    list.setPrefSize(340, 320);
    HBox buttons =
        new HBox(
            4,
            preset(
                Messages.of("table.thoseThatDiffer"),
                "mdi2n-not-equal-variant",
                ColumnLayout.Others.DIFFERING),
            preset(Messages.of("table.allColumns"), "mdi2c-check-all", ColumnLayout.Others.ALL),
            preset(
                Messages.of("table.noColumns"),
                "mdi2c-checkbox-blank-off-outline",
                ColumnLayout.Others.NONE));
    VBox box =
        new VBox(
            filter, buttons, list, Views.label(Messages.of("table.chooserHelp"), "picker-help"));
    box.getStyleClass().add("picker");
    box.addEventFilter(KeyEvent.KEY_PRESSED, this::onKeyPressed);
    popup.getContent().add(box);
    popup.setAutoHide(true);
    fill();
  }

  /** Opens at the right of the table, where it covers the fewest of the columns that change. */
  void show() {
    Region anchor = panel.view();
    Point2D at =
        anchor.localToScreen(Math.max(0, anchor.getWidth() - list.getPrefWidth() - 30), 62);
    popup.show(anchor.getScene().getWindow(), at.getX(), at.getY());
    filter.requestFocus();
  }

  private Button preset(String title, String icon, ColumnLayout.Others others) {
    Button button =
        Views.iconButton(
            icon,
            title,
            () -> {
              panel.changeQuery(query -> query.withLayout(query.layout().choosing(others)));
              columns = table.allColumns();
              fill();
            });
    button.setText(title);
    button.setTooltip(null);
    button.setUserData(others);
    presets.add(button);
    return button;
  }

  private void fill() {
    list.getItems()
        .setAll(
            columns.stream()
                .skip(1)
                .filter(
                    column -> Phrases.containsIgnoreCase(column.title(), filter.getText().strip()))
                .toList());
    list.getSelectionModel().selectFirst();
    list.refresh();
    presets.forEach(
        button ->
            Views.setPseudoClass(
                button, "on", button.getUserData() == table.query().layout().others()));
  }

  private boolean isShown(Column column) {
    return table.columnOf(column.path()) >= 0;
  }

  private void toggle(Column column) {
    if (isShown(column)) {
      panel.changeQuery(query -> query.withLayout(query.layout().hiding(column.title())));
    } else {
      panel.showColumn(column.path());
    }
    list.refresh();
  }

  private void onKeyPressed(KeyEvent event) {
    MultipleSelectionModel<Column> chosen = list.getSelectionModel();
    switch (event.getCode()) {
      case ESCAPE -> Platform.runLater(popup::hide);
      case DOWN -> chosen.selectNext();
      case UP -> chosen.selectPrevious();
      case ENTER -> Optional.ofNullable(chosen.getSelectedItem()).ifPresent(this::toggle);
      default -> {
        return;
      }
    }
    Lists.reveal(list, Math.max(0, chosen.getSelectedIndex()));
    event.consume();
  }

  private final class Line extends ListCell<Column> {
    private final CheckBox box = new CheckBox();

    Line() {
      box.setMnemonicParsing(false);
      box.setMouseTransparent(true);
      box.setFocusTraversable(false);
      setPrefWidth(0);
      setOnMouseClicked(
          event -> Optional.ofNullable(getItem()).ifPresent(ColumnChooser.this::toggle));
    }

    @Override
    protected void updateItem(@Nullable Column column, boolean empty) {
      super.updateItem(column, empty);
      setGraphic(column == null ? null : box);
      if (column != null) {
        box.setText(column.title());
        box.setSelected(isShown(column));
      }
    }
  }
}
