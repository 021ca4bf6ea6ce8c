package org.orrery.ui.compare;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.orrery.check.rule.Severity;
import org.orrery.model.PrefabIndex;
import org.orrery.query.LayerConflict;
import org.orrery.query.ValueChange;
import org.orrery.ui.context.EditorContext;
import org.orrery.ui.controls.Icons;
import org.orrery.ui.controls.Lists;
import org.orrery.ui.controls.Messages;
import org.orrery.ui.controls.RowCell;
import org.orrery.ui.controls.Views;
import org.orrery.ui.controls.VisibleRefresh;

/**
 * Lists the entities that several layers write, and shows the selected one's versions side by side.
 */
public final class ConflictsPanel {

  private static final int SCROLL_BAR_WIDTH = 16;

  private final EditorContext context;
  private final ListView<LayerConflict> list = new ListView<>();
  private final TableView<LayerConflict.Row> versions = new TableView<>();
  private final SplitPane view = new SplitPane(list, versions);
  private final VisibleRefresh refresher;

  public ConflictsPanel(EditorContext context) {
    this.context = context;
    refresher = new VisibleRefresh(context.model(), 300, this::refresh);
    list.setId("conflicts");
    list.setAccessibleText(Messages.of("conflicts.title"));
    list.getStyleClass().add("rows");
    list.setPlaceholder(Views.hint(Messages.of("conflicts.none")));
    list.setCellFactory(unused -> new ConflictCell());
    list.getSelectionModel()
        .selectedItemProperty()
        .addListener((selected, before, now) -> show(now));
    Lists.onActivate(list, this::goTo);
    versions.setId("versions");
    versions.setAccessibleText(Messages.of("conflicts.versions"));

    view.setDividerPositions(0.33);
    show(null);
  }

  public Region view() {
    return view;
  }

  public void setShown(boolean now) {
    refresher.setShown(now);
    refresher.refreshSoon();
  }

  private void refresh() {
    PrefabIndex index = context.model().prefabIndex();
    LayerConflict chosen = list.getSelectionModel().getSelectedItem();
    list.getItems().setAll(index == null ? List.of() : LayerConflict.in(index.prefabs()));
    list.getItems().stream()
        .min(Comparator.comparing(each -> chosen == null || !each.key().equals(chosen.key())))
        .ifPresent(list.getSelectionModel()::select);
  }

  private void goTo(LayerConflict conflict) {
    Optional.ofNullable(context.model().prefabIndex())
        .ifPresent(
            index -> index.withKey(conflict.key()).forEach(entity -> context.reveal(entity, null)));
  }

  private void show(@Nullable LayerConflict conflict) {
    versions.setPlaceholder(
        Views.hint(
            conflict == null
                ? Messages.of("conflicts.selectOne")
                : Messages.of("conflicts.allAlike")));
    versions.getColumns().clear();
    versions.getItems().setAll(conflict == null ? List.of() : conflict.rows());
    for (int layer = -1; conflict != null && layer < conflict.layers().size(); layer++) {
      int shown = layer;
      TableColumn<LayerConflict.Row, LayerConflict.Row> column =
          new TableColumn<>(
              layer < 0
                  ? Messages.of("conflicts.member")
                  : layer == conflict.layers().size() - 1
                      ? Messages.of("conflicts.wins", conflict.winner())
                      : conflict.layers().get(layer));
      column.setSortable(false);
      column.setReorderable(false);
      column
          .prefWidthProperty()
          .bind(
              versions
                  .widthProperty()
                  .subtract(SCROLL_BAR_WIDTH)
                  .divide(conflict.layers().size() + 1));
      column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
      column.setCellFactory(unused -> new VersionCell(shown));
      versions.getColumns().add(column);
    }
  }

  /** Shows one layer's value or, for the layer -1, the member's path. */
  private static final class VersionCell extends TableCell<LayerConflict.Row, LayerConflict.Row> {
    private final int layer;

    VersionCell(int layer) {
      this.layer = layer;
      setWrapText(true);
    }

    /** A long value takes several lines, so that its end can be compared too. */
    @Override
    protected double computePrefHeight(double width) {
      Text lines = new Text(getText());
      lines.setFont(getFont());
      lines.setWrappingWidth(
          getTableColumn().getWidth() - snappedLeftInset() - snappedRightInset());
      return Math.ceil(lines.getLayoutBounds().getHeight())
          + snappedTopInset()
          + snappedBottomInset();
    }

    @Override
    protected void updateItem(LayerConflict.@Nullable Row row, boolean empty) {
      super.updateItem(row, empty);
      boolean shown = row != null && layer < row.values().size();
      boolean lost = row != null && shown && row.isLost(layer);
      String text =
          row == null || !shown
              ? ""
              : layer < 0
                  ? row.path().replace('/', '.')
                  : ValueChange.shown(row.values().get(layer));
      setText(lost ? Messages.of("conflicts.lost", text) : text);

      Views.setPseudoClass(this, "lost", lost);
    }
  }

  private static final class ConflictCell extends RowCell<LayerConflict> {
    @Override
    protected void show(LayerConflict conflict) {
      (conflict.lostChanges() > 0
              ? Icons.of(Severity.WARNING)
              : new Icons.Glyph("mdi2l-layers-outline", "muted"))
          .applyTo(icon);
      title.setText(Views.oneLine(conflict.name()));
      detail.setText(
          conflict.lostChanges() > 0
              ? Messages.of(
                  "conflicts.lost", Messages.count("count.change", conflict.lostChanges()))
              : conflict.winner());
    }
  }
}
