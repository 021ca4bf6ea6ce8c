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
import org.orrery.model.Phrases;
import org.orrery.model.Vocabulary;
import org.orrery.search.ReplaceValues;
import org.orrery.search.SearchResult;
import org.orrery.search.ValueSearch;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.ExpressionInput;
import org.orrery.ui.controls.FilterField;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Lists;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.RowCell;
import org.orrery.ui.controls.Views;
import org.orrery.ui.controls.VisibleRefresh;
import org.orrery.ui.dialogs.Dialogs;

/**
 * Lists the values that match a query, and keeps the list up to date while the panel is visible.
 */
public final class SearchPanel {
  private static final int MAX_RESULTS = 5000;

  private final EditorContext context;
  private final TextField query = new FilterField();
  private final Label count = Views.label("", "row-detail");
  private final Button replace = new Button(Messages.of("search.replaceAll"));
  private final Label empty = Views.hint("");
  private final ListView<SearchResult> list = new ListView<>();
  private final VBox view;
  private final VisibleRefresh refresher;
  private boolean byCondition;

  public SearchPanel(EditorContext context) {
    this.context = context;
    refresher = new VisibleRefresh(context.model(), 150, this::search);
    query.setId("search-query");
    query.setPromptText(Messages.of("search.searchValuesOfEvery"));
    query.textProperty().addListener(text -> refresher.refreshSoon());
    query.setOnKeyPressed(this::onKeyPressed);
    ExpressionInput.attach(
        query, () -> Vocabulary.of(context.model()), ValueSearch::conditionIn, true);
    HBox.setHgrow(query, Priority.ALWAYS);
    count.setMinWidth(Region.USE_PREF_SIZE);
    list.setId("search");
    list.setAccessibleText(Messages.of("search.searchResults"));
    list.getStyleClass().add("rows");
    list.setPlaceholder(empty);
    list.setCellFactory(unused -> new ResultCell());
    Lists.onActivate(list, hit -> context.reveal(hit.entity(), hit.member()));
    VBox.setVgrow(list, Priority.ALWAYS);
    replace.setId("search-replace");
    replace.setMinWidth(Region.USE_PREF_SIZE);
    replace.setOnAction(event -> context.attempt(this::replaceAll));
    context.play().addListener(this::enableReplace);
    HBox bar = new HBox(query, count, replace);
    bar.getStyleClass().addAll("row", "filter-bar");
    view = new VBox(bar, list);
  }

  public Region view() {
    return view;
  }

  public void setShown(boolean now) {
    refresher.setShown(now);
    if (now) {
      search();
    }
  }

  public void focusQuery() {
    query.requestFocus();
    query.selectAll();
  }

  private void onKeyPressed(KeyEvent event) {
    if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.ENTER) {
      search();
      list.getSelectionModel().selectFirst();
      list.requestFocus();
    }
  }

  private void enableReplace() {
    replace.setDisable(list.getItems().isEmpty() || byCondition || context.play().isActive());
  }

  /** Replaces every match, including matches beyond the list's limit. */
  private void replaceAll() {
    ValueSearch search = new ValueSearch(query.getText());
    List<SearchResult> hits = search.in(context.model(), Integer.MAX_VALUE);
    context
        .refactor()
        .ask(
            Messages.of("search.replaceIn", Messages.count("count.value", hits.size())),
            Messages.of("search.leaveReplaceEmptyTo"),
            List.of(
                new Dialogs.Field(Messages.of("search.replace"), search.part()),
                new Dialogs.Field(Messages.of("search.with"), "")),
            typed -> new ReplaceValues(hits, typed.get(0), typed.get(1)));
  }

  private void search() {
    ValueSearch search = new ValueSearch(query.getText());
    List<SearchResult> hits = search.in(context.model(), MAX_RESULTS);
    byCondition = search.isCondition(context.model());
    Lists.update(list, hits);
    enableReplace();
    boolean asked = !query.getText().isBlank();
    count.setText(
        !asked
            ? ""
            : (hits.size() == MAX_RESULTS ? Messages.of("search.first") : "")
                + (byCondition
                    ? Phrases.entities(hits.size())
                    : Messages.count("count.value", hits.size())));
    empty.setText(
        byCondition
            ? Messages.of("search.noEntityMeets")
            : asked
                ? Messages.of("search.noWrittenValueFits")
                : Messages.of("search.typePartOfValue"));
  }

  private final class ResultCell extends RowCell<SearchResult> {
    private final Label place = Views.label("", "row-detail");

    ResultCell() {
      place.setMinWidth(USE_PREF_SIZE);
      row.getChildren().add(place);
    }

    @Override
    protected void show(SearchResult hit) {
      Icons.of(hit.entity()).applyTo(icon);
      title.setText(Views.oneLine(byCondition ? hit.entity().titlePath() : hit.what()));
      detail.setText(Views.oneLine(byCondition ? hit.what() : hit.entity().titlePath()));
      place.setText(context.model().relative(hit.entity().document().path()));
    }
  }
}
