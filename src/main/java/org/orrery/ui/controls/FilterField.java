package org.orrery.ui.controls;

import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.textfield.CustomTextField;
import org.kordamp.ikonli.javafx.FontIcon;

/** A search field with a button that clears it. */
public final class FilterField extends CustomTextField {
  public FilterField() {
    Node clear = new StackPane(new FontIcon("mdi2c-close"));
    clear.setCursor(Cursor.DEFAULT);
    clear.setOnMouseClicked(event -> clear());
    clear.visibleProperty().bind(textProperty().isNotEmpty());
    setLeft(new FontIcon("mdi2m-magnify"));
    setRight(clear);
    getStyleClass().add("filter-field");
  }
}
