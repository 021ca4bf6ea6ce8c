package org.orrery.ui.controls;

import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** A compact list row: an icon, a title, a muted detail and a badge. It never widens its list. */
public abstract class RowCell<T> extends ListCell<T> {
  protected final FontIcon icon = new FontIcon();
  protected final Label title = Views.label("", "row-title");
  protected final Label detail = Views.label("", "row-detail");
  protected final FontIcon badge = new FontIcon();
  protected final HBox row = new HBox(icon, title, detail, badge);

  @SuppressWarnings("this-escape") // Only JavaFX's own final setters are called.
  protected RowCell() {
    row.getStyleClass().add("row");
    detail.setMinWidth(0);
    detail.setPrefWidth(0);
    detail.setMaxWidth(Double.MAX_VALUE);
    HBox.setHgrow(detail, Priority.ALWAYS);
    Views.setShown(badge, false);
    setPrefWidth(0);
  }

  /** Fills the row for an item. */
  protected abstract void show(T item);

  /** Updates the row for its current item. */
  public final void refresh() {
    T item = getItem();
    if (item != null && !isEmpty()) {
      show(item);
    }
  }

  @Override
  protected void updateItem(@Nullable T item, boolean empty) {
    super.updateItem(item, empty);
    setGraphic(item == null || empty ? null : row);
    refresh();
  }
}
