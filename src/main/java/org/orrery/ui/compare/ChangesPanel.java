package org.orrery.ui.compare;

import java.util.List;
import javafx.application.Platform;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.orrery.document.Refusal;
import org.orrery.model.Entity;
import org.orrery.model.Fields;
import org.orrery.model.Phrases;
import org.orrery.model.PrefabMembers;
import org.orrery.project.ValueComparisons;
import org.orrery.query.ValueChange;
import org.orrery.schema.Schema;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.FilterField;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Lists;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.RowCell;
import org.orrery.ui.controls.Views;
import org.orrery.ui.controls.VisibleRefresh;

/** Lists the effective values that the unsaved edits change, or that the whole mod does. */
public final class ChangesPanel {

  private final EditorContext context;
  private final ValueComparisons comparisons;
  private final ComboBox<String> scope = new ComboBox<>();
  private final TextField filter = new FilterField();
  private final Label count = Views.label("", "row-detail");
  private final Label empty = Views.hint("");
  private final ListView<ValueChange> list = new ListView<>();
  private final VisibleRefresh refresher;
  private final VBox view;
  private List<ValueChange> changes = List.of();

  public ChangesPanel(EditorContext context) {
    this.context = context;
    comparisons = new ValueComparisons(context.project());
    // Comparing may wait in a nested event loop, which JavaFX forbids during an animation.
    refresher = new VisibleRefresh(context.model(), 300, () -> Platform.runLater(this::compare));
    context.project().saver().addListener(refresher::refreshSoon);
    scope.setId("changes-scope");
    scope.setAccessibleText(Messages.of("changes.of"));
    scope.getItems().setAll(Messages.of("changes.unsavedEdits"), Messages.of("changes.wholeMod"));
    scope.getSelectionModel().select(0);
    scope.setOnAction(event -> refresher.refreshSoon());
    filter.setPromptText(Messages.of("changes.filter"));
    filter.setPrefColumnCount(13);
    filter.textProperty().addListener(text -> show());
    list.setId("changes");
    list.setAccessibleText(Messages.of("changes.title"));
    list.getStyleClass().add("rows");
    list.setPlaceholder(empty);
    list.setCellFactory(unused -> new ChangeCell());
    Lists.onActivate(list, this::goTo);
    VBox.setVgrow(list, Priority.ALWAYS);
    FlowPane bar = new FlowPane(6, 4, Views.label(Messages.of("changes.of")), scope, filter, count);
    bar.getStyleClass().addAll("row", "filter-bar");
    view = new VBox(bar, list);
  }

  public Region view() {
    return view;
  }

  public void setShown(boolean now) {
    refresher.setShown(now);
    refresher.refreshSoon();
  }

  private void compare() {
    if (context.workspace().history().isBusy()) {
      refresher.refreshSoon();
      return;
    }
    scope.setDisable(context.model().prefabIndex() == null);
    empty.setText(Messages.of("changes.noValueDiffers"));
    try {
      changes =
          scope.getSelectionModel().getSelectedIndex() == 1 && !scope.isDisable()
              ? comparisons.ofWholeMod()
              : comparisons.ofUnsavedEdits();
    } catch (Refusal cancelled) {
      changes = List.of();
      empty.setText(cancelled.reason());
    }
    show();
  }

  private void show() {
    List<String> words = Schema.words(filter.getText());
    list.getItems()
        .setAll(
            changes.stream()
                .filter(
                    each ->
                        words.stream()
                            .allMatch(
                                word ->
                                    Phrases.containsIgnoreCase(
                                        each.entity().name()
                                            + " "
                                            + each.path()
                                            + " "
                                            + each.path().replace('/', '.'),
                                        word)))
                .toList());
    count.setText(
        list.getItems().isEmpty()
            ? ""
            : Messages.of(
                "changes.in",
                Messages.count("count.change", list.getItems().size()),
                Phrases.entities(
                    list.getItems().stream().map(each -> each.entity().key()).distinct().count())));
  }

  private void goTo(ValueChange change) {
    Entity entity = change.entity().entity();
    if (entity != null && entity.isLive() && entity.file().model() == context.model()) {
      context.attempt(
          () ->
              context.reveal(
                  entity,
                  change.path().isEmpty()
                      ? null
                      : entity.isPrefab()
                          ? PrefabMembers.pathOf(List.of(change.path().split("/", -1)))
                          : Fields.pathOf(entity, change.path().replace('/', '.'))));
    }
  }

  private static final class ChangeCell extends RowCell<ValueChange> {
    @Override
    protected void show(ValueChange change) {
      (change.before() == null
              ? new Icons.Glyph("mdi2p-plus", "green")
              : change.after() == null
                  ? new Icons.Glyph("mdi2m-minus", "error")
                  : new Icons.Glyph("mdi2p-pencil-outline", "amber"))
          .applyTo(icon);
      title.setText(Views.oneLine(change.entity().name()));
      detail.setText(change.description().replace(" -> ", " → "));
    }
  }
}
