package org.orrery.ui.compare;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.orrery.edit.variant.VariantDifference;
import org.orrery.edit.variant.VariantEdits;
import org.orrery.model.EntityFile;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Lists;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.RowCell;
import org.orrery.ui.controls.Views;
import org.orrery.ui.controls.VisibleRefresh;

/**
 * Lists how the active variant differs from its base. The selected differences can be reverted, or
 * pushed to the base.
 */
public final class DifferencesPanel {
  private final EditorContext context;
  private final Hyperlink base = new Hyperlink();
  private final Label count = Views.label("", "row-detail");
  private final ListView<VariantDifference> list = new ListView<>();
  private final VisibleRefresh refresher;
  private final VBox view;

  public DifferencesPanel(EditorContext context) {
    this.context = context;
    refresher = new VisibleRefresh(context.model(), 100, this::refresh);
    context.workspace().addListener(this::refresh);
    list.setId("differences");
    list.setAccessibleText(Messages.of("variant.differences"));
    list.getStyleClass().add("rows");
    list.setPlaceholder(Views.hint(Messages.of("variant.noDifference")));
    list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    list.setCellFactory(unused -> new DifferenceCell());
    Lists.onActivate(
        list,
        difference ->
            Optional.ofNullable(difference.entity())
                .ifPresent(entity -> context.attempt(() -> context.reveal(entity, null))));
    VBox.setVgrow(list, Priority.ALWAYS);
    base.setMnemonicParsing(false);
    HBox bar =
        new HBox(
            Views.label(Messages.of("variant.extends")),
            base,
            count,
            Views.spacer(),
            button("revert-differences", Messages.of("variant.revert"), context.refactor()::revert),
            button("push-differences", Messages.of("variant.push"), context.refactor()::push));
    bar.getStyleClass().addAll("row", "filter-bar");
    view = new VBox(bar, list);
  }

  public Region view() {
    return view;
  }

  public void setShown(boolean now) {
    refresher.setShown(now);
    refresh();
  }

  private Button button(String id, String text, Consumer<List<VariantDifference>> action) {
    Button button = new Button(text);
    button.setId(id);
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.disableProperty().bind(list.getSelectionModel().selectedItemProperty().isNull());
    button.setOnAction(
        event ->
            context.attempt(
                () -> {
                  // The button is about to be disabled, so it must not keep the focus.
                  list.requestFocus();
                  // The list may not have caught up with the last edit.
                  Set<VariantDifference> chosen =
                      Set.copyOf(list.getSelectionModel().getSelectedItems());
                  refresh();
                  List<VariantDifference> current =
                      list.getItems().stream().filter(chosen::contains).toList();
                  if (!current.isEmpty() && !context.play().isActive()) {
                    action.accept(current);
                  }
                }));
    return button;
  }

  private void refresh() {
    EntityFile file = refresher.isShown() ? context.workspace().activeFile() : null;
    EntityFile extended = file == null ? null : VariantEdits.baseOf(file);
    Lists.update(list, file == null ? List.of() : VariantDifference.in(file));

    base.setText(
        extended == null
            ? Messages.of("variant.missingBase")
            : context.model().relative(extended.document().path()));
    base.setDisable(extended == null);
    base.setOnAction(
        event ->
            context.attempt(
                () -> context.workspace().show(Objects.requireNonNull(extended).document())));
    count.setText(
        list.getItems().isEmpty()
            ? ""
            : Messages.count("count.difference", list.getItems().size()));
  }

  private static final class DifferenceCell extends RowCell<VariantDifference> {
    @Override
    protected void show(VariantDifference difference) {
      Icons.of(difference.kind()).applyTo(icon);
      title.setText(Views.oneLine(difference.subject()));
      detail.setText(
          Views.oneLine(
              switch (difference.kind()) {
                case CHANGED ->
                    difference.key().replaceFirst("^@", "")
                        + ": "
                        + shown(difference.value(true))
                        + " → "
                        + shown(difference.value(false));
                case ADDED -> Messages.of("variant.added");
                case MOVED ->
                    difference.value(true).equals(difference.value(false))
                        ? Messages.of("variant.reordered")
                        : Messages.of("variant.moved");
                case REMOVED -> Messages.of("variant.removed");
                case WITHOUT_EFFECT ->
                    Messages.of("variant.withoutEffect", difference.origin().name());
              }));
    }

    private static String shown(String value) {
      return value.isEmpty() ? Messages.of("sheet.nothing") : value;
    }
  }
}
