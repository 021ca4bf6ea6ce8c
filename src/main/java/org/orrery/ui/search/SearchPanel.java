package org.orrery.ui.search;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.orrery.search.ReplaceValues;
import org.orrery.search.SearchResult;
import org.orrery.search.ValueSearch;
import org.orrery.ui.common.Dialogs;
import org.orrery.ui.common.EditorContext;
import org.orrery.ui.common.Icons;
import org.orrery.ui.common.Lists;
import org.orrery.ui.common.Messages;
import org.orrery.ui.common.RowCell;
import org.orrery.ui.common.Views;
import org.orrery.ui.common.VisibleRefresh;

/** Lists the values that fit a query, and keeps the list up to date while it is in view. */
public final class SearchPanel {
  private static final int MOST = 5000;

  private final EditorContext desk;
  private final TextField query = new TextField();
  private final Label count = Views.label("", "row-detail");
  private final Button replace = new Button(Messages.of("search.replaceAll"));
  private final Label empty = Views.hint("");
  private final ListView<SearchResult> list = new ListView<>();
  private final VBox view;
  private final VisibleRefresh following;

  public SearchPanel(EditorContext desk) {
    this.desk = desk;
    following = new VisibleRefresh(desk.model(), 150, this::search);
    query.setId("search-query");
    query.setPromptText(Messages.of("search.searchValuesOfEvery"));
    query.textProperty().addListener(text -> following.refreshSoon());
    query.setOnKeyPressed(this::press);
    HBox.setHgrow(query, Priority.ALWAYS);
    count.setMinWidth(Region.USE_PREF_SIZE);
    list.setId("search");
    list.setAccessibleText(Messages.of("search.searchResults"));
    list.getStyleClass().add("rows");
    list.setPlaceholder(empty);
    list.setCellFactory(unused -> new FoundCell());
    Lists.onActivate(list, hit -> desk.reveal(hit.entity(), hit.member()));
    VBox.setVgrow(list, Priority.ALWAYS);
    replace.setId("search-replace");
    replace.setMinWidth(Region.USE_PREF_SIZE);
    replace.setOnAction(event -> desk.attempt(this::replaceAll));
    desk.play().addListener(this::enableReplace);
    HBox bar = new HBox(query, count, replace);
    bar.getStyleClass().addAll("row", "filter-bar");
    view = new VBox(bar, list);
  }

  public Region view() {
    return view;
  }

  public void setShown(boolean now) {
    following.setShown(now);
    if (now) {
      search();
    }
  }

  public void focusQuery() {
    query.requestFocus();
    query.selectAll();
  }

  private void press(KeyEvent event) {
    if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.ENTER) {
      search();
      list.getSelectionModel().selectFirst();
      list.requestFocus();
    }
  }

  private void enableReplace() {
    replace.setDisable(list.getItems().isEmpty() || desk.play().isOn());
  }

  /** Every value that fits, though the list may show only the first. */
  private void replaceAll() {
    ValueSearch search = new ValueSearch(query.getText());
    List<SearchResult> hits = search.in(desk.model(), Integer.MAX_VALUE);
    desk.refactor()
        .ask(
            Messages.of("search.replaceIn", Messages.count("count.value", hits.size())),
            Messages.of("search.leaveReplaceEmptyTo"),
            List.of(
                new Dialogs.Field(Messages.of("search.replace"), search.part()),
                new Dialogs.Field(Messages.of("search.with"), "")),
            typed -> new ReplaceValues(hits, typed.get(0), typed.get(1)));
  }

  private void search() {
    List<SearchResult> hits = new ValueSearch(query.getText()).in(desk.model(), MOST);
    Lists.update(list, hits);
    enableReplace();
    boolean asked = !query.getText().isBlank();
    count.setText(
        !asked
            ? ""
            : (hits.size() == MOST ? Messages.of("search.first") : "")
                + Messages.count("count.value", hits.size()));
    empty.setText(
        asked ? Messages.of("search.noWrittenValueFits") : Messages.of("search.typePartOfValue"));
  }

  private final class FoundCell extends RowCell<SearchResult> {
    private final Label place = Views.label("", "row-detail");

    FoundCell() {
      place.setMinWidth(USE_PREF_SIZE);
      row.getChildren().add(place);
    }

    @Override
    protected void show(SearchResult hit) {
      Icons.of(hit.entity()).applyTo(icon);
      title.setText(Views.oneLine(hit.what()));
      detail.setText(Views.oneLine(hit.entity().titlePath()));
      place.setText(desk.model().relative(hit.entity().document().path()));
    }
  }
}
